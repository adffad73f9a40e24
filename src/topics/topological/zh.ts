import type { LinesOf } from '../../i18n/narrate.ts';
import { num } from '../../i18n/numbers.ts';
import { algorithms, dfs } from '../../i18n/zh/narration.ts';
import { addPhrases } from '../../i18n/translate-code.ts';
import { pseudocode } from '../../i18n/zh/pseudocode.ts';
import type { topological as sorter } from './topological.ts';

const topological = {
  begin: () => '所有节点都未标记，序列为空。',
  anyLeft: { yes: () => '还有节点未标记，开始一次搜索。', no: () => '所有节点都已标记并排好。' },
  seed: ({ current }) => `${current} 是第一个未标记的节点，将它标记并入栈。`,
  loop: dfs.loop,
  look: dfs.look,
  isCycle: {
    yes: ({ current, next }) => `${current} 指向仍在栈中的 ${next}。`,
    no: ({ current }) => `从 ${current} 出发的边都不指回栈中。`,
  },
  cycle: ({ cycle }) => `不存在拓扑序：${cycle} 是一个环。`,
  canGoOn: {
    yes: ({ current }) => `${current} 指向一个未标记的节点，继续深入。`,
    no: ({ current }) => `${current} 指向的节点中没有待排的了。`,
  },
  push: ({ current, next }) => `沿着从 ${current} 出发的边前进：标记 ${next} 并入栈。`,
  pop: ({ current }) => `${current} 已完成。将它出栈，放到序列最前面。`,
  done: ({ expanded }) => `完成：${num(expanded)} 个节点已排好，每条边都由前指向后。`,
} satisfies LinesOf<typeof sorter>;

algorithms.topological = { title: '拓扑序', lines: topological };

addPhrases(pseudocode, {
  'while some node is unmarked': 'while 还有未标记的节点',
  'mark the first and push it': '标记其中第一个并入栈',
  'if it points into the stack': 'if 它指向 stack 中的节点',
  'return that cycle': 'return 这个环',
  'if it points to an unmarked node': 'if 它指向未标记的节点',
  'mark that node and push it': '标记该节点并入栈',
  'else pop it to the front of order': 'else 弹出它，放到 order 最前',
});
