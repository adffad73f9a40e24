// What can be wrong with a file, and what was guessed or lost in reading and writing it.
import type { DocumentFaults, Flaw, Flaws } from '../../engine/document/faults.ts';
import type { Notice } from '../../engine/formats/reading.ts';
import type { Causes, Fault, Faults, TopicFaults } from '../../engine/input-error.ts';
import type { Loss } from '../../engine/maps/kind.ts';
import { num } from '../numbers.ts';
import { quote } from '../quote.ts';
import { describeFault as describeRunFault, RUN_CAUSES } from './faults.ts';
import { describeNamedNotice, NAMED_CAUSES } from './named-formats.ts';
import { describePictureNotice, PICTURE_CAUSES } from './picture-faults.ts';

const TYPES = {
  object: '用 { } 括起的对象',
  list: '用 [ ] 括起的列表',
  text: '用双引号括起的文本',
  boolean: '布尔值 true 或 false',
  cell: '用两个整数表示的格子，如 [3, 0]',
  order: '由 N、E、S、W 各一个组成的文本，如 "NESW"',
};

const CELLS = {
  doors: () => ' .、#、钥匙 a 到 f 或门 A 到 F',
  cost: (most: number) => `#、. 或不超过 ${num(most)} 的代价`,
  water: () => '. 或 ~',
  walls: () => 'L | _ . # 之一',
  'hex-walls': () => '0 到 7 的数字或 #',
};

/** Each follows the name of the field. */
const FLAWS: { [Kind in keyof Flaws]: (flaw: Flaws[Kind]) => string } = {
  missing: () => '缺失。',
  unknown: () => '不属于配置文件。是不是拼错了？',
  'wrong-type': ({ expected }) => `应为${TYPES[expected]}。`,
  'not-one-of': ({ choices }) =>
    `应为 ${choices.map((choice) => JSON.stringify(choice)).join('、')}${choices.length > 1 ? ' 之一' : ''}。`,
  'out-of-range': ({ least, most, isWhole }) =>
    `应为 ${num(least)} 到上限 ${num(most)} 之间的${isWhole ? '整' : ''}数。`,
  'not-a-position': () => '应为不小于 0 的整数，或 "end"。',
  'wrong-count': ({ least, most }) =>
    least === most ? `应有 ${num(most)} 项。` : `应至少有 ${least} 项，上限为 ${num(most)} 项。`,
  'too-long': ({ limit }) => `超过 ${num(limit)} 个字符的上限。`,
  'wrong-width': ({ length, width }) => `宽为 ${length}，而地图宽为 ${width}。`,
  'bad-cell': ({ text, x, expected, most }) =>
    `在 x = ${x} 处是 ${quote(text)}，但应为 ${CELLS[expected](most)}。`,
  'open-border': ({ x }) => `使迷宫外墙在 x = ${x} 处留有缺口。`,
  'off-map': ({ x, y }) => `是格子 ${x},${y}，它在地图之外。`,
  blocked: ({ x, y }) => `是格子 ${x},${y}，它是墙或在迷宫之外。`,
  'no-such-node': ({ name }) => `写的是 ${quote(name)}，但没有这个节点。`,
  repeated: () => '与前面的一项重复。',
  'needs-maze': () => '是迷宫生成算法，但地图不是迷宫。',
};

const DOCUMENT_CAUSES: Causes<DocumentFaults> = {
  'document-too-large': ({ limit }) => `这份配置写出后超过 ${limit / 2 ** 20} MB 的上限。`,
  'bad-json': ({ text }) =>
    `JSON 中出现了意外的 ${quote(text)}。请检查逗号、引号或括号是否有遗漏或多余。`,
  'json-cut-short': () => 'JSON 没有结束就中断了。文件是否不完整？',
  'not-for-programs': () =>
    '程序只接受方格网格、方格迷宫或网络，这张地图不属于其中任何一种。请在实验场中打开它。',
  'not-a-document': () => '这不是配置文件，配置文件应含有 "format": "mazewise"。',
  'newer-document': ({ version }) => `这份配置使用第 ${version} 版格式，需要更新版本的 Mazewise。`,
  'not-a-link': () => '这不是分享或保存的配置，它应以 "v1." 开头。',
  'damaged-link': () => '链接或存档不完整或已损坏。请检查是否复制完整。',
  'bad-field': ({ path, flaw }) =>
    `字段 ${quote(path)} ${(FLAWS[flaw.kind] as (flaw: Flaw) => string)(flaw)}`,
};

const CHARACTERS = {
  'text-grid': '文本网格使用 #、.、1 到 9、S 和 G',
  drawing: '迷宫字符画用线条表示墙，格子中可以是 S 和 G、S 和 E，或 A 和 B',
  'moving-ai': 'Moving AI 地图使用 . G S @ O T 和 W',
  pacman: 'Pacman 布局使用 % P . 和空格，o 表示能量豆，G 表示幽灵',
};

const PARTS = {
  post: '墙柱（o 或 +）',
  dashes: '两根墙柱之间的一串短横线或一串空格',
  bar: '与墙柱对齐的墙（|）或空格',
};

const SHAPES = {
  grid: '网格读取：网格各行等长，每个格子是一个符号或数字',
  edges: '边读取：每行应有两个节点，可以再加一个代价',
  adjacency: '邻接矩阵读取：邻接矩阵由数字组成，行数与列数相同',
  neighbours: '邻接表读取：邻接表形如 A: B C',
  doors: '钥匙与门读取：各行由 . 和 #、S、G、钥匙 a 到 f 以及门 A 到 F 组成',
};

const STATEMENTS = {
  edge: '应为两个名称加一个代价，如 A B 3 或 A -> B 3',
  node: '应为节点，如 node A 120 80 h=4，其中位置和 h 可以省略',
  start: 'start 后面应有一个名称',
  goal: 'goal 后面应有一个名称',
};

const CAUSES: Causes<Omit<Faults, keyof TopicFaults>> = {
  ...PICTURE_CAUSES,
  ...RUN_CAUSES,
  ...DOCUMENT_CAUSES,
  ...NAMED_CAUSES,
  'file-too-large': ({ limit }) => `文件超过 ${limit / 2 ** 20} MB 的上限。`,
  'too-many-lines': ({ limit }) => `文件超过 ${num(limit)} 行的上限。`,
  'empty-file': () => '文件为空，或只有注释。',
  'not-text': () => '这是二进制文件，不是文本。请另存为 UTF-8 纯文本。',
  'unknown-encoding': ({ label }) =>
    `没有名为 ${quote(label)} 的编码。可以试试 utf-8、gb18030、big5、shift_jis 或 windows-1251。`,
  'wrong-encoding': ({ label }) => `这个文件的编码不是 ${quote(label)}。`,
  'unknown-format': () => '这不是文本网格、矩阵、边列表、迷宫字符画，也不是其他能读取的地图。',
  'does-not-fit': ({ shape }) => `无法按${SHAPES[shape]}。`,
  'wrong-size-line': ({ text, width, height }) =>
    `这一行给出的大小是 ${quote(text)}，而地图宽为 ${width}，有 ${height} 行。`,
  'not-square': ({ width, height }) => `邻接矩阵应是方阵，而这里有 ${height} 行、${width} 列。`,
  'bad-edge-row': () => '应为两个节点；如果其他边有代价，这里也要有。',
  'bad-neighbours': () =>
    '应为一个节点及其邻居，如 A: B C；带代价时每个邻居都要写，如 A: B 3, C 1。',
  'literal-too-large': () => '这里的值比能读取的最大地图还多。',
  'bad-number': ({ text }) => `应为数字，如 3 或 2.5，实际却是 ${quote(text)}。`,
  'ambiguous-number': ({ text }) =>
    `${quote(text)} 中的逗号有两种读法。请写成 ${text.replace(/[,，]/, '')} 或 ${text.replace(/[,，]/, '.')}。`,
  'ambiguous-point': ({ text }) =>
    `在使用分号或以逗号作小数点的文件中，${quote(text)} 中的点有两种读法。请写成 ${text.replace('.', '')} 或 ${text}0。`,
  'two-starts': ({ firstLine }) =>
    `出现了第二个起点。地图只能有一个起点，第一个在第 ${firstLine} 行。`,
  'no-open-cell': () => '地图没有可通行的格子，无处出发。',
  'no-meaning': ({ symbol, x, y }) =>
    `格子 ${x},${y} 的内容是 ${quote(symbol)}，但没有说明它的含义。`,
  'second-start': ({ x, y }) => `格子 ${x},${y} 会成为第二个起点，而地图只能有一个起点。`,

  'unknown-character': ({ character, format }) =>
    `意外的字符 ${quote(character)}。${CHARACTERS[format]}。`,
  'ragged-row': ({ length, expected }) => `这一行宽为 ${length}，而地图宽为 ${expected}。`,
  misdrawn: ({ character, expected }) => `应为${PARTS[expected]}，实际却是 ${quote(character)}。`,
  'open-border': () => '外墙有缺口。请补上，或检查是否缺行。',
  'unfinished-drawing': () => '字符画还没到底部的墙就结束了。文件是否不完整？',
  'marker-on-missing-cell': () => '标有 # 的格子在迷宫之外，不能放 S 或 G。',

  'bad-cell': ({ text, x, y }) =>
    `格子 ${x},${y} ${text ? `的内容是 ${quote(text)}` : '为空'}。矩阵的每个格子都应是数字、#、S 或 G。`,
  'negative-cell': ({ text, x, y }) =>
    `格子 ${x},${y} 的代价 ${quote(text)} 为负。代价应大于 0，墙用 0 或 # 表示。`,
  'all-walls': ({ wall }) => `每个格子都是 ${wall}，而 ${wall} 被当作墙，因此无处出发。`,
  'bad-array': ({ text }) =>
    `意外的 ${quote(text)}。代码不会被运行，请把地图完整写出，如 [[0, 1], [0, 0]] 或 {'A': {'B': 3}}。`,
  'unfinished-array': () => '数组或字典还没到右括号就结束了。文件是否不完整？',

  'no-header': () => '这张表不是数字矩阵，也没有 from,to,cost 之类的表头，无法当作边列表。',
  'no-edges': () => '表头后面没有边。',
  'rival-columns': ({ headings: [first, second] }) =>
    `${quote(first)} 和 ${quote(second)} 两列在这里含义相同。请把不用的那一列改名或删除。`,
  'too-many-fields': ({ fields, columns }) =>
    `这一行有 ${fields} 个字段，而表头有 ${columns} 个。含分隔符的名称或数字要加引号。`,
  'empty-field': ({ heading }) => `这一行的 ${quote(heading)} 列为空。`,
  'bad-direction': ({ text }) => `边是否有向应写 yes 或 no，实际却是 ${quote(text)}。`,

  'bad-header': ({ expected }) => `应为文件头 "${expected}"。`,
  'wrong-row-count': ({ rows, height }) =>
    `文件头写的高度是 ${height}，而地图有 ${num(rows)} 行。${rows < height ? '文件是否不完整？' : ''}`,
  'scenarios-not-map': () => '这是场景列表。请打开与它配套的 .map 文件。',
  'no-scenarios': () => '文件头后面没有场景。',
  'bad-scenario': () =>
    '应有九个字段：分组、地图、宽、高、起点的 x 和 y、目标的 x 和 y，以及不小于 0 的代价。',
  'scenario-off-map': ({ x, y, width, height }) =>
    `格子 ${x},${y} 在 ${width}×${height} 的地图之外。`,
  'scenario-for-other-map': ({ width, height, mapWidth, mapHeight }) =>
    `这个场景用于 ${width}×${height} 的地图，而当前地图是 ${mapWidth}×${mapHeight}。`,

  'bad-statement': ({ expected }) => `${STATEMENTS[expected]}。含空格的名称要加引号。`,
  'unclosed-quote': () => '这个引号没有闭合。',
  'empty-name': () => '节点需要名称，而这个名称是空的。',
  'stray-separator': ({ character }) =>
    `这个名称以 ${quote(character)} 结尾。名称之间只用空格分隔，或给名称加上引号。`,
  'unknown-node': ({ name }) => `没有名为 ${quote(name)} 的节点。`,
  'node-described-twice': ({ name, firstLine }) =>
    `节点 ${quote(name)} 已在第 ${firstLine} 行描述过。`,
  'number-too-large': ({ text, limit }) => `数字 ${quote(text)} 超出了 ±${num(limit)} 的范围。`,
  'negative-estimate': ({ name }) => `${quote(name)} 的 h 为负。估计值应不小于 0。`,
  'too-many-nodes': ({ limit }) => `网络超过 ${num(limit)} 个节点的上限。`,
  'too-many-cells': ({ cells, limit }) =>
    `地图有 ${num(cells)} 个可通行的格子，每个都会成为节点，而网络的上限是 ${num(limit)} 个节点。请换一张小一些的地图，或把它保存为文本。`,
  'too-many-states': ({ limit }) =>
    `每个状态都会成为节点，而状态数超过了网络 ${num(limit)} 个节点的上限。请把它保存为文本。`,
  'too-many-edges': ({ limit }) => `网络超过 ${num(limit)} 条边的上限。`,
};

export const describeFault = (fault: Fault): string => describeRunFault(fault, CAUSES);

export function describeNotice(notice: Notice, nameOf: (node: number) => string): string {
  switch (notice.code) {
    case 'rival-costs':
    case 'edges-without-costs':
    case 'first-graph-only':
    case 'doors':
    case 'contest-ends':
      return describeNamedNotice(notice, nameOf);
    case 'chose-start':
      return `地图没有起点，已选用 ${nameOf(notice.node)}。`;
    case 'picture':
    case 'tiled':
      return describePictureNotice(notice);
    case 'chose-goal':
      return `地图没有目标，已选用 ${nameOf(notice.node)}。`;
    case 'negative-edge':
      return `从 ${nameOf(notice.from)} 到 ${nameOf(notice.to)} 的边代价为负，各项保证不再成立：找到的路径未必代价最低。`;
    case 'skipped-title':
      return `第 ${notice.line} 行被当作标题跳过了。`;
    case 'guessed-encoding':
      return '文件不是 Unicode 编码，已按 Windows-1252 读取。如果名称出现乱码，请选择它的编码，或另存为 UTF-8。';
    case 'binary-matrix':
      return `矩阵中只有 0 和 1，已把 ${notice.wall} 当作墙，${1 - notice.wall} 当作空地。`;
    case 'cost-matrix':
      return '已把每个数当作进入该格的代价，把 0 当作墙。';
    case 'numbered-row':
      return `第 ${notice.line} 行已按格子读取。如果它只是列号，请删除。`;
    case 'matrix-or-edges':
      return notice.chosen === 'matrix'
        ? '各行已按代价矩阵读取。如果它们是边，请在上方加一行表头，如 from,to,cost。'
        : '各行已按边读取：两个名称加一个代价。如果它们是矩阵，请用英文逗号分隔格子。';
    case 'assumed-direction':
      return `没有说明边的方向，所以按${notice.oneWay ? '单' : '双'}向边读取。`;
    case 'assumed-wall':
      return `已把字符 ${quote(notice.symbol)} 当作墙。`;
    case 'short-row':
      return `第 ${notice.line} 行比地图的宽度短。较短的行已用空地补齐。`;
    case 'joined-rows':
      return `从第 ${notice.line} 行起的各行已与空行上方的部分连在一起。如果它们是另一张地图，请单独打开。`;
    case 'tile-numbers':
      return '已按 Tiled 导出的格式读取：-1 是空地，任何图块都是墙。';
    case 'skipped-index':
      return '第一行和第一列只是编号，已跳过。';
    case 'skipped-words':
      return `有 ${num(notice.count)} 项含有文字和数字以外的字符或者过长，已略去，例如 ${quote(notice.first)}。`;
    case 'counts-line':
      return `第 ${notice.line} 行被当作后面内容的数量，而不是一条边。`;
    case 'h-lines':
      return notice.areEstimates
        ? '以 h 开头的行已按估计值读取。如果 h 是节点，请给它加上引号。'
        : '以 h 开头的行已按节点 h 的边读取。如果它们是估计值，请写成 h(A) = 2。';
    case 'chose-literal':
      return `地图取自第 ${notice.line} 行，其余代码没有运行。`;
    case 'several-dots':
      return `${num(notice.dots)} 个豆子都是目标，搜索到达任何一个即结束。`;
    case 'no-cost-column':
      return '没有名为 cost、weight 或 distance 的列，所以每条边的代价都是 1。';
    case 'ignored-column':
      return `已忽略 ${quote(notice.heading)} 列。`;
  }
}

export function describeLoss(loss: Loss): string {
  switch (loss.code) {
    case 'water':
      return '文本无法表示水域，水域会变成普通地面。';
    case 'cost-under-marker':
      return '文本无法表示起点或目标所在格的代价，它会变成 1。';
    case 'kind-of-map':
      return '从这段文本看不出地图的种类，打开时需要自己选择。';
    case 'hexagons':
      return '从这段文本看不出格子是六边形，打开后需要把移动方式选为六边形。';
    case 'other-starts':
      return '文本只能容纳一个起点，其他起点已略去。';
    case 'other-goals':
      return '文本只能容纳一个目标，其他目标已略去。';
    case 'start-is-goal':
      return '文本无法把起点和目标放在同一格，该目标已略去。';
    case 'no-goal':
      return '地图没有目标，打开这段文本时会自动选一个。';
    case 'cells-as-nodes':
      return '每个可通行的格子成为一个节点，以它的 x 和 y 命名。';
    case 'start-and-goals':
      return '文本无法表示起点和目标。';
    case 'positions':
      return '文本无法表示节点的位置。';
    case 'estimates':
      return '文本无法表示节点的估计值（h）。';
    case 'parallel-edges':
      return '从一个节点到另一个节点有多条边时，只保留代价最低的一条。';
    case 'zero-costs':
      return '矩阵中 0 表示没有边，所以代价为 0 的边已略去。';
    case 'neighbour-order':
      return '邻居将按各列的顺序尝试。';
    case 'renamed':
      return `文本无法表示名称 ${quote(loss.name)}，它会变成 ${quote(loss.written)}。`;
    case 'too-large-to-open':
      return `文本超过 ${loss.limit / 2 ** 20} MB 的上限，无法再在这里打开。`;
  }
}
