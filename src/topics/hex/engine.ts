import { VALUES } from '../../engine/heuristics/formula/vocabulary.ts';
import type { Grid } from '../../engine/maps/grid/grid.ts';
import { MAP_KINDS } from '../../engine/maps/map.ts';
import { type Maze, TILINGS } from '../../engine/maps/maze/maze.ts';
import { TOPICS } from '../../engine/topics.ts';
import { HEXAGONS, hexDistance } from './hexagons.ts';
import { hexGridKind, hexMazeKind } from './kinds.ts';

declare module '../../engine/maps/map.ts' {
  interface MapTypes {
    'hex-grid': Grid;
    'hex-maze': Maze;
  }
}

export interface HexFaults {
  'needs-squares': object;
  'hex-misdrawn': object;
}

declare module '../../engine/input-error.ts' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface TopicFaults extends HexFaults {}
}

TOPICS.hex = { moves: [6], variant: ['hex-grid', 'hex-maze'], heuristic: ['hex'] };
MAP_KINDS['hex-grid'] = hexGridKind;
MAP_KINDS['hex-maze'] = hexMazeKind;
TILINGS['hex-maze'] = HEXAGONS;
VALUES.set('hex', (scope) => hexDistance(scope, { x: scope.goalX, y: scope.goalY }));
