import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { algorithmNamed, MISTAKES, SEARCHES } from '../../../../src/engine/catalogue.ts';
import { faultIn } from '../../../../src/engine/input-error.ts';
import { nodeName } from '../../../../src/engine/maps/map.ts';
import { Moment } from '../../../../src/engine/moment.ts';
import { record } from '../../../../src/engine/recording.ts';
import { Cursor } from '../../../../src/engine/trace/cursor.ts';
import { tableOf } from '../../../../src/engine/tracing/all-tables.ts';
import { depthFirstForest } from '../../../../src/engine/tracing/depth-first.ts';
import { growthOf, TRACED } from '../../../../src/engine/tracing/growth.ts';
import { expansionOrder } from '../../../../src/engine/tracing/order.ts';
import { rowAt, tableKindsOf } from '../../../../src/engine/tracing/tables.ts';
import { fold, MOST_SHOWN, roundAt, standingAt } from '../../../../src/engine/tracing/tree.ts';
import { TABLE_WRITERS } from '../../../../src/engine/tracing/write-table.ts';
import { tracing } from '../../../../src/i18n/en/tracing.ts';
import { num } from '../../../../src/i18n/numbers.ts';
import { tableNotes, tableText } from '../../../../src/i18n/table-text.ts';
import { forAll, maps, problemsOn, tasksFor } from '../../support/arbitraries.ts';
import { cornerToCorner, namesOf, network, recordWith } from '../../support/cases.ts';

const oneWay = (edges) => edges.replace(/(^|, )(\w) (\w)/g, '$1$2 -> $3');
const EXAM = network(
  `${oneWay('S A 1, S B 1, S C 4, A C 1, B A 2, B D 5, C D 2, C G 6, D G 1')}, ` +
    'node S h=4, node A h=4, node B h=3, node C h=0, node D h=1, node G h=0',
);
const BY_NAME = { ties: 'alphabetical' };

const run = (name, problem, choices = {}) => recordWith(algorithmNamed(name), problem, choices);
const textOf = (recording, kind) =>
  tableText(tableOf(recording, kind), tracing, (node) => nodeName(recording.problem.map, node));
const linesOf = (recording, kind) => textOf(recording, kind).map((row) => row.join('|'));

describe('the table of expansions', () => {
  it.each([
    ['dfs', 'skip', 'S A C D G'],
    ['bfs', 'skip', 'S A B C D G'],
    ['bfs', 'allow', 'S A B C C A D D G'],
    ['dijkstra', 'allow', 'S A B C A C C D G'],
    ['greedy', 'skip', 'S C G'],
    ['a-star', 'skip', 'S B C A D G'],
    ['a-star', 'allow', 'S B C A C D G'],
    ['iddfs', 'update', 'S S A B C S A C B A D C D G'],
    ['ida-star', 'update', 'S B C S A C D G'],
  ])('of %s, with repeats %s, lists %s', (name, repeats, order) => {
    const recording = run(name, EXAM, { ...BY_NAME, repeats });
    const rows = tableOf(recording, 'expansions').rows;
    const nodes = rows.filter((row) => row.node >= 0 && !row.isSkipped).map((row) => row.node);
    expect(namesOf(EXAM, nodes)).toBe(order);
    expect(expansionOrder(recording)).toEqual(nodes);
  });

  it('has g, h, f and the frontier after each, and a row for an entry that is skipped', () => {
    expect(linesOf(run('a-star', EXAM, { ...BY_NAME, repeats: 'skip' }), 'expansions')).toEqual([
      'Step|Node|g|h|f|Frontier after',
      '0|||||S (4)',
      '1|S|0|4|4|B (4), C (4), A (5)',
      '2|B|1|3|4|C (4), A (5), A (7), D (7)',
      '3|C|4|0|4|A (5), A (7), D (7), D (7), G (10)',
      '4|A|1|4|5|C (2), A (7), D (7), D (7), G (10)',
      'skip|C|2|0|2|A (7), D (7), D (7), G (10)',
      'skip|A|3|4|7|D (7), D (7), G (10)',
      '5|D|6|1|7|D (7), G (7), G (10)',
      'skip|D|6|1|7|G (7), G (10)',
      '6|G|7|0|7|G (10)',
    ]);
  });

  it.each([
    ['dfs', 'Step|Node|Stack, top first'],
    ['dijkstra', 'Step|Node|g|Frontier after'],
    ['greedy', 'Step|Node|h|Frontier after'],
    ['bidirectional', 'Step|Node|From|g|Frontier after'],
    ['ida-star', 'Step|Limit|Node|g|h|f|Stack, top first'],
  ])('of %s has only the columns that apply', (name, headings) => {
    expect(linesOf(run(name, EXAM), 'expansions')[0]).toBe(headings);
  });
});

describe('the table of d and π', () => {
  it('has a row for each of Dijkstra’s steps', () => {
    expect(linesOf(run('dijkstra', network('S A 1, S G 5, A G 1')), 'distances')).toEqual([
      'Step|Node|d(S)|π(S)|d(A)|π(A)|d(G)|π(G)',
      '0||0||Infinity||Infinity|',
      '1|S|0||1|S|5|S',
      '2|A|0||1|S|2|A',
      '3|G|0||1|S|2|A',
    ]);
  });

  it('has a row for each of Bellman-Ford’s rounds, on the example in CLRS', () => {
    const edges = 't x 5, t y 8, t z -4, x t -2, y x -3, y z 9, z x 7, z s 2, s t 6, s y 7';
    expect(linesOf(run('bellman-ford', network(oneWay(edges), 's', 'z')), 'distances')).toEqual([
      'Round|d(t)|π(t)|d(x)|π(x)|d(y)|π(y)|d(z)|π(z)|d(s)|π(s)',
      '0|Infinity||Infinity||Infinity||Infinity||0|',
      '1|6|s|Infinity||7|s|Infinity||0|',
      '2|6|s|4|y|7|s|2|t|0|',
      '3|2|x|4|y|7|s|2|t|0|',
      '4|2|x|4|y|7|s|-2|t|0|',
      '5|2|x|4|y|7|s|-2|t|0|',
    ]);
  });
});

describe('depth-first search', () => {
  it('has the times and kinds of edge of the figure in CLRS', () => {
    const { map, start } = network(oneWay('u v, u x, v y, y x, x v, w y, w z, z z'), 'u', 'z');
    const w = map.nodes.findIndex(({ name }) => name === 'w');
    const recording = run('dfs', { map, start, otherStarts: [w], goals: [] });
    expect(linesOf(recording, 'times').slice(1).join(' ')).toBe(
      'u||1|8 v|u|2|7 y|v|3|6 x|y|4|5 w||9|12 z|w|10|11',
    );
    expect(linesOf(recording, 'edges').slice(1).join(', ')).toBe(
      'u → v|tree, v → y|tree, y → x|tree, x → v|back, u → x|forward, w → y|cross, w → z|tree, z → z|back',
    );
  });

  it('lists a two-way edge once, and leaves times open on stopping at the goal', () => {
    const recording = run('dfs', network('S A, A B, B S, S G, G C'));
    expect(linesOf(recording, 'edges').slice(1).join(', ')).toBe(
      'S – A|tree, A – B|tree, B – S|back, S – G|tree',
    );
    expect(linesOf(recording, 'times').slice(1).join(' ')).toBe('S||1| A|S|2|5 B|A|3|4 G|S|6|');
    expect(tableNotes(tableOf(recording, 'times'), tracing)).toEqual([tracing.notes.open]);
  });

  it('keeps the parenthesis theorem, and each kind of edge its order of times', () =>
    forAll(fc.tuple(problemsOn(maps), fc.constantFrom('update', 'skip')), ([problem, repeats]) => {
      const { visits, edges } = depthFirstForest(
        run('dfs', { ...problem, goals: [] }, { repeats }),
      );
      const of = (node) => visits.find((visit) => visit.node === node);
      const descends = (a, b) => a === b || (a.parent !== undefined && descends(of(a.parent), b));
      const isWithin = (a, b) =>
        b.discovered.time <= a.discovered.time && a.finished.time <= b.finished.time;
      const isBefore = (a, b) => a.finished.time < b.discovered.time;
      const holds = (a, b) =>
        descends(a, b) ? isWithin(a, b) : descends(b, a) || isBefore(a, b) || isBefore(b, a);
      expect(visits.every((a) => visits.every((b) => holds(a, b)))).toBe(true);
      expect(edges.filter(({ kind }) => kind === 'tree')).toHaveLength(visits.length - 1);
      for (const { from, to, kind, isTwoWay } of edges) {
        const [u, v] = [of(from), of(to)];
        const fits = {
          tree: v.parent === from,
          back: descends(u, v),
          forward: !isTwoWay && descends(v, u),
          cross: !isTwoWay && isBefore(v, u),
        };
        expect(fits[kind], kind).toBe(true);
      }
    }));
});

const anyRules = fc.record({
  repeats: fc.constantFrom('update', 'skip', 'allow'),
  goalTest: fc.constantFrom('removal', 'arrival'),
});

describe.each([...SEARCHES, ...MISTAKES])('the tree of $name', (search) => {
  it('has the frontier as its leaves at every step, and ends with the order and the path', () => {
    let checked = 0;
    return forAll(
      fc.tuple(tasksFor(search), anyRules),
      ([{ problem, settings }, rules]) => {
        let recording;
        const task = { problem, settings: { ...settings, ...rules }, maxExpansions: 120 };
        if (faultIn(() => (recording = record(search, task)))) return;
        const { trace, solution } = recording;
        const growth = growthOf(recording);
        const cursor = new Cursor(trace);
        const sorted = (nodes) => Array.from(nodes).sort().join();
        const faults = [];
        for (let step = 0; step <= growth.end; step++) {
          const moment = new Moment(recording, cursor, step);
          const grown = roundAt(growth, step).branches.filter(({ added }) => added <= step);
          const waiting = grown.filter((branch) => standingAt(branch, step) === 'frontier');
          trace.frontiers.forEach((_, side) => {
            const own = waiting.filter((branch) => branch.side === side);
            if (sorted(own.map(({ node }) => node)) !== sorted(moment.frontier(side)))
              faults.push(`frontier at ${step}`);
          });
          const hasLeaves = trace.frontiers.length > 0 && !growth.isStacked;
          if (hasLeaves && grown.some(({ parent }) => waiting.includes(parent)))
            faults.push(`leaves at ${step}`);
        }
        expect(faults).toEqual([]);

        const onPath = new Set([...growth.path].map(({ node }) => node));
        if (search.name === 'jump-point')
          expect(solution.path).toEqual(expect.arrayContaining([...onPath]));
        // An any-angle path leaves out a parent at which it does not turn.
        else if (search.isAnyAngle)
          expect([...onPath]).toEqual(expect.arrayContaining(solution.path));
        else expect(sorted(onPath)).toBe(sorted(new Set(solution.path)));
        for (const kind of tableKindsOf(recording)) {
          const table = tableOf(recording, kind);
          const text = textOf(recording, kind);
          expect(text.every((row) => row.length === text[0].length && !row.includes(NaN))).toBe(
            true,
          );
          if (kind !== 'expansions') continue;
          expect(table.rows.map(({ step }) => rowAt(table, step))).toEqual([...table.rows.keys()]);
          const rows = table.rows.filter((row) => row.node >= 0 && !row.isSkipped);
          expect(rows.map(({ node }) => node)).toEqual(expansionOrder(recording));
        }
        checked++;
      },
      60,
    ).then(() => expect(checked).toBeGreaterThan(10));
  });
});

it('a long run is read only so far, says so, and folds all but the first of its tree', () => {
  const recording = run('bfs', cornerToCorner(40, 40));
  const table = tableOf(recording, 'expansions');
  expect(table.rows).toHaveLength(TRACED.expansions + 1);
  expect(tableNotes(table, tracing)).toEqual([
    'The run goes on, but the table stops after 501 rows.',
  ]);
  expect(rowAt(table, table.cutAt + 1)).toBe(-1);
  const growth = growthOf(recording);
  const folds = fold(growth, growth.rounds[0]);
  expect(folds.size).toBe(MOST_SHOWN);
  expect([...folds.values()].flat()).toHaveLength(growth.rounds[0].branches.length - MOST_SHOWN);
});

it.each([
  ['Markdown', '| Node | d |\n| --- | --- |\n| \\[a\\|b\\_\\\\ | −4 |\n| =1,"5%" | 2 |\n'],
  ['CSV', 'Node,d\r\n"\'[a|b_\\",-4\r\n"\'=1,""5%""",2\r\n'],
  [
    'LaTeX',
    '\\begin{tabular}{ll}\n  Node & d \\\\\n  \\hline\n' +
      '  {[}a\\textbar{}b\\_\\textbackslash{} & $-$4 \\\\\n  =1,"5\\%" & 2 \\\\\n\\end{tabular}\n',
  ],
])('%s keeps a reader’s names as text', (notation, expected) => {
  const table = [
    ['Node', 'd'],
    ['[a|b_\\', -4],
    ['=1,"5%"', 2],
  ];
  expect(TABLE_WRITERS[notation](table, num)).toBe(expected);
});
