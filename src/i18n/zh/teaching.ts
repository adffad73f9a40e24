// Embedding, presenting and exporting a figure, and worksheets.
import { num } from '../numbers.ts';
import type { ToolWords } from '../words.ts';

export const teach: ToolWords['teach'] = {
  notReady: '还没有可嵌入或导出的运行结果。请等待运行结束，或先改正设置。',
  range: {
    title: '要嵌入或导出的步骤',
    from: '起始步骤',
    to: '结束步骤',
    backwards: '起始步骤必须在结束步骤之前。',
  },
  present: {
    keys: '用翻页笔或 Page Down、Page Up 键前进和后退，按 Esc 键退出。',
    keysUnstepped: '按 Esc 键退出。',
    start: '全屏演示',
    controls: '全部控件',
    leave: '退出演示',
  },
  embed: {
    title: '嵌入',
    help: '把这段代码粘贴到网页或课程平台中，即可显示本次运行的当前状态。',
    helpAlone: '把这段代码粘贴到网页或课程平台中，即可显示此图的初始状态。',
    snippet: '用于嵌入的 HTML',
    copy: '复制 HTML',
    preview: '预览',
    copied: '已复制。',
    copyByHand: '浏览器不允许自动复制。代码已选中，请手动复制。',
    tooLong: '这张地图太大，网址容纳不下。请改用设置文件分享。',
    frameTitle: (subject) => `Mazewise：${subject}`,
  },
  gif: {
    title: 'GIF 动图',
    help: (frames) => `可插入幻灯片：共 ${num(frames)} 帧，最后一帧会稍作停留。`,
    make: '下载 GIF',
    making: '正在生成 GIF……',
    cancel: '取消',
    cancelled: '已取消。',
    saved: (name) => `已保存 ${name}。`,
    slow: '每帧一秒',
    step: (step) => `第 ${num(step)} 步`,
    expansions: (expansions) => `已扩展 ${num(expansions)}`,
    cost: (cost) => `代价 ${num(cost)}`,
  },
  page: {
    title: '嵌入的图',
    description: '可逐步执行的搜索过程，供嵌入其他网页。',
    needsScript: '此图需要启用 JavaScript。',
    opening: '正在打开……',
    empty: '这个网址没有指定要显示的图。请点击任意一幅图下方的“用于教学”获取网址。',
    refused: '无法打开此图。',
    badRange: (written) =>
      `“${written}”不是有效的步骤范围。请先写起始步骤，再写结束步骤，例如 steps=10-40。`,
    toPlayground: '在 Mazewise 实验场中打开',
    toLesson: '在 Mazewise 阅读本课',
    toSite: '前往 Mazewise',
  },
};
