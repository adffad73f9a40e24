import { badField, checkRoom } from '../field-faults.ts';
import { kindNameOf, kindOf, placeOf } from '../maps/map.ts';
import { DEFAULT_SETTINGS, type SearchSettings } from '../search/settings.ts';
import { FORMAT, LONGEST_HEURISTIC, type MapDocument } from './document.ts';
import type { RunChoice, Setup } from './setup.ts';

/** The text of a set-up file. Throws InputError if it would be too large to open again. */
export function writeDocument({ setup, view }: MapDocument): string {
  const { problem, runs, maze } = setup;
  const { map, start, otherStarts = [], goals } = problem;
  const file = {
    format: FORMAT,
    version: versionFor(setup),
    start: placeOf(map, start),
    ...(otherStarts.length > 0 && { otherStarts: otherStarts.map((other) => placeOf(map, other)) }),
    goals: goals.map((goal) => placeOf(map, goal)),
    runs: runs.map(runFields),
    maze: { generator: maze.generator, seed: maze.seed, loops: maze.loops },
    view: {
      position: view.position === Infinity ? 'end' : Math.floor(view.position),
      labels: view.labels,
      layer: view.layer,
      ...(view.run && { run: view.run }),
    },
    map: kindOf(map).toFields(map),
  };
  const text = `${layOut(file, '')}\n`;
  checkRoom(new TextEncoder().encode(text).length);
  return text;
}

/** The oldest version that can hold a set-up, so that as many releases as possible can open it. */
export function versionFor({ problem, runs }: Setup): number {
  const isLater = ({ algorithm, settings }: RunChoice): boolean =>
    algorithm === 'theta-star' ||
    settings.moves === 6 ||
    [settings.ties, settings.order].includes('alphabetical') ||
    Object.keys(laterFields(settings)).length > 0;
  const isOldKind = ['grid', 'maze', 'network'].includes(kindNameOf(problem.map));
  return !isOldKind || problem.otherStarts?.length || runs.some(isLater) ? 2 : 1;
}

const LATER_SETTINGS = [
  'rules',
  'repeats',
  'goalTest',
  'cutCorners',
  'diagonalCost',
  'depthLimit',
  'smooth',
  'nearest',
] as const;

/** The settings that came with version 2, where they are not the defaults. */
function laterFields(settings: SearchSettings): object {
  const changed = LATER_SETTINGS.filter((name) => settings[name] !== DEFAULT_SETTINGS[name]);
  return Object.fromEntries(changed.map((name) => [name, settings[name]]));
}

function runFields({ algorithm, settings }: RunChoice, index: number): object {
  const { moves, order, heuristic, weight, ties, reopen } = settings;
  if (heuristic.length > LONGEST_HEURISTIC) {
    throw badField(`runs[${index}].heuristic`, { kind: 'too-long', limit: LONGEST_HEURISTIC });
  }
  return { algorithm, moves, order, heuristic, weight, ties, reopen, ...laterFields(settings) };
}

/** JSON with a line for each field, row, node, edge and run. */
function layOut(fields: object, indent: string): string {
  const inner = `${indent}  `;
  const lines = Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${inner}"${key}": ${layOutField(key, value, inner)}`);
  return `{\n${lines.join(',\n')}\n${indent}}`;
}

function layOutField(key: string, value: unknown, indent: string): string {
  if (key === 'map') return layOut(value as object, indent);
  if (
    ['start', 'otherStarts', 'goals'].includes(key) ||
    !Array.isArray(value) ||
    value.length === 0
  ) {
    return JSON.stringify(value);
  }
  return `[\n${value.map((item) => `${indent}  ${JSON.stringify(item)}`).join(',\n')}\n${indent}]`;
}
