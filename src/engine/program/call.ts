// Guesses how to run a program, from its functions' names and from what they do with their parameters.
import {
  edgeListArgument,
  endArgument,
  graphArgument,
  gridArgument,
  heuristicArgument,
  numbered,
  numbersNodes,
  Use,
} from './call/arguments.ts';
import { type Definition, outlineOf } from './call/outline.ts';
import type { Language } from './program.ts';

const SEARCH_NAME =
  /[bd]fs|ucs|dijk|a_?star|bellman|search|solve|shortest|cheapest|breadth|depth|greedy|find_?(path|way|route)|path_?find|plan/i;
const HELPER_NAME =
  /^_|^main$|^test|^constructor$|util|helper|print|draw|show|display|construct|build|trace|neighbo|heuristic|valid|^is_?[A-Z_]|^(add|make|create|generate|read|parse)/i;
const CONSTRUCTOR = /^(__init__|constructor)$/;

/** What a parameter is for, by its name in snake case. The first that fits is taken. */
const PURPOSES = {
  goalRow: /^(end|goal|target|dest|finish|[egtd])_?(row|r|x|i)$|^(r|x|row)2$/,
  goalColumn: /^(end|goal|target|dest|finish|[egtd])_?(col|column|c|y|j)$|^(c|y|col)2$/,
  startRow: /^((start|src|source|s)_?)?(row|r|x|i)[01]?$/,
  startColumn: /^((start|src|source|s)_?)?(col|column|c|y|j)[01]?$/,
  goalTest: /^(is_(goal|end|target)|goal_(test|fn|reached))$/,
  heuristic: /^h$|^h_|heur|estimate/,
  costOf: /^(get_)?(cost|weight|distance)(_fn|_func|_function|_between)?$/,
  exits: /neighbo|successor|^(get_)?edges$|^expand|^edge_list$|^times$/,
  size: /^(n|num_\w+|size|vertices|\w+_count)$/,
  height: /^(rows|height|m)$/,
  width: /^(cols|columns|width)$/,
  start: /start|^(src|source|origin|begin|root|initial|init|from|s)(_|$)/,
  goal: /goal|target|^(end|dest|destination|dst|finish|stop|to|exit|t|e)(ing)?(_|$)/,
  map: /graph|adj|grid|maze|board|matrix|map|^(g|mat|arr|array|field|world|labyrinth|network|tree)$/,
  marks: /visited|seen|explored|closed|marked/,
  path: /^path/,
};
type Purpose = keyof typeof PURPOSES;

/** A Call for the search in a program, or undefined if it has no function. It need not parse. */
export function guessCall(language: Language, source: string): string | undefined {
  const all = outlineOf(language, source);
  const scores = all.map((each) => scoreOf(each, all));
  const search = all.at(scores.indexOf(Math.max(...scores)));
  return search && callOf(search, all, language === 'python');
}

function calls(caller: Definition, callee: Definition): boolean {
  return caller !== callee && caller.body.includes(`${callee.name}(`);
}

/** A function's text, with that of the functions that it calls. */
function codeOf(search: Definition, all: readonly Definition[]): string {
  const helpers = all.filter((each) => calls(search, each));
  return [search, ...helpers].map(({ body }) => body).join('\n');
}

function scoreOf(each: Definition, all: readonly Definition[]): number {
  const code = codeOf(each, all);
  const purposes = new Set(each.parameters.map(purposeByName));
  const isUsed = all.some(
    (other) => other.parameters.length > 0 && !HELPER_NAME.test(other.name) && calls(other, each),
  );
  return (
    3 * +SEARCH_NAME.test(each.name) -
    6 * +HELPER_NAME.test(each.name) +
    2 * +/\b(while|for)\b/.test(code) +
    3 * +/queue|heap|stack|frontier|open|visited|seen|\bdist/i.test(code) +
    2 * +(purposes.has('start') || purposes.has('startRow')) +
    +purposes.has('goal') +
    +purposes.has('map') -
    2 * +purposes.has('marks') -
    4 * +(each.parameters.length === 0 && !each.owner) -
    2 * +isUsed
  );
}

function purposeByName(parameter: string): Purpose | undefined {
  const name = parameter.replace(/([a-z])([A-Z])/g, '$1_$2').toLowerCase();
  return (Object.keys(PURPOSES) as Purpose[]).find((purpose) => PURPOSES[purpose].test(name));
}

function callOf(search: Definition, all: readonly Definition[], isPython: boolean): string {
  const { owner } = search;
  const siblings = all.filter((each) => owner && each.owner === owner);
  const made = search.isStatic ? undefined : siblings.find(({ name }) => CONSTRUCTOR.test(name));
  const first = made?.parameters ?? [];
  const code = `${codeOf(search, all)}\n${owner?.body ?? ''}`;
  // Defaults are left alone, but for the likes of `start=0` and `end=None`.
  const kept = search.optional.findIndex(
    (name) => !/^(start|goal)$/.test(purposeByName(name) ?? ''),
  );
  const ends = kept < 0 ? search.optional : search.optional.slice(0, kept);
  const filled = fill([...first, ...search.parameters, ...ends], code, isPython);
  const call = `${search.name}(${filled.slice(first.length).join(', ')})`;
  if (!owner) return call;
  if (search.isStatic) return `${owner.name}.${call}`;

  const instance = `${isPython ? '' : 'new '}${owner.name}(${filled.slice(0, first.length).join(', ')})`;
  const addEdge = siblings.find(({ name }) => /^add_?edge$/i.test(name));
  if (!addEdge || filled.some((each) => /\b(graph|grid)\b(?!\))/.test(each)))
    return `${instance}.${call}`;

  // A graph class starts empty, and is told of its nodes and edges one by one.
  const use = new Use('graph', code, isPython);
  const [from, to] = ['n', 'm'].map((end) => (numbersNodes(code) ? numbered(end, use) : end));
  const hasCost = addEdge.parameters.length > 2 || /weight|cost/.test(addEdge.body);
  const join = `g.${addEdge.name}(${from}, ${to}${hasCost ? ', c' : ''})`;
  const addNode = siblings.find(({ name }) => /^add_?(vertex|node)$/i.test(name));
  const steps = [
    addNode &&
      use.pick(
        `[g.${addNode.name}(${from}) for n in graph]`,
        `Object.keys(graph).forEach((n) => g.${addNode.name}(${from}))`,
      ),
    use.pick(
      `[${join} for n in graph for m, c in edges(n)]`,
      `Object.keys(graph).forEach((n) => edges(n).forEach(([m, c]) => ${join}))`,
    ),
    `g.${call}`,
  ]
    .filter(Boolean)
    .join(', ');
  return use.pick(`(lambda g: [${steps}][-1])(${instance})`, `((g) => (${steps}))(${instance})`);
}

function fill(parameters: readonly string[], code: string, isPython: boolean): string[] {
  const uses = parameters.map((name) => new Use(name, code, isPython));
  const named = parameters.map(purposeByName);
  const has = (...some: Purpose[]): boolean => some.some((purpose) => named.includes(purpose));
  // Names that say nothing are taken in the usual order: a map if it is looked into, start, goal.
  for (const [i, use] of uses.entries()) {
    if (named[i]) continue;
    if (!has('map', 'exits') && use.find(/@(\[|\.get\()/)) named[i] = 'map';
    else if (!has('start', 'startRow')) named[i] = 'start';
    else if (!has('goal', 'goalRow')) named[i] = 'goal';
  }
  const mapAt = named.indexOf('map');
  const isGrid = mapAt >= 0 && isUsedAsGrid(parameters[mapAt], uses[mapAt]);
  const isNumbered = !isGrid && numbersNodes(code);

  return uses.map((use, i) => {
    const length = (list: string): string => use.pick(`len(${list})`, `${list}.length`);
    const purpose = named[i];
    switch (purpose) {
      case 'map':
        return isGrid ? gridArgument(use) : graphArgument(use);
      case 'start':
      case 'goal':
        return isNumbered ? numbered(purpose, use) : endArgument(purpose, use);
      case 'startRow':
        return 'start[0]';
      case 'startColumn':
        return 'start[1]';
      case 'goalRow':
        return 'goal[0]';
      case 'goalColumn':
        return 'goal[1]';
      case 'goalTest':
        return use.pick('lambda n: n == goal', '(n) => n === goal');
      case 'heuristic':
        return heuristicArgument(use);
      case 'costOf':
        return use.pick('lambda a, b: graph[a][b]', '(a, b) => graph[a][b]');
      case 'exits':
        if (use.find(/@(\[|\.get\()/)) return graphArgument(use);
        if (use.find(/\b(in|of) @(?!\()|@\.forEach/) && /edge|times/.test(parameters[i]))
          return edgeListArgument(use);
        return /edges/i.test(parameters[i]) || use.find(/(,\s*\w+\)?\s+in|\]\s+of)\s+@\(/)
          ? 'edges'
          : 'neighbours';
      case 'size':
        if (isGrid)
          return length(has('height') && i > named.indexOf('height') ? 'grid[0]' : 'grid');
        return length(use.pick('graph', 'Object.keys(graph)'));
      case 'height':
        return length(has('size') && i > named.indexOf('size') ? 'grid[0]' : 'grid');
      case 'width':
        return length('grid[0]');
      case 'marks':
        if (use.find(/@\[.+?\]\[/))
          return use.pick(
            '[[False] * len(row) for row in grid]',
            'grid.map((row) => row.map(() => false))',
          );
        if (use.find(/@\.add\(/)) return use.pick('set()', 'new Set()');
        return use.find(/@\[/) ? use.byNode(use.pick('False', 'false')) : '[]';
      case 'path':
        return '[]';
      case undefined:
        return use.pick('None', 'undefined');
    }
  });
}

function isUsedAsGrid(name: string, use: Use): boolean {
  if (/adj/i.test(name)) return false;
  const stepsByOffsets = /\b-1, ?0\b|[([]-1, ?0|0, ?-1|\w ?- ?1, ?[\w.]+[)\],]/.test(use.code);
  if (/grid|maze|board|labyrinth/i.test(name))
    return !use.find(/\b(in|of) @\[\w+\]|@\.(get_)?neighbo/);
  return !!use.find(/@\[.+?\]\[/) && (stepsByOffsets || !!use.find(/len\(@\[0\]\)|@\[0\]\.length/));
}
