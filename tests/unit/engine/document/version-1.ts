import { MISSING } from '../../../../src/engine/maps/maze/maze.ts';

// What the files in tests/fixtures/v1 hold. Neither they nor these values may ever change.
const settings = {
  moves: 4,
  order: 'NESW',
  heuristic: 'auto',
  weight: 1,
  ties: 'nearest',
  reopen: true,
  // Version 1 has no fields for these, and always meant them.
  repeats: 'update',
  goalTest: 'removal',
  smooth: false,
  nearest: false,
  cutCorners: false,
  diagonalCost: Math.SQRT2,
};

export const VERSION_1 = {
  grid: {
    setup: {
      problem: {
        map: {
          kind: 'grid',
          width: 4,
          height: 3,
          costs: Float64Array.of(1, 1, 0, 9, 1, 0.1, 0, 250, 1, 3, 1, 1),
          water: Uint8Array.of(0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0),
        },
        start: 0,
        goals: [11, 3],
      },
      runs: [
        { algorithm: 'dijkstra', settings: { ...settings, moves: 8, order: 'WSEN', ties: 'lifo' } },
        {
          algorithm: 'a-star',
          settings: { ...settings, heuristic: 'max(dx, ', weight: 1.5, reopen: false },
        },
      ],
      maze: { generator: 'backtracker', seed: 1, loops: 0 },
    },
    view: { position: 4, labels: 'g', layer: 'error' },
  },
  maze: {
    setup: {
      problem: {
        map: {
          kind: 'maze',
          width: 3,
          height: 3,
          cells: Uint8Array.of(6, 10, 12, 5, MISSING, 5, 3, 8, 1),
        },
        start: 7,
        goals: [],
      },
      runs: [{ algorithm: 'backtracker', settings }],
      maze: { generator: 'backtracker', seed: 4294967295, loops: 0.25 },
    },
    view: { position: Infinity, labels: 'none', layer: 'search' },
  },
  network: {
    setup: {
      problem: {
        map: {
          kind: 'network',
          nodes: [
            { name: 'São Paulo', position: { x: -1.5, y: 20 }, estimate: 1 },
            { name: '北京', position: { x: 100, y: 0 } },
            { name: '<b>007</b>', estimate: 0 },
          ],
          edges: [
            { from: 0, to: 1, cost: 3, oneWay: false },
            { from: 1, to: 2, cost: -0.5, oneWay: true },
            { from: 0, to: 2, cost: 7, oneWay: true },
          ],
        },
        start: 0,
        goals: [2],
      },
      runs: [{ algorithm: 'a-star', settings: { ...settings, heuristic: 'table', ties: 'fifo' } }],
      maze: { generator: 'backtracker', seed: 7, loops: 1 },
    },
    view: { position: 12, labels: 'f', layer: 'h' },
  },
};
