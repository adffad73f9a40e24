import { topicCauses } from '../../i18n/en/faults.ts';
import { algorithms, aStar, gain } from '../../i18n/en/narration.ts';
import { count } from '../../i18n/en/plural.ts';
import { topics } from '../../i18n/en/topics.ts';
import type { Sentence } from '../../i18n/narrate.ts';
import './engine.ts';
import './steps.ts';
import type { ThetaLines } from './steps.ts';

const found: Sentence = ({ goal, legs, cost, expanded }) =>
  `Found a path to ${goal}: ${count(legs, 'straight line')}, cost ${cost}, after ${count(expanded, 'expansion')}.`;

const ending: Sentence = ({ fallback, smoothing, goal, legs, cost }) => {
  if (fallback?.isStart)
    return `The goal cannot be reached. No reachable cell is nearer to it than ${fallback.cell}, so stay there.`;
  if (fallback)
    return `The goal cannot be reached. Go to ${fallback.cell}, the nearest reachable cell, at cost ${fallback.cost}.`;
  return smoothing?.hasGained
    ? `Found a path to ${goal} of cost ${smoothing.before}. Smoothed, it is ${count(legs, 'straight line')} and costs ${cost}.`
    : `Found a path to ${goal} of cost ${cost}. Smoothing finds no short cut.`;
};

const words = {
  /** In place of a search's last sentence, after smoothing or a way to the nearest cell. */
  ending,
  /** Follows a race's report that a search found no path. */
  wentNear: (cell: string) => `It goes to ${cell}, the nearest cell.`,
  legend: {
    clear: 'in sight',
    blocked: 'out of sight',
    unsmoothed: 'before smoothing',
    nearest: 'nearest reachable cell',
  },
  goNear: 'Go to the nearest cell',
  notComparable: 'That is for moves on the grid, so an any-angle path is not compared with it.',
};

declare module '../../i18n/topic-words.ts' {
  interface TopicWords {
    anyAngle: typeof words;
  }
}
topics.anyAngle = words;

algorithms['theta-star'] = {
  title: 'Theta*',
  lines: {
    ...aStar,
    begin: ({ start }) => `Theta* is about to set out from ${start}.`,
    found,
    each: ({ current, next }) => `Look at ${next}, a neighbour of ${current} that is not done.`,
    sees: {
      atStart: ({ current }) => `${current} is a start, so it has no parent to look from.`,
      clear: ({ parent, next }) => `The line from ${parent} to ${next} is clear.`,
      wall: ({ parent, next, obstacle }) =>
        `The line from ${parent} to ${next} meets the wall at ${obstacle}.`,
      shore: ({ parent, next, obstacle }) =>
        `The line from ${parent} to ${next} meets the shore at ${obstacle}.`,
    },
    skip: ({ via, current, next }) => `Go straight from ${via} to ${next}, leaving out ${current}.`,
    turn: ({ current, next }) => `Go to ${next} from ${current}, as A* would.`,
    sum: ({ via, next, gPlusLine }) => `Reaching ${next} straight from ${via} costs ${gPlusLine}.`,
    isBetter: {
      first: aStar.isBetter.first,
      worse: aStar.isBetter.worse,
      better: (facts) => `${gain(facts)}: update it.`,
    },
    link: ({ via, next }) => `Remember that the way to ${next} comes straight from ${via}.`,
  } satisfies ThetaLines,
};

const NEEDS = {
  maze: 'need open ground, and this is a maze with thin walls between its cells. Use a grid',
  network: 'cross the ground between cells, and a network has only its edges. Use a grid',
  kind: 'need a plain grid, and a puzzle’s states cannot be joined by a line. Use a grid',
  hexagons: 'are traced across square cells, and these are hexagons. Set moves to 4 or 8',
  costs:
    'cost their length, so a straight line must be cheapest, and here the terrain is uneven. Give every open cell one cost',
  diagonals: 'cost their true length, and here a diagonal costs 1. Make it √2',
};

topicCauses['any-angle-unsuited'] = ({ because }) =>
  `any-angle paths ${NEEDS[because]}, or choose A* without smoothing.`;
topicCauses['nearest-unsuited'] = () =>
  'the nearest cell is measured across a grid or maze, and this map is neither. Turn that option off.';
