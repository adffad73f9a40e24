import type { Causes } from '../../engine/input-error.ts';
import { num } from '../../i18n/numbers.ts';
import { quote } from '../../i18n/quote.ts';
import { topicCauses } from '../../i18n/zh/faults.ts';
import type { SlidingFaults } from './faults.ts';

const tile = (number: number): string => (number === 0 ? '空位' : `滑块 ${number} `);

Object.assign(topicCauses, {
  'puzzle-character': ({ text }) =>
    `局面中不能有 ${quote(text)}。请用数字表示滑块，用 _ 表示空位，用 / 分隔各行，例如 724/5_6/831。`,
  'puzzle-size': ({ rows }) =>
    `算上空位，这个局面${rows.length > 1 ? '的各行分别' : ''}有 ${rows.join('、') || 0} 格。拼图须为 2×3、3×2、2×4、4×2、3×3 或 4×4，其中 4×4 的数字之间要有空格或逗号。`,
  'puzzle-tiles': ({ extra, missing, most }) =>
    `${tile(extra)}${extra > most ? '超出了范围' : '出现了不止一次'}，而${tile(missing)}没有出现。1 到 ${most} 须各用一次，再用一个 _ 表示空位。`,
  'puzzle-goal-size': () => '目标的行数和列数须与初始局面相同。',
  'puzzle-unsolvable': ({ inversions, blankRows }) => {
    const pairs = `逐行读下来，有 ${inversions} 对滑块的先后顺序与目标相反`;
    const reason =
      blankRows === undefined
        ? `${pairs}。每次移动只会让这个数改变 0 或 2`
        : `${pairs}，而空位与它的目标位置相差 ${blankRows} 行。任何移动都不改变两者之和的奇偶性`;
    return `这个局面无解。${reason}，所以它始终是奇数，不会变成 0。交换任意两个滑块即可有解。`;
  },
  'puzzle-needs-ida': ({ limit }) =>
    `4×4 拼图有十万亿个局面，这种搜索无法在上限（例如 ${num(limit)} 个局面）之内到达目标。请改用 IDA*，它只需记住当前这条路径。`,
  'puzzle-too-far': ({ limit }) =>
    `IDA* 经过 ${num(limit)} 个局面仍未到达目标，已被停止。请换一个更近的初始局面、使用 manhattan，或提高权重并接受更长的解。`,
} satisfies Causes<SlidingFaults>);
