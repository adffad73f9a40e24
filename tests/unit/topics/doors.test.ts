import { execFileSync, spawnSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { escape } from '../../../content/code/states.ts';
import { algorithmNamed } from '../../../src/engine/catalogue.ts';
import { DEFAULT_VIEW } from '../../../src/engine/document/document.ts';
import { readDocument } from '../../../src/engine/document/read-document.ts';
import { DEFAULT_MAZE } from '../../../src/engine/document/setup.ts';
import { writeDocument } from '../../../src/engine/document/write-document.ts';
import { readMap } from '../../../src/engine/formats/read-map.ts';
import { writeMap } from '../../../src/engine/formats/write-map.ts';
import { judge } from '../../../src/engine/heuristics/verdict.ts';
import { faultIn } from '../../../src/engine/input-error.ts';
import { moveMarker, resize } from '../../../src/engine/maps/edit.ts';
import { findNode, nodeName } from '../../../src/engine/maps/map.ts';
import { Random } from '../../../src/engine/random.ts';
import { DEFAULT_SETTINGS } from '../../../src/engine/search/settings.ts';
import { solve } from '../../../src/engine/search/solve.ts';
import { floorOfState, stateAt } from '../../../src/topics/doors/doors.ts';
import { doorsDrawing } from '../../../src/topics/doors/drawing.ts';
import { reachableFloors, stateUnder, unfold } from '../../../src/topics/doors/floors.ts';
import { fitFrame } from '../../../src/ui/picture/picture.ts';
import { bareScene } from '../../../src/ui/picture/scene.ts';
import '../../../src/topics/doors/view.tsx';
import '../../../src/topics/doors/files.ts';

const read = (rows, options?) => readMap(rows.replaceAll('/', '\n'), options);
const problemOf = (rows) => read(rows, { as: 'doors' }).problem;
const run = (name, problem, settings?) => solve(algorithmNamed(name), problem, settings);

/** Grows the set of all that can be held at each cell, a move at a time, with no queue or graph. */
function bruteForce(rows) {
  let now = new Set(
    rows.flatMap((row, y) => (row.includes('S') ? [`${row.indexOf('S')} ${y} `] : [])),
  );
  for (let moves = 0, size = 0; now.size > size; moves++) {
    size = now.size;
    const states = [...now].map((state) => state.split(' '));
    if (states.some(([x, y]) => rows[y][x] === 'G')) return moves;
    now = new Set(now);
    for (const [x, y, keys] of states) {
      for (const [u, w] of [
        [+x + 1, +y],
        [x - 1, +y],
        [+x, +y + 1],
        [+x, y - 1],
      ]) {
        const symbol = rows[w]?.[u] ?? '#';
        if (symbol === '#' || (/[A-F]/.test(symbol) && !keys.includes(symbol.toLowerCase())))
          continue;
        now.add(
          `${u} ${w} ${[...'abcdef'].filter((key) => key === symbol || keys.includes(key)).join('')}`,
        );
      }
    }
  }
  return Infinity;
}

const seeded = Array.from({ length: 200 }, (_, seed) => {
  const random = new Random(seed);
  const [width, height] = [3 + random.below(5), 1 + random.below(5)];
  const pairs = 'aAAbBBcCCdDDeEEfFF'.slice(0, 3 + 3 * random.below(6));
  const pick = (symbols) => symbols[random.below(symbols.length)];
  const cells = Array.from({ length: width * height }, () =>
    pick(pick(['.', '.', '.#', pairs, pairs])),
  );
  cells[random.below(width - 1)] = 'S';
  cells[cells.length - 1] = 'G';
  const rows = cells.join('').match(new RegExp(`.{${width}}`, 'g'));
  return { rows, problem: problemOf(rows.join('/')), moves: bruteForce(rows) };
});

describe('searching', () => {
  it.each([
    ['a.S.A.G', 8],
    ['b.A.S.B.G/####.####/####a####', 16],
  ])('%s takes %i moves, and marking cells finds no path', (rows, moves) => {
    const { format, problem } = read(rows);
    expect([format, run('bfs', problem).cost]).toEqual(['doors', moves]);
    expect(run('mark-cells', problem).found).toBe(false);
  });

  it('names a state by its cell and keys', () => {
    const problem = problemOf('aSAG');
    const names = run('bfs', problem).path.map((state) => nodeName(problem.map, state));
    expect(names).toEqual(['B1', 'A1+a', 'B1+a', 'C1+a', 'D1+a']);
  });

  it.each([
    ['bfs', {}],
    ['dijkstra', {}],
    ['a-star', {}],
    ['a-star', { heuristic: 'landmarks' }],
    ['a-star', { heuristic: 'exact' }],
    ['bidirectional', {}],
    ['bellman-ford', {}],
  ])('%s %o agrees with brute force on seeded maps', (name, settings) => {
    const costs = seeded.map(({ problem }) => run(name, problem, settings).cost);
    expect(costs).toEqual(seeded.map(({ moves }) => moves));
  });

  it('the seeded maps include some with no path, and some that marking cells gets wrong', () => {
    const marked = seeded.map(({ problem, moves }) => [run('mark-cells', problem).cost, moves]);
    expect(marked.filter(([cost, moves]) => cost < moves)).toEqual([]);
    expect(marked.filter(([cost, moves]) => cost > moves).length).toBeGreaterThan(5);
    expect(seeded.filter(({ moves }) => moves === Infinity).length).toBeGreaterThan(5);
  });

  it('Manhattan distance is judged consistent on every floor', () => {
    for (const { problem } of seeded)
      expect(judge(problem, DEFAULT_SETTINGS).consistent).toBe(true);
  });

  it('the take-away TypeScript agrees with brute force', () => {
    for (const { rows, moves } of seeded)
      expect((escape(rows)?.length ?? Infinity) - 1).toBe(moves);
  });

  it.skipIf(spawnSync('python3', ['--version']).status !== 0)('and so does the Python', () => {
    const program =
      'import json,sys,states; print([len(states.escape(r) or []) for r in json.load(sys.stdin)])';
    const input = JSON.stringify(seeded.map(({ rows }) => rows));
    const lengths = JSON.parse(
      execFileSync('python3', ['-Bc', program], { input, cwd: 'content/code' }),
    );
    expect(lengths.map((length) => (length || Infinity) - 1)).toEqual(
      seeded.map(({ moves }) => moves),
    );
  });
});

describe('text and files', () => {
  it('a grid whose walls are letters stays a grid, and keys and doors are offered', () => {
    const { problem, choices } = read('aaSaG/aa...');
    expect([problem.map.kind, choices.shapes]).toEqual(['grid', ['doors']]);
  });

  it.each([
    ['a.S.A.G/..x....', { code: 'doors-character', character: 'x', line: 2, column: 3 }],
    ['a.S.A.G/......./...', { code: 'ragged-row', line: 3 }],
    ['a.S.A.G/..S....', { code: 'two-starts', line: 2 }],
    [`aSAG${'.'.repeat(37)}`, { code: 'doors-too-large', width: 41, limit: 40 }],
  ])('refuses %s', (rows, fault) => {
    expect(faultIn(() => read(rows))).toMatchObject(fault);
  });

  it('text reads back the same, or says that its kind must be chosen', () => {
    for (const { problem } of seeded) {
      const { text, losses } = writeMap(problem);
      expect(readMap(text, losses.length > 0 ? { as: 'doors' } : {}).problem).toEqual(problem);
    }
    expect(writeMap(problemOf('S.G')).losses).toEqual([{ code: 'kind-of-map' }]);
  });

  it('in another notation, each state is a node', () => {
    const { text } = writeMap(problemOf('a.S.A.G'), 'python');
    const { map } = readMap(text).problem;
    const [start, goal] = ['C1', 'G1+a'].map((name) => findNode(map, name));
    expect(run('bfs', { map, start, goals: [goal] }).cost).toBe(8);
  });

  it('a set-up file reads back the same, and names a bad cell', () => {
    const runs = [{ algorithm: 'mark-cells', settings: DEFAULT_SETTINGS }];
    const setup = { problem: problemOf('a.S.A.G'), runs, maze: DEFAULT_MAZE };
    const text = writeDocument({ setup, view: DEFAULT_VIEW });
    expect(readDocument(text).setup).toEqual(setup);
    const fault = faultIn(() => readDocument(text.replace('a...A', 'x...A')));
    expect(JSON.stringify(fault)).toMatch(/map\.rows\[0\].*bad-cell/);
  });
});

describe('editing and drawing', () => {
  const laidOut = (problem, size, scene = bareScene(problem)) =>
    unfold(scene, problem.map, fitFrame(problem.map, size));

  it('a goal dropped on any floor moves to that cell, but not onto a key or door', () => {
    const problem = problemOf('a.S.A.G');
    const onUpperFloor = (cell) => moveMarker(problem, 0, stateAt(problem.map, cell, 1)).goals;
    expect([1, 0, 4].map(onUpperFloor)).toEqual([[1], [6], [6]]);
  });

  it('a new key takes a free letter, and the next at each further tap', () => {
    const tap = (problem) =>
      doorsDrawing.brushAt(problem.map, 'key', { x: 1.5, y: 0.5 }).tap(problem);
    const once = tap(problemOf('a.S.A.G'));
    expect([once, tap(once)].map(({ map }) => map.symbols)).toEqual(['ab..A..', 'ac..A..']);
  });

  it('cropping drops keys, and clears the cell that a marker lands on', () => {
    const { map, goals } = resize(problemOf('.SAaG'), 3, 1);
    expect([map.symbols, map.keys, goals]).toEqual(['...', [], [2]]);
  });

  it('each state is found where it is drawn', () => {
    for (const { problem } of seeded.slice(0, 40)) {
      const frame = laidOut(problem, { width: 640, height: 400 });
      const states = frame.floors.flatMap((floor) =>
        Array.from(problem.map.symbols, (_, cell) => stateAt(problem.map, cell, floor)),
      );
      const under = (state) => stateUnder(problem.map, frame, frame.unfolded.centre(state));
      expect(states.map(under)).toEqual(states);
    }
  });

  it('only floors that can be reached have a place', () => {
    const { floors } = laidOut(problemOf('b.A.S.B.G/####.####/####a####'), {
      width: 640,
      height: 400,
    });
    expect(floors).toEqual([0, 1, 3]);
  });

  it('of 64 floors, a phone shows those of the path, with cells large enough for a letter', () => {
    const problem = problemOf('a.b.c#A/.S...#B/d.e.f.C/######G');
    const { path } = run('bfs', problem);
    const frame = laidOut(problem, { width: 350, height: 260 }, { ...bareScene(problem), path });
    expect(reachableFloors(problem)).toHaveLength(64);
    expect(frame.scaleX).toBeGreaterThanOrEqual(12);
    expect(frame.floors).toEqual(
      expect.arrayContaining(path.map((state) => floorOfState(problem.map, state))),
    );
  });
});
