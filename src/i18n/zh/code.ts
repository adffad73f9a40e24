import { distinctly, num } from '../numbers.ts';
import type { CodeWords } from '../words.ts';

export * from './tools.ts';

export const code: CodeWords = {
  title: '你的代码',
  openMap: '打开地图',
  language: '编程语言',
  languages: { python: 'Python', javascript: 'JavaScript', typescript: 'TypeScript' },
  aim: '应找到',
  aims: { any: '任意路径', moves: '最少步数', cost: '最小代价' },
  run: '运行',
  check: '检查',
  stop: '停止',
  tabs: {
    map: '地图',
    code: '代码',
    setup: '设置',
    variables: '变量',
    output: '输出',
    result: '结果',
  },
  editor: {
    label: '源代码',
    empty: '在这里编写或粘贴搜索程序。',
    keys: '在编辑器中输入或点击后，Tab 键用于缩进；先按 Esc 再按 Tab 可移出编辑器。点击行号或按 F9 可设置断点。',
    phrases: { 'Control character': '控制字符', 'Selection deleted': '已删除所选内容' },
  },
  call: {
    label: '调用',
    help: '帮助',
    about:
      '“调用”是运行你的程序的一个表达式。在你修改之前，它会根据函数的参数自动推测；清空后会重新推测。其中可以使用这些名字：',
    names: {
      'start, goal': '节点：在网络上是名字，在网格上是从 0 起算的（行, 列）。',
      graph: '字典的字典：节点、邻居、代价。在 JavaScript 中，格子是“行,列”形式的字符串。',
      grid: '逐行排列，0 是空地，1 是墙。如果你的代码会斜着走，请选择 8 方向。',
      'neighbours(node)': '一步可达的节点。',
      'edges(node)': '每个邻居，以及走到它的代价。',
      'h(node)': '从某个节点到终点的代价估计。',
    },
    results:
      '可以返回路径（正序或倒序）、代价、两者，或一张距离表。没有路径时，返回 None、null、空列表、−1 或无穷大。',
    limits: (most) =>
      `一次运行最多执行 ${num(most.steps)} 行、用时 ${most.seconds} 秒、占用 ${most.memoryBytes / 2 ** 20} MB、输出 ${num(most.output)} 个字符，地图最多 ${num(most.nodes)} 个节点。程序无法访问网络和本页面。`,
  },
  files: {
    open: '打开程序',
    opened: (name) => `已打开 ${name}。之前的程序在“我的程序”里。`,
    refused: (name) => `无法打开 ${name}。`,
    tooLong: (most) => `程序最多 ${num(most.sourceLength)} 个字符。`,
    unknownEnding: '文件名应以 .py、.js 或 .ts 结尾；从本页分享的文件以 .json 结尾。',
    notAProgram: '它不是从本页分享的程序。',
    newer: (version) => `它使用第 ${version} 版格式，需要更新的 Mazewise。`,
  },
  programs: {
    title: '我的程序',
    about: '每个程序连同地图，都会随输入保存在这个浏览器里。',
    blank: '新建程序',
    startOver: '重做这道练习',
    unnamed: '还没有函数的程序',
    damaged: '无法打开的存档',
    summary: (language, time, isOpen) =>
      `${language} · ${isOpen ? '当前打开' : new Date(time).toLocaleString('zh-CN', { dateStyle: 'medium', timeStyle: 'short' })}`,
  },
  share: {
    about: '链接里有代码、调用和地图。打开链接不会运行任何代码。',
    copied: '链接已复制。它会在这张地图上打开这个程序。',
    tooLong: '程序和地图太大，放不进链接。请改用文件分享。',
    asFile: '下载程序',
    withMap: '程序和地图（JSON）',
    source: '仅代码',
  },
  news: {
    'draft-back': '已恢复你在这道练习上的草稿。',
    'link-opened': '已打开链接。你自己的程序在“我的程序”里。',
    'map-opened': '已打开实验场的地图。',
    'other-tab': '另一个标签页也修改了这个程序。两份都保留在“我的程序”里。',
    'bad-link': '无法打开链接。',
    'bad-save': '无法打开你保存的程序。它原样保留在“我的程序”里。',
  },
  storage: {
    blocked: '浏览器禁止了存储，刷新后你的程序会丢失。',
    full: '浏览器的存储空间已满，最近的修改没有保存。',
    unsaved: '最近的修改没有保存。',
  },
  status: {
    idle: '“运行”会在这张地图上单步执行你的代码，“检查”会用许多地图来测试它。',
    stale: '代码或地图已改变，上次的运行已过时。请按“运行”。',
    fetching: '正在加载 Python，只需加载一次……',
    starting: '正在启动 Python……',
    running: '正在运行……',
    checking: '正在用许多地图检查……',
    stopped: '已停止。',
    'no-call': '还没有可运行的内容。请写一个函数，或在“调用”中写明如何运行。',
    unloaded: '无法加载运行代码所需的文件。请检查网络后重试。',
    broken: '本页面出了问题，与你的程序无关。请重试。',
  },
  unfit: {
    'no-goal': '调用需要终点，而这张地图没有。请在“更多工具”中添加。',
    'negative-cycle': '这张地图有负环，不存在代价最小的路径。',
    'negative-edge': '调用用到了 h，而在有负权边的地图上 h 并不可靠。',
    network: '调用用到了 grid，而这张地图是网络。请新建一张网格地图。',
    maze: '调用用到了 grid，它的墙占据整个格子，而这张地图是迷宫。',
    terrain: '调用用到了 grid，它只有墙和空地，而这张地图有地形。',
    'blocked-corner': '你的程序的起点或终点在这张地图上是墙。',
  },
  tooLarge: (most) => `单步运行程序的地图最多 ${num(most.nodes)} 个节点，例如 64×64。`,
  remedy: '调整地图',
  step: {
    before: (call) => `即将求值 ${call}。`,
    line: (line, changes) =>
      changes.length > 0
        ? `第 ${line} 行：${changes.join('；')}。`
        : `第 ${line} 行没有改变任何值。`,
    enters: (name) => `调用 ${name}`,
    leaves: (name) => `${name} 已返回`,
    becomes: (name, value) => `${name} 变为 ${value}`,
    onMap: (cell) => `，即 ${cell}`,
    holds: (name, size) => `${name} 现有 ${num(size)} 项`,
    changes: (name) => `${name} 有变化`,
    prints: (text) => `输出“${text}”`,
  },
  variables: {
    none: '这一步没有变量。',
    notRun: '按“运行”即可查看每一步的变量。',
    stack: '栈',
    roles: {
      frontier: '前沿',
      done: '已完成',
      current: '当前',
      next: '待查',
      g: 'g',
      parent: '父节点',
      path: '路径',
      none: '无角色',
    },
    roleOf: (name) => `${name} 的角色`,
  },
  output: { none: '到这一步还没有任何输出。' },
  failure: {
    at: (line) => (line ? `第 ${line} 行：` : '在调用中：'),
    syntax: (message) => `语法有误。${message}`,
    import: (module) => `这里没有 ${module}。Python 只有标准库，JavaScript 不能导入模块。`,
    input: '程序在等待输入，但这里没有输入。请通过调用传入地图。',
    limits: {
      steps: () => '程序执行的行数达到上限，已被停止。它可能陷入了死循环。',
      seconds: (most) => `程序运行达到 ${most.seconds} 秒的上限，已被停止。`,
      memoryBytes: (most) =>
        `程序占用的内存达到 ${most.memoryBytes / 2 ** 20} MB 的上限，已被停止。`,
      output: (most) => `程序的输出达到 ${num(most.output)} 个字符的上限，已被停止。`,
      reply: () => '程序的变量变化太多，无法记录。请换一张小一些的地图。',
      depth: (most) =>
        `程序的嵌套调用达到 ${num(most.depth)} 层的上限，已被停止。它的递归可能永不结束。`,
    },
  },
  answer: {
    none: '它返回了“没有路径”。',
    path: (moves, notes) =>
      `它返回了一条 ${num(moves)} 步的路径${notes.length > 0 ? `（${notes.join('，')}）` : ''}。`,
    reversed: '从终点倒序列出',
    asMoves: '以方向表示',
    leftOut: { start: '不含起点', goal: '不含终点' },
    withCost: (cost) => `附带数字 ${num(cost)}`,
    cost: (cost) => `它返回了 ${num(cost)}，按路径的代价理解。`,
    table: (size) => `它返回了到 ${num(size)} 个节点的距离表。`,
    parents: (size) => `它返回了 ${num(size)} 个节点的父节点。`,
    reached: (size) => `它返回了 ${num(size)} 个节点，按可到达的节点理解。`,
    exists: '它返回了“存在路径”。',
    unreadable: (value) => `它返回了 ${value}。`,
    right: '在这张地图上，这是正确的。',
    blind: '调用没有传入代价，所以每一步都按 1 计算。',
  },
  defect: {
    unreadable: '这无法理解为路径、代价或距离表。',
    missedPath: (to) => `但其实存在${to ? `通往 ${to} 的` : ''}路径。`,
    noSuchPath: (to) => `但其实不存在${to ? `通往 ${to} 的` : ''}路径。`,
    wrongEnd: { start: '但它不是从起点开始的。', goal: '但它没有在终点结束。' },
    badMove: (from, to) => `但从 ${from} 无法一步走到 ${to}。`,
    offMap: '地图之外',
    tooLong: (least) => `但只需 ${num(least)} 步。`,
    tooCostly: (found, least) => {
      const [theirs, best] = distinctly(found, least);
      return `但它的代价是 ${theirs}，而最小代价是 ${best}。`;
    },
    wrongCost: (node, said, right) => {
      const [theirs, truth] = distinctly(said, right);
      return `但它给出的到达 ${node} 的代价是 ${theirs}，正确的是 ${truth}。`;
    },
    repeats: (node, times) => `它把 ${node} 取出了 ${num(times)} 次，在更大的地图上工作量会失控。`,
  },
  rightPath: '正确的路径',
  finding: {
    offMap: (from, row, column) => `它从 ${from} 走出了地图，到了 (${row}, ${column})。`,
    intoWall: (from, to) => `它从 ${from} 走进了 ${to} 处的墙。`,
    noSuchMove: (from, to) => `它从 ${from} 走到 ${to}，但没有这样的一步。`,
    repeat: (node) => `它再次扩展 ${node}，而这条路并不更便宜。`,
    takenTooSoon: (node, cost, least) =>
      `它以代价 ${cost} 取出 ${node}，但到那里有代价为 ${least} 的路。`,
    goalTooSoon: (from, cost, least) =>
      `它从 ${from} 以代价 ${cost} 接受了终点，而代价为 ${least} 的路还在等待。`,
    wrongG: (node, said, cost) => `它把 ${node} 的 g 记为 ${said}，而来路的代价是 ${cost}。`,
    highH: (node, h, exact) => `它对 ${node} 的 h 是 ${h}，而到终点只需 ${exact}。`,
    cheaperIgnored: (from, node, cost, kept) =>
      `经过 ${from} 到 ${node} 只需 ${cost}，但它保留了代价为 ${kept} 的路。`,
  },
  mistakes: {
    'stop-when-queued': '它一看到终点就停下，而不是等终点离开前沿。',
    'add-h-into-g': '它把 h 加进了 g，估计值越积越多。',
    'squared-distance': '它的 h 是距离的平方，估计过高。',
    overestimate: '它的 h 估计过高。',
    'mark-late': '它等节点离开前沿才做标记，于是扩展了每个副本。',
    'closed-check': '它对关闭列表的检查不起作用。',
    'no-marking': '它没有记录到过哪里。',
    'stack-for-queue': '它取出最新的节点，而应当取出最早的。',
    'ignore-costs': '它数的是步数，而应当累加代价。',
    'h-alone': '它只按 h 排列前沿，成了贪心搜索。',
    'never-improve': '它忽略了通往等待中节点的更便宜的路。',
    'never-reopen': '它忽略了通往已完成节点的更便宜的路。',
    'wrap-round': '它从一侧边界出去，又从对侧绕了回来。',
  },
  verdict: {
    none: '“检查”会用边界情况、陷阱和由小到大的随机地图来测试你的代码。',
    stale: '上次检查之后，代码或目标已改变。请按“检查”。',
    passed: (maps) => `通过了全部 ${num(maps)} 张地图。`,
    noProof: '这是有力的证据，但不是证明：它仍可能在别的地图上出错。',
    failed: (maps) => `在第 ${num(maps)} 张地图上出错。`,
    shown: '这就是出错的地图，已尽量缩小。撤销即可回到你的地图。',
    show: '再次显示那张地图',
    jump: '跳到出错的那一步',
    lesson: '阅读关于这个错误的讲解',
    solved: '这道练习完成了。',
    unsaved: '这道练习完成了，但浏览器没能保存进度。',
    otherAim: (aim) => `要完成这道练习，须在“应找到”为“${aim}”时通过检查。`,
    back: '返回课程',
  },
};
