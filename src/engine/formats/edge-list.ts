// A statement a line: `A B 3`, `A -> B 3`, `node A 120 80 h=4`, `start A` or `goal B`.
import { InputError, type Place } from '../input-error.ts';
import { LIMITS } from '../limits.ts';
import { rowTest } from './character-grid.ts';
import { NetworkBuilder, nodeNamed } from './network-builder.ts';
import { withEstimates, type Estimate, LARGEST_MEASURE } from './network-rules.ts';
import { isNumber, readNumberWithin } from './number.ts';
import type { ReadOptions } from './options.ts';
import { type Candidate, type Draft, type Notice, noting } from './reading.ts';
import { type Line, placeIn, SAMPLE_LENGTH, SAMPLE_LINES, skipTitle, uncommented } from './text.ts';
import { most } from './values.ts';

type Statement = 'edge' | 'node' | 'start' | 'goal';

const ESTIMATE = /^h\s*=\s*/i;
/** What NetworkX writes after an edge. */
const ATTRIBUTES = /\s\{(?:['"][^{}]{0,1000})?\}$/;
const WEIGHT = /['"](?:weight|cost|distance|length)['"]:\s?([^\s,}]+)/;

/** Whether a line is a statement, allowing for a few mistakes. */
export function isStatement(line: Line): boolean {
  const words = wordsOf(line);
  if (words.some(({ kind }) => kind === 'one-way')) return true;
  if (statementOf(words) !== 'edge') return words.length > 1;
  const rest = words.filter((word) => !isArrow(word));
  const isDashed = words.length === 4 && isArrow(words[1]);
  return (words.length === 3 || isDashed) && /^[-−–+]?[.,]?\p{Nd}/u.test(rest[2]?.text ?? '');
}

/** A # begins both a comment and a wall, so statements must outnumber rows of cells. */
export function edgeList(lines: readonly Line[], options: ReadOptions): Candidate {
  const isRow = rowTest(lines, options);
  const content = uncommented(lines).slice(0, SAMPLE_LINES);
  const statements = content.filter(
    (line) =>
      isStatement(line) &&
      !/^[#.\dSG\s]*(\.(?!\d)|.#)[#.\dSG\s]*$/i.test(line.text.slice(0, SAMPLE_LENGTH)),
  );
  const rows = (statements.length > 1 ? content : lines.slice(0, SAMPLE_LINES)).filter(
    // A rule of hashes or a stray digit proves nothing.
    (line) => !statements.includes(line) && isRow(line) && !/^(#+|\d)$/.test(line.text),
  );
  return candidate(lines, statements.length > rows.length && !most(statements, beginsList));
}

/** Words that nothing else has claimed: edges without costs, or too damaged to be known. */
export function looseEdgeList(lines: readonly Line[]): Candidate {
  const content = uncommented(lines).slice(0, SAMPLE_LINES);
  const isWords = ({ text }: Line): boolean => /\s|^\w+-\w+$/.test(text);
  const isOther = ({ text }: Line): boolean =>
    /^#\S|^\S+:\s|[,;]/.test(text.slice(0, SAMPLE_LENGTH));
  return candidate(lines, most(content, isWords) && !most(lines.slice(0, SAMPLE_LINES), isOther));
}

function candidate(lines: readonly Line[], isLikely: boolean): Candidate {
  const fit = isLikely ? 'likely' : 'unlikely';
  return { format: 'edge-list', shape: 'edges', fit, read: () => readEdgeList(lines) };
}

function readEdgeList(lines: readonly Line[]): Draft {
  const all = uncommented(lines);
  if (all.length === 0) throw new InputError({ code: 'empty-file' });
  const hasCosts = all
    .slice(0, SAMPLE_LINES)
    .some((line) => isStatement(line) && hasCost(wordsOf(line)));
  const { body, notices } = skipTitle(
    all,
    (line) =>
      isStatement(line) ||
      endsInCost(line) ||
      (hasCosts
        ? beginsWithNode(line, all)
        : wordsOf(line).length === 2 && !/^(from|source)\s/i.test(line.text)),
  );
  const { rest, estimates, notice } = withoutEstimates(body);
  const network = new NetworkBuilder();
  let hasArrow = false;
  for (const line of rest) {
    const words = wordsOf(line);
    const unclosed = words.find(({ kind }) => kind === 'unclosed');
    if (unclosed) throw new InputError({ code: 'unclosed-quote', ...unclosed.place });
    hasArrow ||= words.some(isArrow);
    const statement = statementOf(words);
    const isRead =
      statement === 'edge'
        ? readEdge(words, hasCosts, network)
        : statement === 'node'
          ? readNode(words, network)
          : readMarker(statement, words, network);
    if (!isRead) {
      throw new InputError({ code: 'bad-statement', expected: statement, line: line.number });
    }
  }
  if (notice) notices.push(notice);
  // In this format `A B 3` is two-way. Lists written for other programs may mean otherwise.
  const isForeign = !hasCosts || rest.some(({ text }) => ATTRIBUTES.test(text));
  const draft = withEstimates(network.finish(), estimates);
  if (isForeign && !hasArrow && draft.map.kind === 'network' && draft.map.edges.length > 0)
    notices.push({ code: 'assumed-direction', oneWay: false });
  return noting(notices, draft);
}

/** `h A 2` is an estimate, unless there is some sign that h is a node like the others. */
function withoutEstimates(lines: readonly Line[]): {
  rest: Line[];
  estimates: Estimate[];
  notice?: Notice;
} {
  const isLikeEstimate = (line: Line): boolean =>
    /^h\s/.test(line.text) && wordsOf(line).length === 3 && !wordsOf(line).some(isArrow);
  const sample = lines.slice(0, LIMITS.edges + 2 * LIMITS.nodes);
  const doubtful = sample.filter(isLikeEstimate);
  const others = doubtful.length > 0 ? sample.filter((line) => !isLikeEstimate(line)) : [];
  const names = new Set(others.flatMap((line) => wordsOf(line).map(({ text }) => text)));
  const isInDoubt =
    !names.has('h') &&
    others.length > 0 &&
    doubtful.every((line) => names.has(wordsOf(line)[1].text));
  const areEstimates = isInDoubt && ![...names].some((name) => /^[a-z]$/.test(name));

  const [rest, estimates]: [Line[], Estimate[]] = [[], []];
  for (const line of lines) {
    if (areEstimates && isLikeEstimate(line)) {
      const [, name, value] = wordsOf(line);
      estimates.push({ name: name.text, text: value.text, place: { line: line.number } });
    } else rest.push(line);
  }
  return { rest, estimates, notice: isInDoubt ? { code: 'h-lines', areEstimates } : undefined };
}

/** As `0: 1 2` does, which would otherwise be an edge from a node called "0:". */
function beginsList(line: Line): boolean {
  return /^\S+:\s/.test(line.text) && hasCost(wordsOf(line));
}

function hasCost(words: readonly Word[]): boolean {
  return statementOf(words) === 'edge' && words.filter((word) => !isArrow(word)).length > 2;
}

function statementOf(words: readonly Word[]): Statement {
  const [first] = words;
  if (first?.kind !== 'bare' || words.some(isArrow)) return 'edge';
  const keyword = first.text.toLowerCase().replace(/:$/, '');
  if (keyword === 'node') return keyword;
  // "Start A 3" is an edge from a node called Start.
  const isEdge = words.length === 3 && isNumber(words[2].text);
  return (keyword === 'start' || keyword === 'goal') && !isEdge ? keyword : 'edge';
}

/** Tells a first edge whose names lack their quotes from a title. */
function endsInCost(line: Line): boolean {
  const words = wordsOf(line);
  return words.length > 2 && isNumber(words[words.length - 1].text);
}

/** Tells a first edge that lacks its cost from a title: other lines name its nodes too. */
function beginsWithNode(line: Line, lines: readonly Line[]): boolean {
  const namesOn = (some: Line): string[] =>
    wordsOf(some)
      .filter((word) => !isArrow(word))
      .slice(0, 2)
      .map(({ text }) => text);
  const names = namesOn(line);
  return lines
    .slice(0, LIMITS.edges)
    .some((other) => namesOn(other).some((name) => names.includes(name)) && isStatement(other));
}

/** Either every edge has a cost or none has, so that a forgotten one is noticed. */
function readEdge(words: readonly Word[], hasCosts: boolean, network: NetworkBuilder): boolean {
  const arrow = words.length > 1 && isArrow(words[1]) ? words[1] : undefined;
  const parts = words.filter((word) => word !== arrow);
  if (parts.length !== (hasCosts ? 3 : 2) || parts.some(isArrow)) return false;
  const [from, to] = parts.slice(0, 2).map(nameIn);
  // "A 3" has more likely lost a name than a cost.
  if (!hasCosts && !arrow && !isNumber(from) && isNumber(to)) return false;
  const cost = hasCosts ? numberIn(parts[2], LIMITS.cost) : 1;
  network.addEdge(
    { from, to, cost, oneWay: arrow?.kind === 'one-way' },
    parts[parts.length - 1].place,
  );
  return true;
}

function readNode([, name, ...rest]: readonly Word[], network: NetworkBuilder): boolean {
  const h = rest.find(({ text }) => ESTIMATE.test(text));
  const coordinates = rest.filter((word) => word !== h);
  if (!name || (coordinates.length !== 0 && coordinates.length !== 2)) return false;
  const [x, y] = coordinates.map((word) => numberIn(word, LARGEST_MEASURE));
  const estimate = h && numberIn({ ...h, text: h.text.replace(ESTIMATE, '') }, LARGEST_MEASURE);
  network.describeNode(
    {
      name: nameIn(name),
      ...(coordinates.length > 0 && { position: { x, y } }),
      ...(h && { estimate }),
    },
    (h ?? name).place,
  );
  return true;
}

function readMarker(
  marker: 'start' | 'goal',
  words: readonly Word[],
  network: NetworkBuilder,
): boolean {
  if (words.length !== 2) return false;
  network.mark(marker, nameIn(words[1]), words[1].place);
  return true;
}

function numberIn({ text, place }: Word, limit: number): number {
  return readNumberWithin(text, limit, place);
}

/** A name, a number or an arrow. */
interface Word {
  readonly kind: 'bare' | 'quoted' | 'unclosed' | 'one-way' | 'two-way';
  readonly text: string;
  readonly place: Place;
}

/** More than any statement has, so that a huge line costs no more than a short one. */
const MOST_WORDS = 12;

const ONE_WAY = '[-−–—]{1,2}>|[→⟶]';
const TWO_WAY = '<-{1,2}>|↔';
const WORD = new RegExp(
  [
    `(?<twoWay>${TWO_WAY}|[-–—]{1,2}(?=\\s))`,
    `(?<oneWay>${ONE_WAY})`,
    // Word processors curl quotes, and not always the right way.
    `["“”„](?<double>[^"“”]*)["“”]`,
    `['‘’](?<single>.*?)['‘’](?=\\s|$|${ONE_WAY})`,
    `[«「](?<angled>[^»」]*)[»」]`,
    `(?<unclosed>["“”„«「].*)`,
    // The spaces in "h = 4" do not split it.
    `[hH]\\s*=\\s*\\S+`,
    `\\S+?(?=\\s|$|${TWO_WAY}|${ONE_WAY})`,
  ].join('|'),
  'g',
);

/** `A → B = 3` and `A-B (3)`, as exam papers have them. */
const SET_OFF_COST = new RegExp(
  String.raw`^([\p{L}\d_]+) ?(${TWO_WAY}|${ONE_WAY}|[-–—]{1,2}) ?([\p{L}\d_]+) ?` +
    String.raw`(?:[=：] ?([-−]?[\d.,]+)|[(（]([-−]?[\d.,]+)[)）])$`,
  'u',
);

/** Rewrites other programs' ways to give an edge: `A B {'weight': 3}`, `A -> B: 3` and `A-B 3`. */
function inPlainForm(text: string): string {
  if (text.length > 10 * SAMPLE_LENGTH) return text;
  return text
    .replace(ATTRIBUTES, (attributes) => ` ${WEIGHT.exec(attributes)?.[1] ?? 1}`)
    .replace(SET_OFF_COST, '$1 $2 $3 $4$5')
    .replace(/^([\p{L}\d]+)[-–—]([\p{L}\d]+)(?=:?\s+[\d.]+$|$)/u, '$1 - $2')
    .replace(/:(?=\s+-?[\d.,]+$)|(?<=\D):(?=-?[\d.,]+$)/, (colon, index: number) => {
      const before = text
        .slice(0, index)
        .trim()
        .split(/(?:\s|[-–<>→])+/);
      const isCost =
        before.length === 2 || (before.length > 2 && /["”]\s?$/.test(text.slice(0, index)));
      return isCost && !/^(node|start|goal)$/i.test(before[0]) ? ' ' : colon;
    });
}

/** The words of a line, up to any comment. */
function wordsOf(whole: Line): Word[] {
  const line = { ...whole, text: inPlainForm(whole.text) };
  const words: Word[] = [];
  for (const { 0: text, index, groups = {} } of line.text.matchAll(WORD)) {
    if (text.startsWith('#') || words.length === MOST_WORDS) break;
    const place = placeIn(line, index);
    const quoted = groups.double ?? groups.single ?? groups.angled;
    if (quoted !== undefined) words.push({ kind: 'quoted', text: quoted, place });
    else if (groups.oneWay) words.push({ kind: 'one-way', text, place });
    else if (groups.twoWay) words.push({ kind: 'two-way', text, place });
    else words.push({ kind: groups.unclosed ? 'unclosed' : 'bare', text, place });
  }
  return words;
}

function isArrow({ kind }: Word): boolean {
  return kind === 'one-way' || kind === 'two-way';
}

function nameIn({ kind, text, place }: Word): string {
  const name = nodeNamed(text, place);
  // Or "A, B, 3" would quietly name its nodes "A," and "B,".
  const character = kind === 'bare' && /[,;，]$/.exec(name)?.[0];
  if (character) throw new InputError({ code: 'stray-separator', character, ...place });
  return name;
}
