import { ALGORITHMS, GENERATORS } from '../catalogue.ts';
import { badField } from '../field-faults.ts';
import {
  checkFields,
  choiceOf,
  FLAG,
  flawMessage,
  listOf,
  numberIn,
  objectOf,
  TEXT,
  wholeIn,
  wrongType,
} from '../fields.ts';
import { InputError } from '../input-error.ts';
import { LIMITS } from '../limits.ts';
import { isNeighbourOrder } from '../maps/cell-graph.ts';
import { MOVES } from '../maps/graph.ts';
import { gridFrom } from '../maps/grid/read-fields.ts';
import { withStarts } from '../maps/kind.ts';
import {
  type AnyMap,
  findNode,
  type KindName,
  type MapOfKind,
  nodeCount,
  type Problem,
} from '../maps/map.ts';
import { mazeFrom } from '../maps/maze/read-fields.ts';
import { networkFrom } from '../maps/network/read-fields.ts';
import { mapIncluding } from '../maps/space/partial.ts';
import {
  DEEPEST_LIMIT,
  DEFAULT_SETTINGS,
  DIAGONAL_COSTS,
  GOAL_TESTS,
  REPEAT_RULES,
  RULE_NAMES,
  TIE_RULES,
} from '../search/settings.ts';
import {
  FORMAT,
  LABELS,
  LAYERS,
  LONGEST_HEURISTIC,
  type MapDocument,
  MOST_RUNS,
  VERSION,
} from './document.ts';
import { parseJson } from './parse-json.ts';
import * as v from 'valibot';

const RUN = objectOf({
  algorithm: v.lazy(() => choiceOf(ALGORITHMS.map(({ name }) => name))),
  moves: choiceOf(MOVES),
  order: v.pipe(
    TEXT,
    v.maxLength('alphabetical'.length, wrongType('order')),
    v.check(isNeighbourOrder, wrongType('order')),
  ),
  heuristic: v.pipe(
    TEXT,
    v.maxLength(LONGEST_HEURISTIC, flawMessage({ kind: 'too-long', limit: LONGEST_HEURISTIC })),
  ),
  weight: numberIn(0, LIMITS.weight),
  ties: choiceOf(TIE_RULES),
  reopen: FLAG,
  rules: v.optional(choiceOf(RULE_NAMES)),
  repeats: v.optional(choiceOf(REPEAT_RULES)),
  goalTest: v.optional(choiceOf(GOAL_TESTS)),
  cutCorners: v.optional(FLAG),
  diagonalCost: v.optional(choiceOf(DIAGONAL_COSTS)),
  smooth: v.optional(FLAG),
  nearest: v.optional(FLAG),
  depthLimit: v.optional(wholeIn(0, DEEPEST_LIMIT)),
});

const POSITION = v.custom<number | 'end'>(
  (value) => value === 'end' || (Number.isSafeInteger(value) && (value as number) >= 0),
  flawMessage({ kind: 'not-a-position' }),
);

/** Not part of a `MapKind`, which every lesson loads, since only links and files need them. */
export const MAP_READERS = { grid: gridFrom, maze: mazeFrom, network: networkFrom } as {
  [Name in KindName]: (fields: unknown) => MapOfKind<Name>;
};
const KIND = v.lazy(() => choiceOf(Object.keys(MAP_READERS) as KindName[]));

/** A set-up file. What its map, start and goals may be depends on the kind of map. */
const FILE = objectOf({
  format: v.literal(FORMAT),
  version: choiceOf([1, 2]),
  map: v.custom<{ kind?: unknown }>((map) => map instanceof Object, wrongType('object')),
  start: v.unknown(),
  otherStarts: v.optional(listOf(v.unknown(), 0, LIMITS.side ** 2)),
  goals: listOf(v.unknown(), 0, LIMITS.side ** 2),
  runs: listOf(RUN, 1, MOST_RUNS),
  maze: objectOf({
    generator: choiceOf(GENERATORS.map(({ name }) => name)),
    seed: wholeIn(0, LIMITS.seed),
    loops: numberIn(0, 1),
  }),
  view: objectOf({
    position: POSITION,
    labels: choiceOf(LABELS),
    layer: choiceOf(LAYERS),
    run: v.optional(wholeIn(0, MOST_RUNS - 1)),
  }),
});

/** Whether a text means to be a set-up file, though it may be a broken one. A node may be called runs. */
export function looksLikeDocument(text: string): boolean {
  return new RegExp(`"format"\\s*:\\s*"${FORMAT}"|"runs"\\s*:\\s*\\[(?!\\s*["\\d[])`).test(text);
}

/** Opens the text of a set-up file. Throws InputError unless the engine can run what it holds. */
export function readDocument(text: string): MapDocument {
  if (text.length > LIMITS.fileBytes) {
    throw new InputError({ code: 'file-too-large', limit: LIMITS.fileBytes });
  }
  // A byte order mark may come first, and DOS ended its files with Ctrl-Z.
  const json = parseJson(
    text.slice(text.startsWith('\ufeff') ? 1 : 0, text.endsWith('\x1a') ? -1 : undefined),
  );
  checkVersion(json);
  const { map: mapFields, runs: runFields, maze, view, ...ends } = checkFields(FILE, json);
  const map = MAP_READERS[checkFields(KIND, mapFields.kind, 'map.kind')](mapFields);
  const problem = problemOn(map, ends);
  const runs = runFields.map(({ algorithm, ...settings }, i) => {
    if (map.kind !== 'maze' && GENERATORS.some(({ name }) => name === algorithm)) {
      throw badField(`runs[${i}].algorithm`, { kind: 'needs-maze' });
    }
    return { algorithm, settings: { ...DEFAULT_SETTINGS, ...settings } };
  });
  const position = view.position === 'end' ? Infinity : view.position;
  return { setup: { problem, runs, maze }, view: { ...view, position } };
}

/** Comes before all else, since a newer file may differ in any way. */
function checkVersion(json: unknown): void {
  const { format, version } = Object(json) as Record<string, unknown>;
  if (format !== FORMAT) throw new InputError({ code: 'not-a-document' });
  if (typeof version === 'number' && version > VERSION) {
    throw new InputError({ code: 'newer-document', version });
  }
}

function problemOn(
  given: AnyMap,
  ends: { start: unknown; otherStarts?: unknown[]; goals: unknown[] },
): Problem {
  const map = mapIncluding(given, [ends.start, ...(ends.otherStarts ?? []), ...ends.goals]);
  const find = (place: unknown, path: string): number => {
    const found = findNode(map, place);
    if (typeof found !== 'number') throw badField(path, found);
    return found;
  };
  const findEach = (field: 'otherStarts' | 'goals', taken?: number): number[] => {
    const isTaken = new Uint8Array(nodeCount(map));
    return (ends[field] ?? []).map((place, i) => {
      const node = find(place, `${field}[${i}]`);
      if (isTaken[node] || node === taken) throw badField(`${field}[${i}]`, { kind: 'repeated' });
      isTaken[node] = 1;
      return node;
    });
  };
  const start = find(ends.start, 'start');
  return withStarts({ map, goals: findEach('goals') }, [start, ...findEach('otherStarts', start)]);
}
