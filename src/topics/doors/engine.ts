import { addMistake } from '../../engine/catalogue.ts';
import { writeRows } from '../../engine/maps/cell-fields.ts';
import { madeOfCells, pointOf } from '../../engine/maps/cells.ts';
import { MAP_KINDS } from '../../engine/maps/map.ts';
import { TOPICS } from '../../engine/topics.ts';
import {
  cellOfState,
  type Doors,
  doorsGraph,
  floorCount,
  floorOfState,
  isState,
  keysHeld,
  stateAt,
} from './doors.ts';
import { resizeDoors } from './edit.ts';
import { markCells } from './mark-cells.ts';

declare module '../../engine/maps/map.ts' {
  interface MapTypes {
    doors: Doors;
  }
}

declare module '../../engine/input-error.ts' {
  interface TopicFaults {
    'doors-too-large': { width: number; height: number; limit: number };
    'doors-character': { character: string };
    'doors-without-ends': object;
  }
}

TOPICS.doors = { kind: ['doors'], algorithm: [markCells.name] };

const cells = madeOfCells(isState);

MAP_KINDS.doors = {
  ...cells,
  noun: 'state',
  controls: ['order', 'labels'],
  nodeCount: (map) => map.symbols.length * floorCount(map),
  statesAt: (map, state) =>
    Array.from({ length: floorCount(map) }, (_, floor) =>
      stateAt(map, cellOfState(map, state), floor),
    ),
  graph: doorsGraph,
  isSymmetric: ({ keys }) => keys.length === 0,
  hasOneWayEdge: ({ keys }) => keys.length > 0,

  /** C1+a+b is the cell C1, with the keys a and b. */
  nodeName(map, state) {
    const held = keysHeld(map, floorOfState(map, state));
    return [cells.nodeName(map, cellOfState(map, state)), ...held].join('+');
  },
  rank: (map) => (state) => {
    const { x, y } = pointOf(map, cellOfState(map, state));
    return (x * map.height + y) * floorCount(map) + floorOfState(map, state);
  },
  placeOf: (map, state) => cells.placeOf(map, cellOfState(map, state)),
  positionOf: (map, state) => pointOf(map, cellOfState(map, state)),
  fittingPreset: () => 'manhattan',

  resize: resizeDoors,
  toFields: (map) => ({
    kind: map.kind,
    width: map.width,
    height: map.height,
    rows: writeRows(map, (from, to) => map.symbols.slice(from, to)),
  }),
};

addMistake(markCells);
