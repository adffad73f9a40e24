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
