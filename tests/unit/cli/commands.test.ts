import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { beforeAll, describe, expect, test } from 'vitest';
import { SEARCHES } from '../../../src/engine/catalogue.ts';
import { REOPENING_LADDER } from '../support/cases.ts';
import { installPackage } from './installed.ts';

const { run, start, write } = installPackage();
const solved = (map, options = '') =>
  JSON.parse(run(`solve - --json ${options}`.trim(), map).stdout);
const open = (side) => `${'.'.repeat(side)}\n`.repeat(side);
const scenarios = (...rows) =>
  ['version 1', ...rows.map((row) => `0 maps/room.map 3 2 ${row}`)].join('\n');

beforeAll(() => {
  write('grid.txt', 'S9G\n..#');
  write('roads.txt', 'S A 1\nS B 3\nA B 1\nB G 3\nnode A h=4\nstart S\ngoal G');
  write('room.map', 'type octile\nheight 2\nwidth 3\nmap\n...\n..@');
});

describe('solve', () => {
  test('draws the path and prints the counts', () => {
    const { stdout, stderr, status } = run('solve -', 'S9G\n...');
    expect(stdout).toMatch(
      /^S9G\n\*\*\*\n\nA\* found a path: 4 moves, cost 4\.\nIt expanded 5 cells/,
    );
    expect([stderr, status]).toEqual(['', 0]);
  });

  test('names the cycle that traps tree search, with or without its steps', () => {
    for (const more of ['', ' --steps']) {
      const { stderr, status } = run(`solve roads.txt --algorithm dfs --repeats allow${more}`);
      expect(stderr).toContain('goes round the cycle S → A → S for ever');
      expect(status).toBe(2);
    }
  });

  test('says which rule gives up the cheapest path', () => {
    expect(run('solve roads.txt --repeats skip').stdout).toContain('needs a consistent heuristic');
    expect(run('solve roads.txt --repeats allow').stdout).not.toContain('not guaranteed');
    const early = run(
      'solve - --algorithm dijkstra --goal-test arrival',
      'S G 3\nS A 1\nA G 1\nstart S\ngoal G',
    );
    expect(early.stdout).toMatch(/cost 3[^]*the goal is tested on arrival/);
  });

  test('stops at --max-expansions with the cause, which --no-reopen removes', () => {
    const ladder = `${REOPENING_LADDER}, start S, goal G`.replaceAll(', ', '\n');
    const { stdout, stderr, status } = run('solve - --max-expansions 1000', ladder);
    expect(stderr).toMatch(/^mazewise: .*limit of 1,000 expansions.*reopening nodes.*\n$/);
    expect([stdout, status]).toEqual(['', 2]);
    expect(solved(ladder, '--max-expansions 1000 --no-reopen').found).toBe(true);
    expect(run('solve grid.txt --max-expansions 1.5').stderr).toContain('must be a whole number');
    expect(run('solve grid.txt --no-reopen --algorithm bfs').stderr).toContain('no effect on bfs');
  });

  test('prints a negative cycle with Bellman-Ford, and points there from any other search', () => {
    const ring = 'S -> A 1\nA -> B -2\nB -> A 1\nB -> G 1\nstart S\ngoal G';
    const asked = '--algorithm bellman-ford';
    expect(solved(ring, asked)).toMatchObject({ found: false, path: [], cycle: ['A', 'B'] });
    expect(run(`solve - ${asked}`, ring).stdout).toMatch(/^A → B → A\n\n.*a negative cycle/);
    const { stdout, stderr, status } = run('solve -', ring);
    expect(stderr).toMatch(/^mazewise: .*negative cycle.*bellman-ford.*\n$/);
    expect([stdout, status]).toEqual(['', 2]);
  });

  test('takes the reader’s word for what the symbols mean', () => {
    const tiles = '[[2,0,1,0],\n[0,0,1,0],\n[0,0,0,3]]';
    expect(solved(tiles, '--meanings 0=open,1=wall,2=start,3=goal').cost).toBe(5);
    expect(solved(tiles, '--meanings 0=3,1=wall,2=start,3=goal').cost).toBe(13);
    expect(run('solve - --meanings 1:wall', tiles).stderr).toContain('such as 1=wall');
    expect(run('solve - --meanings 1=lava', tiles).stderr).toContain('one of wall, open');
  });

  test.each([
    ['--one-way --two-way', 'cannot be both'],
    ['--as tree', 'one of grid, edges, adjacency, neighbours'],
    ['--encoding klingon', 'no encoding called "klingon"'],
    ['--threshold 256', 'from 0 to 255'],
  ])('refuses %s', (flags, cause) => {
    const { stderr, status } = run(`solve grid.txt ${flags}`);
    expect([stderr, status]).toEqual([expect.stringContaining(cause), 2]);
  });

  test('prints JSON, with names on a network', () => {
    expect(JSON.parse(run('solve roads.txt --json').stdout)).toEqual({
      found: true,
      cost: 5,
      path: ['S', 'A', 'B', 'G'],
      expanded: 5,
      heuristic: { admissible: true, consistent: false },
    });
  });

  test('says which of 0 and 1 is the wall, and swaps them with --invert', () => {
    const matrix = 'S,1,G\n0,0,0';
    expect([solved(matrix).cost, solved(matrix, '--invert').cost]).toEqual([4, 2]);
    expect(run('solve -', matrix).stderr).toMatch(/1 was read as a wall.*\n.*--invert/);
    expect(run('solve - --invert', 'S.G').stderr).toContain('--invert has no effect');
  });

  test('takes no path as a result', () => {
    const { stdout, status } = run('solve - --json --algorithm bfs', 'S#G');
    expect(JSON.parse(stdout)).toEqual({ found: false, cost: null, path: [], expanded: 1 });
    expect(status).toBe(0);
  });

  test('narrates a flow field from its goal', () => {
    const { stdout } = run('solve - --steps --algorithm flow-field', 'S.G');
    expect(stdout).toMatch(/^ *0 .*backwards from the goal, 2,0/);
    expect(stdout).toContain('its arrows give a path of cost 2');
  });

  const forward = SEARCHES.map(({ name }) => name).filter((name) => name !== 'flow-field');
  test.each(forward)('narrates %s, naming cells as x,y', (name) => {
    const { stdout } = run(`solve - --steps --moves 8 --algorithm ${name}`, 'S.G');
    expect(stdout).toMatch(/^ *0 .*0,0/);
    const length = name === 'theta-star' ? '1 straight line' : '2 moves';
    expect(stdout).toContain(`Found a path to 2,0: ${length}`);
  });

  test('prints a trace table, and with --json adds the order', () => {
    const roads = 'S 北京 1\nS G 5\n北京 G 1\nstart S\ngoal G';
    expect(run('solve - --table --algorithm dijkstra', roads).stdout).toContain(
      [
        'Step  Node  g  Frontier after',
        '0     -     -  S (0)',
        '1     S     0  北京 (1), G (5)',
        '2     北京  1  G (2)',
        '3     G     2  -',
      ].join('\n'),
    );
    expect(solved(roads, '--table --algorithm iddfs').order.join(' ')).toBe('S S 北京 G');
    expect(solved('SG', '--table').order.join(' ')).toBe('0,0 1,0');
  });

  test('follows its settings', () => {
    expect(solved(open(20), '--ties fifo').expanded).toBe(400);
    expect(solved(open(20)).expanded).toBe(39);
    expect(solved('S.\n.G', '--algorithm dfs --order swne').path[1]).toEqual([0, 1]);
    const misled = solved('#....G\n..#...\nS.....', '--moves 8 --heuristic manhattan');
    expect(misled.cost).toBeCloseTo(5 + Math.SQRT2);
    expect(misled.heuristic.admissible).toBe(false);
  });

  test('counts the weight only for a search that uses it', () => {
    expect(solved('S.G', '--weight 2').heuristic.admissible).toBe(false);
    const { stdout, stderr } = run('solve - --json --weight 2 --algorithm greedy', 'S.G');
    expect(JSON.parse(stdout).heuristic.admissible).toBe(true);
    expect(stderr).toContain('--weight has no effect on greedy');
  });

  test('moves 8 ways on a Moving AI map, and reports only the ends that it chose', () => {
    const { stdout, stderr } = run('solve room.map --json --from 0,0 --to 1,1');
    expect([JSON.parse(stdout).cost, stderr]).toEqual([Math.SQRT2, '']);
    expect(run('solve room.map --from 2,0').stderr).toMatch(
      /^[^\n]*no goal, so 0,1 was chosen.\n$/,
    );
  });

  test('keeps control characters in names from the terminal', () => {
    const name = 'x\x1b[2J\x9b\u202e';
    const map = `A -> ${name} -1`;
    const outputs = ['--steps', '--json', '--table'].map((option) => run(`solve - ${option}`, map));
    for (const { stdout, stderr } of outputs) {
      expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/\p{C}/u);
    }
    expect(JSON.parse(outputs[1].stdout).path).toEqual(['A', name]);
  });

  test('stops quietly when its reader does', async () => {
    const child = start('solve', '-', '--steps', '--algorithm', 'bfs');
    child.stdin.end(`S${open(100).slice(1, -2)}G`);
    child.stdout.once('data', () => child.stdout.destroy());
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
    expect([stderr, status]).toEqual(['', 0]);
  });
});

describe('generate', () => {
  test.each([
    [1, 1],
    [1, 5],
    [8, 6],
  ])('makes a %i×%i maze that solve reads', (width, height) => {
    const { path } = solved(run(`generate --size ${width}x${height}`).stdout);
    expect([path[0], path.at(-1)]).toEqual([
      [0, 0],
      [width - 1, height - 1],
    ]);
  });

  test('follows the seed and the share of loops', () => {
    const maze = (options) => run(`generate --size 8x6 ${options}`).stdout;
    expect(maze('--seed 7')).toBe(maze('--seed=7'));
    expect(maze('--seed 7')).not.toBe(maze('--seed 8'));
    expect(solved(maze('--loops 1')).cost).toBe(12);
  });
});

describe('check', () => {
  test('counts matched and skipped rows', () => {
    const { stdout, status } = run(
      'check room.map - --json',
      scenarios('0 0 1 1 1.41421', '0 0 2 1 2'),
    );
    expect([JSON.parse(stdout), status]).toEqual([{ rows: 2, matched: 1, skipped: 1 }, 0]);
  });

  test('warns, once, only if the rows name another map', () => {
    const rows = scenarios('0 0 2 0 2', '0 0 1 0 1');
    expect(run('check room.map -', rows).stderr).toBe('');
    const { stderr, status } = run('check room.map -', rows.replaceAll('room', 'hall'));
    expect(stderr).toMatch(/^.*Line 2: .*"maps\/hall.map".*"room.map".*\n$/);
    expect(status).toBe(0);
  });

  test('keeps a trip that starts in water off the land', () => {
    write('lake.map', 'type octile\nheight 2\nwidth 3\nmap\nW.W\nWWW');
    const { stdout } = run('check lake.map -', 'version 1\n0 lake.map 3 2 0 0 2 0 4');
    expect(stdout).toBe('1 row: 1 matched, 0 mismatched, 0 skipped.\n');
  });

  test('names a mismatch and exits with 1', () => {
    const { stdout, stderr, status } = run('check room.map -', scenarios('0 0 2 0 2', '0 0 1 0 3'));
    expect(stderr).toContain('Line 3: expected cost 3, but found 1.');
    expect([stdout, status]).toEqual(['2 rows: 1 matched, 1 mismatched, 0 skipped.\n', 1]);
  });
});

test('has help for each command, and a version', () => {
  expect(run('--help').stdout).toContain('mazewise check MAP SCEN');
  for (const name of ['serve', 'solve', 'generate', 'check']) {
    expect(run(`${name} --help`).stdout).toMatch(new RegExp(`^Usage: mazewise \\[?${name}`));
  }
  expect(run('--version').stdout.trim()).toBe(JSON.parse(readFileSync('package.json')).version);
});

test.each([
  ['slove', 'no command called "slove"'],
  ['solve', 'FILE is missing'],
  ['solve grid.txt more', 'Unexpected argument "more"'],
  ['solve absent.txt', 'absent.txt: There is no such file'],
  ['solve bin', 'folder'],
  ['solve -', 'standard input: Line 2, column 2'],
  ['solve grid.txt --fast', 'Unknown option "--fast"'],
  ['solve grid.txt --weight --json', '--weight needs a value'],
  ['solve grid.txt --json=no', '--json takes no value'],
  ['solve grid.txt --weight -1', '--weight must be a number'],
  ['solve grid.txt --moves 5', '--moves must be one of 4, 6, 8'],
  ['solve grid.txt --order NNEW', '--order must be'],
  ['solve grid.txt --algorithm magic', '--algorithm must be one of dfs'],
  ['solve room.map --heuristic magic', 'character 1: there is nothing called "magic"'],
  ['solve roads.txt --heuristic euclidean', 'needs a position'],
  ['solve grid.txt --from 3,0', '--from 3,0 is outside the map'],
  ['solve grid.txt --to 2,1', '--to 2,1 is a wall'],
  ['solve roads.txt --to Z', '--to must be the name of a node'],
  ['generate', '--size is missing'],
  ['generate --size 0x4', '0×4'],
  ['generate --size 99999x99999', '2048×2048'],
  ['generate --size 4x4 --seed 1.5', '--seed must be a whole number'],
  ['generate --size 4x4 --loops 2', '--loops must be a number from 0 to 1'],
  ['check roads.txt -', 'need a grid'],
  ['check room.map room.map', 'room.map: Line 1: expected the header line "version 1"'],
  ['serve --port 70000', '--port must be'],
])('refuses `%s` in one line', (command, words) => {
  const { stdout, stderr, status } = run(command, 'S.G\n.?.');
  expect(stderr).toMatch(/^mazewise: .*\n$/);
  expect(stderr).toContain(words);
  expect([stdout, status]).toEqual(['', 2]);
});
