import type { LinesOf } from '../../i18n/narrate.ts';
import { quote } from '../../i18n/quote.ts';
import { topicCauses } from '../../i18n/zh/faults.ts';
import { algorithms, bfs } from '../../i18n/zh/narration.ts';
import { addPhrases } from '../../i18n/translate-code.ts';
import { pseudocode } from '../../i18n/zh/pseudocode.ts';
import { kinds, topics } from '../../i18n/zh/topics.ts';
import '../state-space/zh.ts';
import { thingAt } from './doors.ts';
import type { markCells } from './mark-cells.ts';

topics.doors = {
  title: '钥匙与门',
  key: { text: '钥匙', help: '点按格子放一把钥匙。点按钥匙可以换字母。' },
  door: { text: '门', help: '点按格子放一扇门。点按门可以换字母。' },
  at: (move, state) => `${move}：${state}`,
  convert: '使用当前网格',
  convertNote: (limit) =>
    `不超过 ${limit}×${limit} 的网格会保留墙、起点和目标。此后每步代价都是 1，且不能斜走。`,
};

kinds.doors = {
  label: ({ width, height }) =>
    `钥匙与门，${width} 列 ${height} 行，每种钥匙组合各占一层。方向键移动光标，N 键依次访问各层。`,
  summary: ({ width, height }) => `${width}×${height} 的钥匙与门`,
  thingAt(map, state) {
    const thing = thingAt(map, state);
    if (!thing) return undefined;
    if (thing.isKey) return `钥匙 ${thing.symbol}`;
    return `门 ${thing.symbol}，${thing.isHeld ? '已打开' : '锁着'}`;
  },
};

topicCauses['doors-too-large'] = ({ width, height, limit }) =>
  `钥匙与门的地图最大为 ${limit}×${limit}，而这张是 ${width}×${height}。`;
topicCauses['doors-character'] = ({ character }) =>
  `${quote(character)} 在钥匙与门的地图中没有含义。请用 . 表示空地，# 表示墙，S 和 G 表示起点和目标，a 到 f 表示钥匙，A 到 F 表示对应的门。`;
topicCauses['doors-without-ends'] = () => '钥匙与门的地图需要起点 S 和目标 G。';

addPhrases(pseudocode, { 'if the cell of next is unseen': 'if next 所在的格子尚未到达' });

algorithms['mark-cells'] = {
  title: '标记格子而非状态',
  lines: {
    ...bfs,
    isNew: {
      yes: ({ next }) => `此前没有到达过 ${next} 所在的格子。`,
      no: ({ next }) => `此前已到达过 ${next} 所在的格子，不管当时带着哪些钥匙：跳过。`,
    },
    noPath: () => '它没有找到路径，也没有未标记的格子可试了。',
  } satisfies LinesOf<typeof markCells>,
};
