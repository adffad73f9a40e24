import type { PictureFaults, PictureNotice } from '../../engine/formats/pictures/faults.ts';
import type { TiledFaults, TiledNotice } from '../../engine/formats/tiled/faults.ts';
import type { Causes } from '../../engine/input-error.ts';
import { num } from '../numbers.ts';
import { quote } from '../quote.ts';

const FLAWS = {
  header: '文件头无法识别',
  'cut-short': '像素数据不完整',
  'too-much': '解压后超过了文件头声明的大小',
  data: '像素数据无法解压',
};

const LAYER_FLAWS = {
  'cut-short': '的图块少于其尺寸所需',
  'too-much': '的图块多于其尺寸所需',
  data: '含有图块编号以外的内容',
};

export const PICTURE_CAUSES: Causes<PictureFaults & TiledFaults> = {
  'picture-too-large': ({ width, height, limit, side }) =>
    `图片为 ${width}×${height} 像素，上限是 ${limit / 1e4} 万像素，且每边不超过 ${num(side)}。请缩小或裁剪。`,
  'damaged-picture': ({ name, flaw }) =>
    `这张 ${name} 图片已损坏：${FLAWS[flaw]}。请重新保存或导出。`,
  'unread-picture': ({ name }) =>
    `${name} 图片只能在实验场中由支持它的浏览器读取。请在那里打开，或另存为 PNG。`,
  'undecoded-picture': ({ name }) => `此浏览器无法解码这张 ${name} 图片。请另存为 PNG。`,
  'blank-picture': ({ threshold }) =>
    `阈值为 ${threshold} 时，整张图片都是墙。请调整阈值，或互换深色和浅色。`,

  'bad-tiled': () => '这份 Tiled 地图已损坏或不完整。请在 Tiled 中重新保存。',
  'tiled-orientation': ({ orientation }) =>
    `这份 Tiled 地图的方向是 ${quote(orientation)}。只能读取正交和等距地图，以及交错轴为 Y、交错索引为奇数的六边形地图。`,
  'tiled-compression': ({ compression }) =>
    `图块使用 ${quote(compression)} 压缩。请在 Tiled 的地图属性中，把图块层格式改为 CSV、zlib 或 gzip。`,
  'no-tile-layer': () => '这份 Tiled 地图没有图块层。请把墙画在图块层上。',
  'unknown-layer': ({ name }) => `没有名为 ${quote(name)} 的图块层。`,
  'damaged-layer': ({ name, flaw }) => `图层 ${quote(name)} ${LAYER_FLAWS[flaw]}。`,
  'full-layer': ({ name }) =>
    `图层 ${quote(name)} 的每一格都是墙。请选择其他图层，或指明哪些图块是空地。`,
  'too-many-tiles': ({ limit }) =>
    `各图层的图块总数超过 ${num(limit)} 个的上限。请另存一份图层较少的副本。`,
};

const FINDINGS: Record<PictureNotice['found'], string> = {
  doors: '路径连接外墙上的缺口。',
  marks: '彩色标记已作为起点或目标。',
  occupancy: 'ROS 中表示未知区域的灰色已读作墙。',
  'no-cells': '图片中没有找到整齐的行列，因此把它切成了小方格。',
};

export function describePictureNotice(notice: PictureNotice | TiledNotice): string {
  if (notice.code === 'picture') return FINDINGS[notice.found];
  const { found, name } = notice;
  return found === 'layer'
    ? `墙读取自图层 ${quote(name)}。`
    : `对象 ${quote(name)} 在墙上或地图之外，已忽略。`;
}
