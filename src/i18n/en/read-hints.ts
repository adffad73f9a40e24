// How to ask the command line or the library for another reading. The playground has buttons.
import type { Choices, ReadOptions, Shape } from '../../engine/formats/options.ts';
import type { Notice } from '../../engine/formats/reading.ts';
import type { Fault } from '../../engine/input-error.ts';
import { quote } from '../quote.ts';
import { describeFault } from './file-faults.ts';

const SHAPES: Record<Shape, string> = {
  grid: 'a grid',
  edges: 'edges',
  adjacency: 'an adjacency matrix',
  neighbours: 'lists of neighbours',
  doors: 'keys and doors',
};

/** One option, as its user would write it. */
export type Spelling = (option: ReadOptions) => string;

export const asFlag: Spelling = ({ oneWay, meanings, ...rest }) => {
  if (oneWay !== undefined) return oneWay ? '--one-way' : '--two-way';
  if (meanings)
    return `--meanings "${Object.entries(meanings)
      .map((entry) => entry.join('='))
      .join(',')}"`;
  const [[name, value]] = Object.entries(rest);
  return `--${name} ${/\s/.test(String(value)) ? quote(String(value)) : value}`;
};

export const asOption: Spelling = (option) =>
  `the option ${JSON.stringify(option.oneWay === false ? { twoWay: true } : option)}`;

/** A sentence for each choice that was made for the reader, or that could mend a refusal. */
export function readHints(
  { shapes = [], symbols = [], layers, isEncodingGuessed }: Choices,
  notices: readonly Notice[],
  spell: Spelling,
): string[] {
  const hints = shapes.map((as) => `To read it as ${SHAPES[as]}, add ${spell({ as })}.`);
  for (const notice of notices) {
    if (notice.code !== 'assumed-direction') continue;
    const oneWay = !notice.oneWay;
    hints.push(`To make them ${oneWay ? 'one' : 'two'}-way, add ${spell({ oneWay })}.`);
  }
  const doubtful =
    symbols.find(({ meaning }) => meaning === undefined) ??
    (notices.some(({ code }) => code === 'cost-matrix') ? symbols.at(-1) : undefined);
  if (doubtful) {
    const example = spell({ meanings: { [doubtful.symbol]: 'wall' } });
    hints.push(`To say what a value means (wall, open, start, goal or a cost), add ${example}.`);
  }
  const otherLayers = layers?.names.filter((name) => name !== layers.chosen) ?? [];
  if (otherLayers.length > 0) {
    const each = otherLayers.map((layer) => spell({ layer })).join(' or ');
    hints.push(`To read another layer, add ${each}.`);
  }
  if (isEncodingGuessed) {
    const example = spell({ encoding: 'gb18030' });
    hints.push(`If its encoding is not Windows-1252, name it: for Chinese, add ${example}.`);
  }
  return hints;
}

export function describeRefusal(fault: Fault, spell: Spelling): string {
  return [describeFault(fault), ...readHints(fault.choices ?? {}, [], spell)].join(' ');
}
