import type { Moment } from '../engine/moment.ts';
import type { aStar } from '../engine/search/a-star.ts';
import type { bfs } from '../engine/search/bfs.ts';
import type { dfs } from '../engine/search/dfs.ts';
import type { dijkstra } from '../engine/search/dijkstra.ts';
import type { greedy } from '../engine/search/greedy.ts';
import type { EntryLine } from '../engine/search/repeats.ts';
import { CASES, TOPIC_CASES } from './step-cases.ts';
import { factsOf, type StepFacts } from './step-facts.ts';
import type { TopicWords } from './topic-words.ts';

export type Sentence = (facts: StepFacts) => string;

/** One sentence, or one for each case. */
type Wording = Sentence | Readonly<Record<string, Sentence>>;

/** An algorithm's title and narration in one language. */
export interface AlgorithmWords<Lines = Readonly<Record<string, Wording>>> {
  readonly title: string;
  readonly lines: Lines;
  /** For a search that has the rules `skip` and `allow`: the lines that differ under those. */
  readonly entryLines?: Partial<Record<EntryLine, Wording>>;
}

/** Whose lines each of the core's algorithms has. */
interface Listings {
  dfs: typeof dfs;
  bfs: typeof bfs;
  dijkstra: typeof dijkstra;
  greedy: typeof greedy;
  'a-star': typeof aStar;
}

type Cases = typeof CASES;

/** Every line of an algorithm, and every case of each. A test with no cases may have yes and no. */
export type LinesOf<Listed extends { pseudocode(...given: never[]): object }, Choices = object> = {
  readonly [Line in keyof ReturnType<Listed['pseudocode']>]: Choices extends Record<
    Line,
    (moment: Moment) => infer Case extends string
  >
    ? Readonly<Record<Case, Sentence>>
    : Sentence | { readonly yes: Sentence; readonly no: Sentence };
};

export type Lines<Name extends keyof Listings> = LinesOf<Listings[Name], Cases[Name]>;

/** What a language must give. */
export type Narration = { readonly [Name in keyof Listings]: AlgorithmWords<Lines<Name>> };

/** The sentence for a step. `nameOf` stands in for the map's own names for its nodes. */
export function narrate(
  words: {
    readonly algorithms: Readonly<Record<string, AlgorithmWords>>;
    readonly topics: TopicWords;
  },
  moment: Moment,
  nameOf?: (node: number) => string,
): string {
  const { unsmoothed, nearest } = moment.recording.solution ?? {};
  if (moment.isLast && (unsmoothed || nearest))
    return words.topics.anyAngle.ending(factsOf(moment, nameOf));
  const { lines, entryLines } = words.algorithms[moment.recording.algorithm];
  const hasEntries = moment.recording.trace.frontiers.at(0)?.entries !== undefined;
  const wording = (hasEntries && entryLines?.[moment.line as EntryLine]) || lines[moment.line];
  const sentence = typeof wording === 'function' ? wording : wording[caseOf(moment)];
  return sentence(factsOf(moment, nameOf));
}

function caseOf(moment: Moment): string {
  const cases = { ...CASES, ...TOPIC_CASES } as typeof TOPIC_CASES;
  return (
    cases[moment.recording.algorithm]?.[moment.line]?.(moment) ?? (moment.holds ? 'yes' : 'no')
  );
}
