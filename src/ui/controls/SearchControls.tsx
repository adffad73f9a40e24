import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { fittingPreset, presetsFor } from '../../engine/heuristics/presets.ts';
import { sidesIn } from '../../engine/maps/cell-graph.ts';
import { MOVES } from '../../engine/maps/graph.ts';
import { type AnyMap, hasControl, hasDiagonals, kindOf } from '../../engine/maps/map.ts';
import {
  DIAGONAL_COSTS,
  GOAL_TESTS,
  HEAVIEST_WEIGHT,
  REPEAT_RULES,
  type SearchSettings,
  TIE_RULES,
} from '../../engine/search/settings.ts';
import { useWords } from '../words.tsx';
import { Checkbox, Select, Slider } from './fields.tsx';

export const SEARCH_CONTROLS = [
  'heuristic',
  'weight',
  'moves',
  'order',
  'ties',
  'reopen',
  'cutCorners',
  'diagonalCost',
  'repeats',
  'goalTest',
  'depthLimit',
  'smooth',
  'nearest',
] as const;

function arrangements(letters: string): string[] {
  if (letters.length === 1) return [letters];
  return [...letters].flatMap((first) =>
    arrangements(letters.replace(first, '')).map((rest) => first + rest),
  );
}

const ORDERS = arrangements('NESW');
const DEPTH_LIMITS = [Infinity, 0, 1, 2, 3, 4, 5, 6, 8, 10, 15, 20];

interface Props {
  controls: readonly string[];
  map: AnyMap;
  /** With the algorithm's own meaning of `auto`, if it has one. */
  settings: SearchSettings & { preset?: string };
  /** Only a page that has loaded them can offer hexagons. One that opens with them has. */
  offersHexagons?: boolean;
  onChange: (change: Partial<SearchSettings>) => void;
}

export function SearchControls({
  controls,
  map,
  settings,
  offersHexagons,
  onChange,
}: Props): JSX.Element {
  const [hasHexagons] = useState(offersHexagons ?? settings.moves === 6);
  const words = useWords().ui.settings;
  const field = <Name extends keyof SearchSettings>(
    name: Name,
  ): {
    label: string;
    value: SearchSettings[Name];
    onChange: (value: SearchSettings[Name]) => void;
  } => ({
    label: words[name],
    value: settings[name],
    onChange: (value) => onChange({ [name]: value }),
  });
  const presets = presetsFor(map);
  const presetName = (name: string): string =>
    name === 'auto'
      ? words.auto(words.presets[fittingPreset(map, settings)])
      : presets.includes(name)
        ? words.presets[name]
        : words.ownFormula;
  return (
    <>
      {controls.includes('heuristic') && (
        <Select {...field('heuristic')} options={['auto', ...presets]} textOf={presetName} />
      )}
      {controls.includes('weight') && (
        <Slider
          {...field('weight')}
          max={HEAVIEST_WEIGHT}
          step={0.1}
          text={settings.weight.toFixed(1)}
        />
      )}
      {controls.includes('moves') && hasControl(map, 'moves') && (
        <Select
          {...field('moves')}
          options={hasHexagons && map.kind === 'grid' ? MOVES : [4, 8]}
          textOf={words.ways}
        />
      )}
      {controls.includes('cutCorners') && hasDiagonals(map, settings) && (
        <Checkbox {...field('cutCorners')} />
      )}
      {controls.includes('diagonalCost') && hasDiagonals(map, settings) && (
        <Select
          {...field('diagonalCost')}
          options={DIAGONAL_COSTS}
          textOf={(cost) => (cost === 1 ? '1' : '√2')}
        />
      )}
      {controls.includes('order') &&
        !kindOf(map).sides &&
        (hasControl(map, 'order') ? (
          <Select
            {...field('order')}
            value={sidesIn(settings.order).join('')}
            options={ORDERS}
            textOf={(order) => [...order].join(' ')}
          />
        ) : (
          <Select
            {...field('order')}
            value={settings.order === 'alphabetical' ? settings.order : 'NESW'}
            options={['NESW', 'alphabetical']}
            textOf={(order) => (order === 'NESW' ? words.asListed : words.tieRules.alphabetical)}
          />
        ))}
      {controls.includes('ties') && (
        <Select {...field('ties')} options={TIE_RULES} textOf={(rule) => words.tieRules[rule]} />
      )}
      {controls.includes('repeats') && (
        <Select
          {...field('repeats')}
          options={REPEAT_RULES}
          textOf={(rule) => words.repeatRules[rule]}
        />
      )}
      {controls.includes('reopen') && settings.repeats === 'update' && (
        <Checkbox {...field('reopen')} />
      )}
      {controls.includes('goalTest') && (
        <Select
          {...field('goalTest')}
          options={GOAL_TESTS}
          textOf={(test) => words.goalTests[test]}
        />
      )}
      {controls.includes('depthLimit') && (
        <Select
          label={words.depthLimit}
          value={settings.depthLimit ?? Infinity}
          options={DEPTH_LIMITS}
          textOf={(limit) => (limit < Infinity ? `${limit}` : words.noLimit)}
          onChange={(limit) => onChange({ depthLimit: limit < Infinity ? limit : undefined })}
        />
      )}
      {controls.includes('smooth') && <Checkbox {...field('smooth')} />}
      {controls.includes('nearest') && <Checkbox {...field('nearest')} />}
    </>
  );
}
