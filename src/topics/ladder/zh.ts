import { num } from '../../i18n/numbers.ts';
import { quote } from '../../i18n/quote.ts';
import { ui } from '../../i18n/zh/figures.ts';
import { kinds, topics } from '../../i18n/zh/topics.ts';
import '../state-space/zh.ts';
import './faults-zh.ts';

topics.ladder = {
  title: '单词阶梯',
  setUp: '单词',
  from: '从',
  to: '到',
  list: '词表',
  lists: { common: '常用英文单词', own: '我自己的词' },
  own: '你的词表',
  howToList: '在此粘贴词语，用空格、逗号或换行分隔。',
  credit: (words) => `共 ${num(words)} 个三字母和四字母的单词，取自 Kevin Atkinson 的 SCOWL。`,
  read: (words) => `共 ${num(words)} 个词。`,
  skipped: (items, first) => `有 ${num(items)} 项不是词语，已略去，例如 ${quote(first)}。`,
};
ui.settings.presets.letters = '不同的字母数';
kinds.ladder = {
  label: ({ words }) => `单词阶梯，共 ${num(words.length)} 个词。`,
  summary: ({ words }) => `${num(words.length)} 个词的单词阶梯`,
  formulaHelp: () => '可用 letters、exact、abs、min、max、sqrt、a ? b : c……',
};
