import { badField } from '../../engine/field-faults.ts';
import { checkFields, objectOf } from '../../engine/fields.ts';
import { pointOf } from '../../engine/maps/cells.ts';
import { NO_NODE } from '../../engine/maps/graph.ts';
import { beside, type Maze, MISSING, openWall, walledMaze } from '../../engine/maps/maze/maze.ts';
import {
  readRows,
  readSymbols,
  ROWS_FIELD,
  SIZE_FIELDS,
} from '../../engine/maps/read-cell-fields.ts';
import { HEXAGONS } from './hexagons.ts';
import { HEX_WALLS, OUTSIDE } from './kinds.ts';
import * as v from 'valibot';

const HEX_MAZE = objectOf({ kind: v.literal('hex-maze'), ...SIZE_FIELDS, rows: ROWS_FIELD });

/** Reads what `hexMazeKind.toFields` writes. */
export function hexMazeFrom(fields: unknown): Maze {
  const { rows, width, height } = checkFields(HEX_MAZE, fields, 'map');
  const maze = walledMaze(width, height, 6);
  const { cells } = maze;
  const digits = readRows('map.rows', rows, maze, new Uint8Array(cells.length), (row, path) =>
    readSymbols(row, path, width, HEX_WALLS),
  );
  cells.set(digits.map((digit) => (digit === OUTSIDE ? MISSING : 0)));
  digits.forEach((digit, cell) => {
    for (const side of HEXAGONS.onward) {
      if (!(digit & (1 << side))) continue;
      const other = beside(maze, cell, side);
      if (other === NO_NODE) {
        const { x, y } = pointOf(maze, cell);
        throw badField(`map.rows[${y}]`, { kind: 'open-border', x });
      }
      openWall(maze, cell, other);
    }
  });
  return maze;
}
