import { algorithms, dfs } from '../../i18n/en/narration.ts';
import { count } from '../../i18n/en/plural.ts';
import type { LinesOf } from '../../i18n/narrate.ts';
import type { topological as sorter } from './topological.ts';

const topological = {
  begin: () => 'No node is marked, and the order is empty.',
  anyLeft: {
    yes: () => 'Some node is still unmarked, so start a search.',
    no: () => 'Every node is marked and placed.',
  },
  seed: ({ current }) => `${current} is the first unmarked node. Mark it and push it.`,
  loop: dfs.loop,
  look: dfs.look,
  isCycle: {
    yes: ({ current, next }) => `${current} points to ${next}, which is still on the stack.`,
    no: ({ current }) => `No edge from ${current} leads back into the stack.`,
  },
  cycle: ({ cycle }) => `No order exists: ${cycle} is a cycle.`,
  canGoOn: {
    yes: ({ current }) => `${current} points to an unmarked node, so go deeper.`,
    no: ({ current }) => `Nothing that ${current} points to is left to place.`,
  },
  push: ({ current, next }) => `Follow the edge from ${current}: mark ${next} and push it.`,
  pop: ({ current }) => `${current} is finished. Pop it and put it at the front of the order.`,
  done: ({ expanded }) =>
    `Finished: ${count(expanded, 'node')} in order, every edge pointing forwards.`,
} satisfies LinesOf<typeof sorter>;

algorithms.topological = { title: 'Topological order', lines: topological };
