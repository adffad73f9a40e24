import { expect } from 'vitest';
import { readMap } from '../../../../src/engine/formats/read-map.ts';
import { InputError } from '../../../../src/engine/input-error.ts';

export const SAMPLES = {
  'text-grid': 'S.#.\n.9#G\n....\n',
  'edge-list':
    'node A 0 1.5 h=4\nA "São Paulo" 2.5\n"São Paulo" -> 北京 -1\nA 北京 7\nstart A\ngoal 北京\n',
  drawing: 'o---o---o---o\n| S         |\no---o   o---o\n| G     |###|\no---o---o---o\n',
  'moving-ai': 'type octile\nheight 2\nwidth 4\nmap\n.GSW\n@OT.\n',
  matrix: 'S,2.5,#,1\n1,12,0,G\n1,1,1,0.5\n',
  'json-matrix': '[\n["S", 2.5, "#", 1],\n[1, 12, 0, "G"],\n[1, 1, 1, 0.5]\n]\n',
  'edge-table': 'from,to,cost,directed\nS,São Paulo,2.5,no\nSão Paulo,北京,-1,yes\n北京,G,7,no\n',
  pacman: '%%%%%%\n%P oG%\n% %% %\n%1  .%\n%%%%%%\n',
};

const MAZE = '#####\n#S.G#\n#.#.#\n#####';
const BITS = '..#\n#..';
const ARCS = 'A -> B 3\nA -> C 1\nC -> B 2';
const LINKS = 'A -> B 1\nA -> C 1\nC -> B 1';
const ROADS = 'A B 3\nA C 1\nB C 2';
const ESTIMATED = 'node A h=2\nnode B h=0\nA B 3';
const NUMBERED = '0 1 3\n0 2 1\n1 2 2\nstart 0';

/** Each text, and the same map as a plain text grid or edge list. */
export const SHAPED = [
  ['#####\n#S G#\n# # #\n#####', MAZE],
  ['█████\n█S E█\n█ █ █\n█████', MAZE],
  ['🟥🟥🟥🟥🟥\n🟥S G🟥\n🟥 🟥 🟥\n🟥🟥🟥🟥🟥', MAZE],
  ['XXXXX\nXA BX\nX X X\nXXXXX', MAZE],
  ['%%%%%\n%S E%\n% % %\n%%%%%', MAZE],
  ['4 5\n#####\n#A.B#\n#.#.#\n#####', MAZE],
  ['# # # # #\n# S   G #\n#   #   #\n# # # # #', MAZE],
  ['#####\n  S #\n# G\n#####', '#####\n..S.#\n#.G..\n#####'],
  ['maze = """\n#####\n#S G#\n# # #\n#####\n"""', MAZE],
  ['String[] m = {"#####", "#S G#",\n"# # #", "#####"};', MAZE],
  ["char m[2][3] = {{'S', ' ', '#'}, /* x */ {'#', ' ', 'E'}};", 'S.#\n#.G'],
  ['2 3\n001\n100', BITS],
  ['import numpy as np\ndirs = [(0, 1)]\nm = np.array([[0, 0, 1], [1, 0, 0]])\nprint(m)', BITS],
  ['vector<vector<int>> grid{{0, 0, 1}, {1, 0, 0}};', BITS],
  ['int[][] m = new int[][] {{0, 0, 1}, {1, 0, 0}};', BITS],
  ["[[1, 1, float('inf')], [math.inf, 1, 1]]", BITS],
  ['-1,-1,7\n12,-1,-1', BITS],
  [',0,1,2\n0,0,0,1\n1,1,0,0', BITS],
  ["g = {'A': {'B': 3, 'C': 1}, 'B': {}, 'C': {'B': {'weight': 2}}}", ARCS],
  ["g = defaultdict(list, {'A': [(3, 'B'), (1, 'C')], 'B': [], 'C': [(2, 'B')]})", ARCS],
  [
    "const g = new Map([['A', [{to: 'B', cost: 3}, {to: 'C', cost: 1}]], ['B', []], ['C', [['B', 2]]]]);",
    ARCS,
  ],
  ['g = dict(A=dict(B=3, C=1), B={}, C=dict(B=2))', ARCS],
  [
    '{"directed": true, "links": [{"source": "A", "target": "B", "weight": 3},\n{"source": "A", "target": "C"}, {"source": "C", "target": "B", "weight": 2}]}',
    ARCS,
  ],
  ["g = {A: {'B', 'C'}, B: set(), C: set(['B'])}", LINKS],
  ["g = {'A': {'B': 3}, 'B': {}}\nh = {'A': 2, 'B': 0}", 'node A h=2\nnode B h=0\nA -> B 3'],
  ["{'__proto__': ['runs'], 'runs': ['__proto__']}", '__proto__ runs 1'],
  ["edges = [('A', 'B', 3), ('A', 'C', 1), ('B', 'C', {'weight': 2})]", ROADS],
  ["{('A', 'B'): 3, ('A', 'C'): 1, ('B', 'C'): 2}", ROADS],
  ['[[1, 2], [2], []]', '0 -> 1 1\n0 -> 2 1\n1 -> 2 1'],
  ['adj = [[(1, 3), (2, 1)], [(0, 3), (2, 2)], [(0, 1), (1, 2)]]', NUMBERED],
  ['int g[3][3] = {{0, 3, INT_MAX}, {INF, 0, 0}, {INF, INF, 0}};', '0 -> 1 3\n1 -> 2 0'],
  ['3\n0 3 1\n3 0 2\n1 2 0', NUMBERED],
  ['  A B C\nA 0 3 1\nB 3 0 2\nC 1 2 0', ROADS],
  [',A,B,C\nA,,3,1\nB,3,,2\nC,1,2,', ROADS],
  ['A: B C\nB:\nC: B', LINKS],
  ['A -> B, C\nB ->\nC -> B', LINKS],
  ['A B C\nB\nC B', LINKS],
  ['A: B(3), C(1)\nB:\nC: B(2)', ARCS],
  ['0\t1,3\t2,1\n1\t0,3\t2,2\n2\t0,1\t1,2', NUMBERED],
  ['A -> B: 3\nA -> C: 1\nC -> B:2', ARCS],
  ['A -> B\nA -> C\nC -> B', LINKS],
  ['A-B 3\nA-C 1\nB-C 2', ROADS],
  ['A B', 'A B 1'],
  ["A B {'weight': 3}\nA C {}\nB C {'weight': 2}", ROADS],
  ['New York,Boston,3\nBoston,Salem,1', '"New York" Boston 3\nBoston Salem 1'],
  ['3 3\n0 1 3\n0 2 1\n1 2 2\n0 2', NUMBERED],
  ['A B 3\nh A 2\nh(B) = 0', ESTIMATED],
  ['A B 3\nh(A)=2, h(B)=0', ESTIMATED],
  ['A B 3\nHeuristic: h(A) = 2   h(B) = 0', ESTIMATED],
  ['A B 3\nHeuristic values:\nA 2\nB 0', ESTIMATED],
  ['h(n): A=2; B=0\nA B 3', ESTIMATED],
  ['A-B：3\n启发值：h(A)=2，h(B)=0。', ESTIMATED],
  ['A,B,3\nh(A),2\nh(B)=0', ESTIMATED],
  ['A: B(3)\nB: A(3)\nh(A)=2, h(B)=0', ESTIMATED],
  ['A B 3\nh(A)=2,5, h(B)=0', 'node A h=2.5\nnode B h=0\nA B 3'],
  ['Heuristics:\nA 2\nB 0\nA B 3', ESTIMATED],
  ['0 1 3\n0 2 1\n1 2 2\nh(0)=1', '0 1 3\n0 2 1\n1 2 2\nnode 0 h=1'],
  ['A-B (3)\nA-C (1)\nB-C (2)', ROADS],
  ['A–B 3\nA–C 1\nB–C 2', ROADS],
  ['A-B=3\nA-C=1\nB-C=2', ROADS],
  ['A → B = 3\nA → C = 1\nC → B = 2', ARCS],
  ['A→B：3\nA→C：1\nC→B：2', ARCS],
  ['f(0) -> f(1)', '"f(0)" -> "f(1)" 1'],
];

export const SCENARIOS =
  'version 1\n0\tpond.map\t4\t2\t0\t0\t2\t0\t2\n0\tpond.map\t4\t2\t3\t0\t3\t1\t1.41421\n';

export function faultOf(source, read = readMap) {
  try {
    read(source);
  } catch (error) {
    if (error instanceof InputError) return error.fault;
    throw error;
  }
  return expect.unreachable('The input was accepted.');
}
