// Our names, converted to the form in which a program uses them. Each pair is [Python, JavaScript].

/** One parameter, and the code in which it is used. */
export class Use {
  readonly name: string;
  readonly code: string;
  readonly isPython: boolean;

  constructor(name: string, code: string, isPython: boolean) {
    // A class may keep a parameter under another name.
    const escaped = name.replace(/[^\w]/g, '\\$&');
    const kept = new RegExp(`\\b(?:self|this)\\.(\\w+)\\s*=\\s*${escaped}\\b`).exec(code)?.[1];
    this.name = `(?:\\b(?:self|this)\\.)?\\b(?:${escaped}|${kept ?? escaped})\\b`;
    this.code = code;
    this.isPython = isPython;
  }

  /** Searches the code, with @ in the pattern standing for the parameter. */
  find(pattern: RegExp): RegExpExecArray | null {
    return new RegExp(
      pattern.source.replaceAll('@', () => this.name),
      pattern.flags,
    ).exec(this.code);
  }

  pick(python: string, script: string): string {
    return this.isPython ? python : script;
  }

  /** A table with something for every node `n`. */
  byNode(value: string, isMap = false): string {
    const pairs = `Object.keys(graph).map((n) => [n, ${value}])`;
    return this.pick(
      `{n: ${value} for n in graph}`,
      isMap ? `new Map(${pairs})` : `Object.fromEntries(${pairs})`,
    );
  }
}

const COST_NAME = /^(w|wt|c|d)$|weight|cost|dist|len/i;

/** Whether the program keeps its nodes in arrays, and so needs them numbered from 0. */
export function numbersNodes(code: string): boolean {
  return /\]\s*\*\s*\(?(len\(|(self\.)?[nNV]\b|(self\.)?(num|size|vert))|\bArray\([\w.]+\)\s*\.fill/.test(
    code,
  );
}

export function numbered(node: string, use: Use): string {
  return use.pick(`list(graph).index(${node})`, `Object.keys(graph).indexOf(${node})`);
}

export function graphArgument(use: Use): string {
  if (use.isPython && use.find(/@\.(get_)?neighbou?rs\(/)) {
    const method = use.find(/@\.((?:get_)?neighbou?rs)\(/)?.[1];
    const cost = use.find(/@\.(\w*(?:cost|weight)\w*)\(/)?.[1];
    const costs = cost ? `, '${cost}': lambda a, b: graph[a][b]` : '';
    return `type('Graph', (), {'${method}': neighbours${costs}})`;
  }
  const exits = exitsArgument(use);
  if (numbersNodes(use.code)) return numberedGraph(use, exits);
  const isMap = !use.isPython && !!use.find(/@\.get\(/);
  if (!exits && !isMap) return 'graph';
  return use.byNode(exits ?? 'new Map(edges(n))', isMap);
}

/** The ways out of a node `n`, unless the program takes them as a dict of costs. */
function exitsArgument(use: Use): string | undefined {
  const lookUp = /@(?:\[[^\]]+\]|\.get\((?:[^()]|\(\))+\))/.source;
  const alias = use.find(new RegExp(`(\\w+)\\s*=\\s*${lookUp}\\s*(?:;|$|\\|\\||\\?\\?)`, 'm'))?.[1];
  const exits = `(?:${lookUp}${alias ? `|\\b${alias}\\b` : ''})`;
  const find = (form: string): RegExpExecArray | null => use.find(new RegExp(form));

  if (use.isPython) {
    const pair = find(`for\\s+\\(?(\\w+),\\s*\\w+\\)?\\s+in\\s+${exits}(?!\\.items)`);
    if (pair) return COST_NAME.test(pair[1]) ? '[(c, m) for m, c in edges(n)]' : 'edges(n)';
    const each = find(`for\\s+(\\w+)\\s+in\\s+${exits}\\s*:`)?.[1];
    if (each && find(`\\b${each}\\[1\\]|,\\s*\\w+\\s*=\\s*${each}\\s*\\n`)) return 'edges(n)';
    if (find(`${exits}\\s*-\\s*\\w`)) return 'set(neighbours(n))';
    return find(`reversed\\(${exits}|${exits}\\[::|\\+\\s*${lookUp}(?!\\[)`)
      ? 'neighbours(n)'
      : undefined;
  }
  const item = '(\\[[^\\]]*\\]|\\{[^}]*\\}|\\w+)';
  const each =
    find(`${item}\\s+of\\s+\\(?${exits}`)?.[1] ??
    find(`${exits}\\??\\.(?:forEach|filter|map)\\(\\s*(?:function\\s*)?\\(?${item}`)?.[1];
  if (!each) return find(`${exits}\\.length|\\.\\.\\.${exits}`) ? 'neighbours(n)' : undefined;
  if (each.startsWith('[')) return 'edges(n)';
  const fields = each.startsWith('{')
    ? [...each.matchAll(/[{,]\s*(\w+)/g)].map((match) => match[1])
    : [...use.code.matchAll(new RegExp(`\\b${each}\\.(\\w+)\\b(?!\\()`, 'g'))].map(
        (match) => match[1],
      );
  const [node, cost] = [false, true].map((isCost) =>
    fields.find((field) => COST_NAME.test(field) === isCost),
  );
  return node && cost
    ? `edges(n).map(([${node}, ${cost}]) => ({ ${node}, ${cost} }))`
    : 'neighbours(n)';
}

function numberedGraph(use: Use, exits: string | undefined): string {
  const next = numbered('m', use);
  const row = exits?.includes('edges')
    ? use.pick(`[(${next}, c) for m, c in edges(n)]`, `edges(n).map(([m, c]) => [${next}, c])`)
    : use.find(/@\[\w+\]\[\w+\]/)
      ? use.pick(
          '[graph[n].get(m, 0) for m in graph]',
          'Object.keys(graph).map((m) => graph[n][m] ?? 0)',
        )
      : use.pick(`[${next} for m in neighbours(n)]`, `neighbours(n).map((m) => ${next})`);
  return use.pick(`[${row} for n in graph]`, `Object.keys(graph).map((n) => ${row})`);
}

/** Every edge, as from, to and cost. */
export function edgeListArgument(use: Use): string {
  const [from, to] = ['n', 'm'].map((end) => (numbersNodes(use.code) ? numbered(end, use) : end));
  return use.pick(
    `[(${from}, ${to}, c) for n in graph for m, c in edges(n)]`,
    `Object.keys(graph).flatMap((n) => edges(n).map(([m, c]) => [${from}, ${to}, c]))`,
  );
}

export function heuristicArgument(use: Use): string {
  if (use.find(/@(\[|\.get\()/)) return use.byNode('h(n)', !!use.find(/@\.get\(/));
  return use.isPython && use.find(/@\([^(),]+,/) ? 'lambda n, _: h(n)' : 'h';
}

/** Whether the program looks a cell up as `[y][x]`. */
function putsYFirst(code: string): boolean {
  return /\[[\w.]*y\w?( ?[+-][^\]]+)?\]\[[\w.]*x\w?( ?[+-][^\]]+)?\]/i.test(code);
}

export function gridArgument(use: Use): string {
  // A program whose pairs are (x, y) is given the grid on its side, so that x is our row.
  const isOnSide =
    !!use.find(/@\[\w+\[1\]\]\[\w+\[0\]\]/) ||
    (putsYFirst(use.code) && /[([]\w*x, ?\w*y[,)\]]/i.test(use.code) && !/\w\.x\b/.test(use.code));
  const rows = isOnSide
    ? use.pick('zip(*grid)', 'grid[0].map((_, x) => grid.map((row) => row[x]))')
    : 'grid';
  const cell = cellFor(use);
  if (cell)
    return use.pick(
      `[[${cell} for v in row] for row in ${rows}]`,
      `${rows}.map((row) => row.map((v) => ${cell}))`,
    );
  return isOnSide && use.isPython ? `[list(row) for row in ${rows}]` : rows;
}

/** The rest of a condition, and then a statement that turns the cell down. */
const REFUSAL = /^.*[:){]\s*(continue|return\s*(false|none|null|-1|\[\]|;|$(?![^])))/i;

/** What the program expects in a cell `v`, unless that is 0 for open and 1 for wall. */
function cellFor(use: Use): string | undefined {
  const comparison = (value: RegExp): RegExpExecArray | null =>
    use.find(
      new RegExp(`^(.*)@\\[.+?\\]\\[.+?\\]\\)?\\s*([=!])==?\\s*(${value.source})(.*\\n?.*)`, 'm'),
    );
  const test = comparison(/[01]\b|["'][#*. XxWwOo01+]["']/) ?? comparison(/-?\d+/);
  if (!test) return undefined;
  const [, before, operator, value, after] = test;
  const isRefusal = REFUSAL.test(after) !== /(\bnot|!) ?\(.*(and|&&)[^)]*$/.test(before);
  const isWall = (operator === '=') === (isRefusal || /\bor\b|\|\|/.test(before));
  if (value === '0' || value === '1') return isWall === (value === '1') ? undefined : '1 - v';
  if (/\d$/.test(value)) return isRefusal ? `${value} * ${isWall ? 'v' : '(1 - v)'}` : undefined;
  const symbol = value[1];
  const other = '01'.includes(symbol) ? String(1 - Number(symbol)) : undefined;
  const isOpenSymbol = '. '.includes(symbol) || (symbol !== '#' && !isWall);
  return isOpenSymbol ? `'${symbol}${other ?? '#'}'[v]` : `'${other ?? '.'}${symbol}'[v]`;
}

/** The start or the goal, as an object if the program asks it for fields. */
export function endArgument(end: 'start' | 'goal', use: Use): string {
  const field = use.find(/@\.(x|row|r)\b/)?.[1];
  if (!field) return end;
  const column = /\.(column|col|c)\b/.exec(use.code)?.[1] ?? 'col';
  const fields = field !== 'x' ? [field, column] : putsYFirst(use.code) ? ['y', 'x'] : ['x', 'y'];
  const list = (between: string): string =>
    fields.map((name, i) => `${name}${between}${end}[${i}]`).join(', ');
  return use.pick(`__import__('types').SimpleNamespace(${list('=')})`, `{ ${list(': ')} }`);
}
