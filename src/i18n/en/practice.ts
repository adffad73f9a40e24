// The words of predict mode.
import type { Rule, WrongDistance, WrongNode } from '../../engine/practice/diagnose.ts';
import type { RelaxQuestion } from '../../engine/practice/questions.ts';
import type { TieRule } from '../../engine/search/settings.ts';
import { num, sum } from '../numbers.ts';

/** A choice of node, with what the search ranks it by already in words. */
export interface Choice {
  readonly title: string;
  readonly rule: Rule;
  readonly picked: string;
  readonly pickedValue: string;
  readonly answer: string;
  readonly answerValue: string;
  /** The node that a depth-first search goes on from. */
  readonly from: string;
  /** The order of a cell's sides, on a map that has them. */
  readonly order?: readonly string[];
  readonly hasDiagonals: boolean;
  /** Without sides, whether neighbours come by name and not as their edges are listed. */
  readonly isByName: boolean;
}

const TAKES: Record<Rule, string> = {
  g: 'the least g',
  h: 'the least h',
  f: 'the least g + h',
  oldest: 'the oldest, which is never further from the start than another',
  newest: 'the newest',
  deepest: 'the deepest entry, and among those the first neighbour',
  deeper: 'the first unmarked neighbour of the top of the stack',
};

const rule = ({ title, rule }: Choice): string => `${title} takes ${TAKES[rule]}`;
const ranked = (choice: Choice): string =>
  choice.pickedValue
    ? `${rule(choice)}: ${choice.picked} has ${choice.pickedValue}, and another has ${choice.answerValue}.`
    : `${rule(choice)}.`;

export const predict = {
  whichNode: (title: string) =>
    `Which node will ${title} expand next? Choose it here or on the map.`,
  whichDistance: (from: string, to: string, cost: number, node: string) =>
    `The move from ${from} to ${to} counts ${num(cost)}. What will g[${node}] be once it has been considered?`,
  given: (from: string, fromG: number, to: string, oldG: number) =>
    `g[${from}] = ${num(fromG)}, g[${to}] = ${num(oldG)}`,
  distance: 'Your answer',
  check: 'Check',
  notANumber: 'Type a number, such as 4 or 2.5.',
  next: 'Next question',
  skip: 'Show me',
  again: 'Start again',
  fresh: 'New problem',
  over: (right: number, asked: number) =>
    asked === 0
      ? 'This run is too short to ask about.'
      : `Round over: ${right} of ${asked} right at the first try.`,
  score: (number: number) => `Question ${number}.`,
  right: 'Right.',
  wrong: 'Not quite.',
  because: (choice: Choice) =>
    `${rule(choice)}: ${choice.answer}${choice.answerValue && `, with ${choice.answerValue}`}.`,
  tied: (choice: Choice, tieBreak: TieRule | 'side') =>
    `${choice.picked} would do as well as ${choice.answer}. This run takes ${choice.answer}, because ${
      {
        nearest: 'it has the smaller h',
        fifo: 'it has waited longer',
        lifo: 'it is the newer',
        alphabetical: 'its name comes first',
        side: 'the forward side goes first',
      }[tieBreak]
    }.`,
  wrongNode: {
    blocked: ({ picked }) => `${picked} cannot be entered.`,
    done: ({ picked }) => `${picked} is done: it has been expanded already.`,
    unreached: (choice) =>
      `${choice.picked} is out of reach for now. ${choice.rule === 'deeper' ? `${rule(choice)}.` : 'Only a node in the frontier can be next.'}`,
    'on-stack': ({ picked }) =>
      `${picked} is marked, and on the stack. Backing up through it is not an expansion.`,
    'other-branch': ({ picked, from, title }) =>
      `${picked} is a neighbour of an earlier node. That is thinking breadth-first: ${title} backs up no further than ${from} while that has a way on.`,
    'later-neighbour': ({ picked, from, title, order, hasDiagonals, isByName }) =>
      `${picked} is an unmarked neighbour of ${from}, but not the first. ${title} tries neighbours ${
        order
          ? `in the order ${order.join(', ')}`
          : isByName
            ? 'in alphabetical order'
            : 'in the order of their edges'
      }${hasDiagonals ? ', then NE, SE, SW, NW' : ''}.`,
    'queued-later': ({ picked, title }) =>
      `${picked} is as near to the start as any, but another joined the queue before it. ${title} takes the oldest.`,
    'goal-early': (choice) => `The goal waits its turn like any other node. ${ranked(choice)}`,
    'least-h': (choice) =>
      `${choice.picked} has the least h, which is greedy’s rule. ${ranked(choice)}`,
    'least-g': (choice) =>
      `${choice.picked} has the least g, which is Dijkstra’s rule. ${ranked(choice)}`,
    'cheapest-edge': (choice) =>
      `${choice.picked} is at the end of the cheapest edge, but the whole way counts. ${ranked(choice)}`,
    newest: (choice) =>
      `${choice.picked} is the newest, which is what a stack would give. ${ranked(choice)}`,
    outranked: ranked,
  } satisfies Record<WrongNode, (choice: Choice) => string>,
  relaxed: ({ fromG, cost, oldG, answer }: RelaxQuestion) =>
    `The offer is ${sum(fromG, cost)}, against ${num(oldG)}, and g ${answer === oldG ? 'stays' : 'becomes'} ${num(answer)}.`,
  wrongDistance: {
    'took-worse': ({ oldG, fromG, cost }) =>
      fromG + cost < oldG
        ? 'That is the offer, and it is lower, but this run does not take up that node again.'
        : `That is the new offer, but g is only ever lowered, and it is ${num(oldG)} already.`,
    'kept-worse': () => 'That is its g so far, which is not final. Work out what this way costs.',
    'added-h': () => 'That has h in it. h orders the frontier, but is never added into g.',
    'edge-only': ({ fromG }) =>
      `That is the last move alone. g counts the whole way, so begin with ${num(fromG)}.`,
    'counted-moves': ({ cost }) =>
      `That counts the move as 1, as BFS would. It costs ${num(cost)}.`,
    other: ({ fromG, cost, oldG }) =>
      `Add ${num(cost)} to ${num(fromG)}, and compare that with ${num(oldG)}.`,
  } satisfies Record<WrongDistance, (question: RelaxQuestion) => string>,
};
