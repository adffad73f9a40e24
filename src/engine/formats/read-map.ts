import { faultIn, InputError } from '../input-error.ts';
import { laidOutFor } from '../maps/map.ts';
import { adjacency, hasFromToCorner, readFromToMatrix } from './adjacency.ts';
import { characterGrid } from './character-grid.ts';
import { looksLikeDrawing, readDrawing } from './drawing.ts';
import { edgeList, looseEdgeList } from './edge-list.ts';
import { edgeRows } from './edge-rows.ts';
import { edgeTable } from './edge-table.ts';
import { withEndpoints } from './endpoints.ts';
import { splitEstimates } from './estimate-lines.ts';
import type { FormatName } from './faults.ts';
import { literalReadings } from './literal-readings.ts';
import { codeIn } from './literal.ts';
import { looksLikeMovingAi, readMovingAi } from './moving-ai.ts';
import { readNamed } from './named/index.ts';
import { refuseUnreadBytes } from './named/unread.ts';
import { markedNeighbours, neighbourRows } from './neighbours.ts';
import { settled, withEstimates } from './network-rules.ts';
import { type ReadOptions, type Shape, SHAPES } from './options.ts';
import { isPacman, readPacman } from './pacman.ts';
import { readPicture } from './pictures/read-picture.ts';
import {
  type Candidate,
  type Draft,
  FITS,
  type Notice,
  noting,
  offering,
  type Reading,
} from './reading.ts';
import { looksLikeScenarios } from './scenarios.ts';
import { tableOf } from './table.ts';
import { type Line, MOST_TITLE_LINES, readLines, SAMPLE_LINES, uncommented } from './text.ts';
import { valueGrid } from './value-grid.ts';
import { most } from './values.ts';

/** Reads a map in any format, which it tells from the content. Throws InputError if it cannot. */
export function readMap(source: string | Uint8Array, options: ReadOptions = {}): Reading {
  refuseUnreadBytes(source);
  const picture = readPicture(source, options);
  if (picture) return picture;
  const { lines, notices } = readLines(source, options.encoding);
  return offering({ isEncodingGuessed: notices.length > 0 }, () => {
    const { format, draft: given } =
      readNamed(lines, options) ?? readSigned(lines, options) ?? readLikeliest(lines, options);
    const draft = settled(given, options);
    const { problem, notices: chosen } = withEndpoints(draft);
    return {
      format,
      problem: given.moves ? { ...problem, map: laidOutFor(problem.map, given.moves) } : problem,
      moves: given.moves ?? (format === 'moving-ai' ? 8 : 4),
      notices: [...notices, ...draft.notices, ...chosen],
      shape: draft.shape,
      choices: draft.choices ?? {},
    };
  });
}

interface Read {
  readonly format: FormatName;
  readonly draft: Draft;
}

/** The formats that one of the first lines gives away, however damaged the rest is. */
function readSigned(lines: readonly Line[], options: ReadOptions): Read | undefined {
  const head = lines.slice(0, MOST_TITLE_LINES + 1);
  if (head.some(looksLikeMovingAi))
    return { format: 'moving-ai', draft: readMovingAi(lines, options) };
  if (head.some(looksLikeDrawing)) return { format: 'drawing', draft: readDrawing(lines) };
  if (hasFromToCorner(lines)) return { format: 'matrix', draft: readFromToMatrix(lines, options) };
  const version = head.find(looksLikeScenarios);
  if (version) throw new InputError({ code: 'scenarios-not-map', line: version.number });
  return isPacman(lines) ? { format: 'pacman', draft: readPacman(lines, options) } : undefined;
}

/** Text that gives values of h is a network, whose shape shows once they are set aside. */
function textReadings(lines: readonly Line[], options: ReadOptions): Candidate[] {
  const { rest, estimates } = splitEstimates(lines);
  if (estimates.length === 0 || rest.length === 0) return shapesOf(lines, options);
  return shapesOf(rest, options)
    .filter(({ shape }) => shape !== 'grid')
    .map((each) => ({ ...each, read: () => withEstimates(each.read(), estimates) }));
}

/** Every reading of plain text, in the order that docs/formats.md gives. */
function shapesOf(lines: readonly Line[], options: ReadOptions): Candidate[] {
  const table = tableOf(lines);
  return [
    edgeTable(lines),
    markedNeighbours(lines, options),
    adjacency(table, options),
    edgeRows(table),
    neighbourRows(lines, options),
    valueGrid(table, options),
    edgeList(lines, options),
    characterGrid(lines, options),
    looseEdgeList(lines),
  ];
}

/** Topics' readings. A likely one is used where the usual reading fails, and is otherwise offered. */
export const LAST_READINGS: ((lines: readonly Line[]) => Candidate)[] = [];

/** Uses the first likely reading, or the best of the shape asked for, and offers the others. */
function readLikeliest(lines: readonly Line[], options: ReadOptions): Read {
  const ofLines = (some: readonly Line[]): Candidate[] => textReadings(some, options);
  const code = codeIn(lines);
  const usual = code ? literalReadings(code, options, ofLines) : ofLines(lines);
  const last = LAST_READINGS.map((reading) => reading(lines));
  const all = [...usual, ...last];
  const ranked = FITS.flatMap((fit) => all.filter((candidate) => candidate.fit === fit));
  const bestAs = (shape: Shape): Candidate | undefined =>
    ranked.find((each) => each.shape === shape);
  const isReadable = ({ read }: Candidate): boolean => !faultIn(read);

  const { as } = options;
  const [first, fallback] = [usual, last].map((some) => some.find(({ fit }) => fit === 'likely'));
  const likeliest = (): Candidate | undefined =>
    fallback && !(first && isReadable(first)) ? fallback : first;
  const chosen = as ? bestAs(as) : likeliest();
  const shapes = SHAPES.filter((shape) => {
    const best = bestAs(shape);
    return best && shape !== chosen?.shape && best.fit !== 'unlikely' && isReadable(best);
  });
  const draft = offering(shapes.length > 0 ? { shapes } : {}, () => {
    if (chosen && chosen.fit !== 'unlikely') return chosen.read();
    if (!as) throw whyUnread(lines);
    const forced = ranked.find((each) => each.shape === as && isReadable(each));
    if (forced) return forced.read();
    // Saying what the symbols mean may yet make a grid of it.
    const { choices } = (chosen && faultIn(chosen.read)) ?? {};
    throw new InputError({ code: 'does-not-fit', shape: as, choices });
  });
  const { format, shape } = chosen as Candidate;
  return { format, draft: { ...noting(as ? [] : noticeOfRival(format, draft), draft), shape } };
}

/** Rows of three numbers are as good a matrix as a list of edges. */
function noticeOfRival(format: FormatName, { map, choices, notices }: Draft): Notice[] {
  const isOffered = (shape: Shape): boolean => choices?.shapes?.includes(shape) ?? false;
  if (format === 'edge-list' && isOffered('grid'))
    return [{ code: 'matrix-or-edges', chosen: 'edges' }];
  const hasCosts = !notices.some(({ code }) => code === 'binary-matrix');
  const isRival = format === 'matrix' && hasCosts && map.kind === 'grid' && isOffered('edges');
  return isRival ? [{ code: 'matrix-or-edges', chosen: 'matrix' }] : [];
}

function whyUnread(lines: readonly Line[]): InputError {
  const content = uncommented(lines).slice(0, SAMPLE_LINES);
  if (content.length === 0) return new InputError({ code: 'empty-file' });
  const isTable = most(content, ({ text }) => /[,;]/.test(text));
  return new InputError({
    code: isTable ? 'no-header' : 'unknown-format',
    line: content[0].number,
  });
}
