import type { Causes } from '../../engine/input-error.ts';
import { num } from '../../i18n/numbers.ts';
import { quote } from '../../i18n/quote.ts';
import { topicCauses } from '../../i18n/zh/faults.ts';
import type { LadderFaults } from './faults.ts';

const ENDS = { start: '起始词', goal: '目标词' };

Object.assign(topicCauses, {
  'ladder-no-words': () => '词表里没有词。请用空格、逗号或换行把词隔开。',
  'ladder-not-a-word': ({ path, limit }) =>
    `字段 ${path} 须是一个词，最多 ${limit} 个字母、文字或数字。`,
  'ladder-too-many-words': ({ limit }) =>
    `词表超过了 ${num(limit)} 个词的上限。请只保留与起始词等长的词。`,
  'ladder-too-many-moves': ({ limit }) =>
    `只差一个字符的词超过了 ${num(limit)} 对的上限。请减少词的数量，或使用更长的词。`,
  'ladder-needs-ends': () => '词梯需要一个起始词和一个目标词。',
  'ladder-unknown-word': ({ end, word, isCommon }) =>
    isCommon
      ? `${ENDS[end]} ${quote(word)} 不在内置词表中，它只收录三、四个字母的常用英文单词。请换一个词，或使用你自己的词表。`
      : `${ENDS[end]} ${quote(word)} 不在词表中。请把它加进去，或换一个词。`,
  'ladder-lengths': ({ start, goal, startLength, goalLength }) =>
    `${quote(start)} 有 ${startLength} 个字符，而 ${quote(goal)} 有 ${goalLength} 个。每一步只能替换一个字符，请选择两个等长的词。`,
} satisfies Causes<LadderFaults>);
