import type { open as english } from '../en/open.ts';
import { num } from '../numbers.ts';
import { quote } from '../quote.ts';

export const open: typeof english = {
  choose: '选择文件',
  file: '文件',
  formats:
    '把手头的内容粘贴或拖放进来：文本迷宫、代码里的数组或字典、边列表、矩阵、电子表格的单元格、DOT、GraphML、Mermaid、Tiled 地图，或一张迷宫图片。这里会显示它是怎样被读取的。',
  text: '地图文本',
  example: 'S . # .\n. . # G\n. . . .\n\n或者\n\nA B 3\nB C 1',
  notShown: (name) => `“${name}”太长或不是文本，所以不在这里显示。`,
  fill: '编辑当前地图',
  accept: '使用这张地图',
  acceptScenarios: '使用这些场景',

  readAs: (kind, size) => `读作${kind}：${size}。`,
  readScenarios: (total, map) => `读作地图 ${quote(map)} 的 ${num(total)} 个场景。`,
  cells: (width, height) => `${num(width)}×${num(height)} 格`,
  network: (nodes, oneWay, twoWay) =>
    [
      `${num(nodes)} 个节点`,
      ...(oneWay > 0 ? [`${num(oneWay)} 条单向边`] : []),
      ...(twoWay > 0 ? [`${num(twoWay)} 条双向边`] : []),
    ].join('，'),
  document: '已保存的配置',
  shapes: { grid: '网格', edges: '边列表', adjacency: '邻接矩阵', neighbours: '邻接表' },
  formatNames: {
    drawing: '迷宫字符画',
    micromouse: '电脑鼠迷宫',
    sliding: '滑块拼图',
    ladder: '词梯',
    'moving-ai': ' Moving AI 地图',
    pacman: ' Pacman 布局',
    dimacs: ' DIMACS 图',
    dot: ' Graphviz 图',
    graphml: ' GraphML',
    mermaid: ' Mermaid 流程图',
    tiled: ' Tiled 地图',
    picture: '图片',
  },

  readInstead: (shape) => `改读作${shape}`,
  direction: '边的方向',
  oneWay: '单向',
  twoWay: '双向',
  invert: '互换 0 和 1',
  invertPicture: '互换深色和浅色',
  complete: (hasBlanks, wall) =>
    [hasBlanks && '把空单元格当作空地', wall && `把 ${wall} 当作墙`].filter(Boolean).join('，'),
  layer: '图层',
  threshold: '阈值',
  cellSize: '每格像素',
  encoding: '编码',
  encodings: {
    '': '自动',
    'utf-8': 'UTF-8',
    gb18030: '简体中文（GBK）',
    big5: '繁体中文（Big5）',
    shift_jis: '日文（Shift JIS）',
    'euc-kr': '韩文（EUC-KR）',
    'windows-1250': '中欧（Windows-1250）',
    'windows-1251': '西里尔（Windows-1251）',
    'windows-1252': '西欧（Windows-1252）',
    'utf-16le': 'UTF-16',
  },
  afresh: '撤销我的修正',
  meaningsTitle: '每个符号的含义',
  meaningOf: (symbol) => `${symbol} 的含义`,
  costOf: (symbol) => `${symbol} 的代价`,
  meanings: {
    unknown: '请选择…',
    wall: '墙',
    open: '空地',
    start: '起点',
    goal: '目标',
    cost: '代价',
  },
  unseenSymbols: new Map([
    ['', '空'],
    [' ', '空格'],
  ]),

  pasted: '文本',
  link: '链接',
  opened: (name) => `已打开“${name}”。`,
  pictureNotSaved: '保存和分享的是格子，不含图片本身。',
  refused: (name) => `无法打开“${name}”。`,
  scenariosFor: (map) => `其中的场景是为 ${quote(map)} 制作的。`,
  otherMap: (named, current) =>
    `其中的场景是为 ${quote(named)} 制作的，而当前地图是 ${quote(current)}。`,
  useAnyway: '仍然使用',
  needsMap: '场景从属于某张 Moving AI 地图。请先打开对应的 .map 文件。',
};
