import { num } from '../../i18n/numbers.ts';
import { topics } from '../../i18n/zh/topics.ts';

topics.space = {
  start: '起点',
  current: '当前状态',
  pointed: '所指的状态',
  move: (move, last) => `第 ${num(move)} 步，共 ${num(last)} 步`,
  back: '上一步移动',
  forward: '下一步移动',
  play: '演示解法',
  pause: '暂停演示',
  tree: (branch) => `搜索树。当前分支为 ${branch}。`,
  more: (states) => `另有 ${num(states)} 个已到达的状态`,
  overestimate: (h, exact) => `h = ${h}，而真实代价为 ${exact}`,
  oneMoveOn: (h) => `移动一步后，h = ${h}`,
  load: '以此为起点',
  use: '使用',
  inField: (field, cause) => `${field}：${cause}`,
};
