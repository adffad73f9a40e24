// Every sentence is written once, in Mazewise's terms. A course's terms are put in afterwards.
import { rememberLatest } from '../engine/remember.ts';
import type { RuleName } from '../engine/search/settings.ts';

type Vocabulary = Readonly<Record<string, string>>;
export type CourseTerms = Partial<Record<RuleName, ReadonlyMap<string, string>>>;

/** Pseudocode has these in every language. A translation adds its own as `courseTerms`. */
const VOCABULARIES: Partial<Record<RuleName, Vocabulary>> = {
  cs188: { frontier: 'fringe', frontiers: 'fringes', Frontier: 'Fringe' },
  aima: { cameFrom: 'parent' },
  clrs: { g: 'd', newG: 'newD', cameFrom: 'π' },
};

/** Follows a term that is really the reader's own text, such as a node called g. */
const KEEP = '\ue000';

function replaceTerms(
  text: string,
  vocabulary: Vocabulary,
  by = (term: string): string => vocabulary[term],
): string {
  // Only a term in Latin letters has spaces round it.
  const terms = Object.keys(vocabulary).map((term) => (/\w/.test(term) ? `\\b${term}\\b` : term));
  return text.replace(new RegExp(`(?:${terms.join('|')})(?!${KEEP})`, 'g'), by);
}

/** One of Mazewise's own phrases or variables, in a course's terms. It must hold no node's name. */
export function inTermsOf(rules: RuleName | undefined, text: string): string {
  const vocabulary = rules && VOCABULARIES[rules];
  return vocabulary ? replaceTerms(text, vocabulary) : text;
}

const reworded = rememberLatest<object, object>();

/** A module of words, or any group of them, in a course's terms. Nodes keep their names. */
export function wordsUnder<Group extends object>(words: Group, rules: RuleName | undefined): Group {
  if (!rules || !VOCABULARIES[rules]) return words;
  const { courseTerms } = words as { courseTerms?: CourseTerms };
  const vocabulary = { ...VOCABULARIES[rules], ...Object.fromEntries(courseTerms?.[rules] ?? []) };
  return reworded(words, rules, () => reword({ ...words }, vocabulary) as object) as Group;
}

function reword(words: unknown, vocabulary: Vocabulary): unknown {
  if (typeof words === 'string') return replaceTerms(words, vocabulary);
  if (typeof words === 'function') return rewordSentence(words as Sentence, vocabulary);
  if (Array.isArray(words)) return words.map((each) => reword(each, vocabulary));
  // Phrases of pseudocode. One that has no translation needs the terms too.
  if (words instanceof Map)
    return { get: (text: string) => reword(words.get(text) ?? text, vocabulary) };
  // A set holds words that the reader may write, and none that are shown.
  if (typeof words !== 'object' || words === null || words instanceof Set) return words;
  return rewordGroup(words as Record<string, unknown>, vocabulary);
}

/** A fault quotes the reader's file, and the comments belong to code that keeps its own names. */
const KEPT = /^(describe[A-Z]|comments$|courseTerms$)/;

/** Rewords each member as it is first read, since a topic adds its words whenever it loads. */
function rewordGroup(group: Record<string, unknown>, vocabulary: Vocabulary): object {
  const known = new Map<unknown, unknown>();
  return new Proxy(group, {
    get(_, key: string) {
      const member = group[key];
      if (!Object.hasOwn(group, key) || KEPT.test(String(key))) return member;
      if (!known.has(member)) known.set(member, reword(member, vocabulary));
      return known.get(member);
    },
  });
}

type Sentence = (...facts: unknown[]) => unknown;

function rewordSentence(sentence: Sentence, vocabulary: Vocabulary): Sentence {
  return (...facts) => {
    const plain = sentence(...facts);
    if (typeof plain !== 'string' || replaceTerms(plain, vocabulary) === plain) return plain;
    const marked = String(sentence(...facts.map((fact) => markNames(fact, vocabulary))));
    // If marking changed the sentence, what was marked was one of its cases, and no name.
    const text = marked.replaceAll(KEEP, '') === plain ? marked : plain;
    return replaceTerms(text, vocabulary).replaceAll(KEEP, '');
  };
}

/** Marks the terms in what a sentence is given. Sums such as "g + h = 7", and a `rule`, are ours. */
function markNames(fact: unknown, vocabulary: Vocabulary): unknown {
  if (typeof fact === 'string')
    return /^g [=+] /.test(fact) ? fact : replaceTerms(fact, vocabulary, (term) => term + KEEP);
  if (!Array.isArray(fact) && !(fact && Object.getPrototypeOf(fact) === Object.prototype))
    return fact;
  return new Proxy(fact as Record<string | symbol, unknown>, {
    get: (all, key) => (key === 'rule' ? all[key] : markNames(all[key], vocabulary)),
  });
}
