import { algorithmNamed } from '../../engine/catalogue.ts';
import { nodeName } from '../../engine/maps/map.ts';
import type { Fork } from '../../topics/mistakes/fork.ts';
import type { Moment } from '../../engine/moment.ts';
import { num } from '../../i18n/numbers.ts';
import type { SpecialWords } from '../../i18n/words.ts';

const MOST_LISTED = 4;

/** Where a mistake parts from its right version, and how. Both moments are at the fork. */
export function describeFork(
  words: SpecialWords['mistake'],
  fork: Fork,
  right: Moment,
  wrong: Moment,
): string {
  const { trace, problem } = right.recording;
  const next = right.node('next');
  const from = nodeName(problem.map, right.node('current'));
  const where = next < 0 ? words.at(from) : words.looking(from, nodeName(problem.map, next));
  const line = trace.lines.indexOf(right.line) + 1;
  return words.fork(line, where, contrast(words, fork, right, wrong));
}

function contrast(
  words: SpecialWords['mistake'],
  fork: Fork,
  right: Moment,
  wrong: Moment,
): string {
  const { algorithm, trace, problem, solution } = wrong.recording;
  const name = (node: number): string => nodeName(problem.map, node);
  switch (fork.kind) {
    case 'test':
      return right.holds ? words.wronglyFails : words.wronglyPasses;
    case 'variable': {
      const print = algorithmNamed(algorithm).variables[fork.name] === 'node' ? name : num;
      return words.variable(
        fork.name,
        print(right.value(fork.name)),
        print(wrong.value(fork.name)),
      );
    }
    case 'frontier': {
      const list = (moment: Moment): string => {
        const nodes = moment.frontier(fork.side);
        const names = Array.from(nodes.subarray(0, MOST_LISTED), name);
        return nodes.length > MOST_LISTED ? words.some(names) : words.all(names);
      };
      return words.frontier(trace.frontiers[fork.side].name, list(right), list(wrong));
    }
    case 'ending':
      return words.ending(solution?.cost ?? 0);
  }
}
