import { num } from '../../i18n/numbers.ts';
import { ui } from '../../i18n/zh/figures.ts';
import { kinds, topics } from '../../i18n/zh/topics.ts';
import '../state-space/zh.ts';
import './faults-zh.ts';

topics.sliding = {
  title: '滑块拼图',
  board: (position) => `滑块拼图，当前局面为 ${position}。用方向键把滑块推入空位。`,
  hint: '可以亲手推动滑块',
  moves: (moves) => `已走 ${num(moves)} 步`,
  solved: (moves) => `完成！共 ${num(moves)} 步`,
  takeBack: '退回一步',
  putBack: '把滑块放回原处',
  searchFromHere: '从这里开始搜索',
  shuffle: '打乱',
  setUp: '摆放',
  size: '大小',
  start: '局面',
  goal: '目标',
  howToType: '用种子打乱滑块，或者逐行输入，以 _ 表示空位，例如 724/5_6/831。',
};
ui.settings.presets.misplaced = '错位滑块数';
kinds.sliding = {
  label: ({ rows, columns }) => `滑块拼图，${rows} 行 ${columns} 列。`,
  summary: ({ rows, columns }) => `${rows}×${columns} 的滑块拼图`,
  formulaHelp: ({ codes }) =>
    `可用 misplaced、manhattan、${codes ? '' : 'exact、'}abs、min、max、sqrt、a ? b : c……`,
};
