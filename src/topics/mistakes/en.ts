import { algorithms, aStar, bfs, dfs, dijkstra, found, gain } from '../../i18n/en/narration.ts';
import { count } from '../../i18n/en/plural.ts';
import type { Sentence } from '../../i18n/narrate.ts';
import { num } from '../../i18n/numbers.ts';
import { bidirectional } from '../bidirectional/en.ts';
import type { Lines } from './steps.ts';
import './steps.ts';

// A mistake has its right version's sentences, but for those that would no longer be true.

const stopWhenQueued = {
  ...dijkstra,
  put: {
    goal: ({ next, cost }) =>
      `${next} is the goal, so return at once with cost ${cost}, without waiting for a cheaper way.`,
    other: dijkstra.put,
  },
} satisfies Lines<'stop-when-queued'>;

const neverReopen = {
  ...aStar,
  isBetter: {
    ...aStar.isBetter,
    refused: (facts) => `${gain(facts)}, but it is done, so the cheaper way is thrown away.`,
  },
} satisfies Lines<'never-reopen'>;

const markOnPush = {
  ...dfs,
  begin: ({ start }) => `A search with a stack is about to set out from ${start}.`,
  canGoOn: {
    yes: dfs.canGoOn.yes,
    no: ({ current }) =>
      `Every neighbour of ${current} is marked, visited or not, so it passes for a dead end.`,
  },
  push: {
    alone: dfs.push,
    several: ({ current, next, alsoPushed }) =>
      `Mark and push ${next}, and under it ${count(alsoPushed, 'more neighbour')} of ${current} that the search has not visited.`,
  },
  pop: { ...dfs.pop, more: ({ current, top }) => `Pop ${current}, which uncovers ${top}.` },
} satisfies Lines<'mark-on-push'>;

const copyLimit: Sentence = ({ mostCopies }) => `the limit of ${num(mostCopies)} copies`;
const reachedAll: Sentence = ({ unit, start, expanded }) =>
  `The search reached every ${unit} that ${start} leads to, after ${count(expanded, 'expansion')}.`;

const markOnRemoval = {
  ...bfs,
  loop: {
    yes: ({ waiting }) => `The queue is ${num(waiting)} long, copies included, so carry on.`,
    no: bfs.loop.no,
  },
  take: ({ current }) =>
    `Take ${current}, which has waited longest. Only now does it count as marked.`,
  isNew: {
    unseen: bfs.isNew.yes,
    done: ({ next }) => `${next} is done: leave it.`,
    copied: ({ next }) =>
      `${next} is already in the queue, but it is not done, so it will join again.`,
    curbed: (facts) =>
      `${facts.next} would join again, but this run has reached ${copyLimit(facts)}. A real program would go on.`,
  },
  found: { free: found, curbed: (facts) => `${found(facts)} It reached ${copyLimit(facts)}.` },
  noPath: {
    goalMissed: (facts) => `No path. ${reachedAll(facts)}`,
    noGoal: (facts) => `Finished. ${reachedAll(facts)}`,
    goalMissedCurbed: (facts) => `No path. ${reachedAll(facts)} It reached ${copyLimit(facts)}.`,
    noGoalCurbed: (facts) => `Finished. ${reachedAll(facts)} It reached ${copyLimit(facts)}.`,
  },
} satisfies Lines<'mark-on-removal'>;

const addHIntoG = {
  ...aStar,
  sum: ({ current, next, gPlusMove, addedH, newG }) =>
    `The g of ${current} plus the move is ${gPlusMove}. Adding the estimate for ${next}, ${addedH}, makes ${newG}.`,
  lower: ({ next, newG }) => `The g of ${next} is now ${newG}, estimates and all.`,
} satisfies Lines<'add-h-into-g'>;

const stopAtFirstMeeting = {
  ...bidirectional,
  canStop: {
    yes: ({ current }) =>
      `Both sides have settled ${current}, so join the halves there, whatever the best path seen.`,
    no: ({ current }) => `Only one side has settled ${current}, so carry on.`,
  },
} satisfies Lines<'stop-at-first-meeting'>;

algorithms['stop-when-queued'] = { title: 'Stop when queued', lines: stopWhenQueued };
algorithms['never-reopen'] = { title: 'Never reopen', lines: neverReopen };
algorithms['mark-on-push'] = { title: 'Mark on push', lines: markOnPush };
algorithms['mark-on-removal'] = { title: 'Mark on removal', lines: markOnRemoval };
algorithms['add-h-into-g'] = { title: 'Add h into g', lines: addHIntoG };
algorithms['stop-at-first-meeting'] = { title: 'Stop at first meeting', lines: stopAtFirstMeeting };
