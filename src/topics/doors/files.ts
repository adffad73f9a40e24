// Keys and doors as text, and in a set-up file.
import { MAP_READERS } from '../../engine/document/read-document.ts';
import { checkFields, objectOf, wholeIn } from '../../engine/fields.ts';
import { LAST_READINGS, readMap } from '../../engine/formats/read-map.ts';
import { type Draft, type Fit, Markers } from '../../engine/formats/reading.ts';
import { usualLength } from '../../engine/formats/rows.ts';
import {
  characterAt,
  type Line,
  placeIn,
  SAMPLE_LENGTH,
  SAMPLE_LINES,
} from '../../engine/formats/text.ts';
import { most } from '../../engine/formats/values.ts';
import { TEXTS } from '../../engine/formats/write-map.ts';
import { faultIn, InputError } from '../../engine/input-error.ts';
import { writeRows } from '../../engine/maps/cell-fields.ts';
import { type Loss, type ProblemOn, startsOf, withStarts } from '../../engine/maps/kind.ts';
import type { KindName } from '../../engine/maps/map.ts';
import { readRows, readSymbols, ROWS_FIELD } from '../../engine/maps/read-cell-fields.ts';
import {
  cellOfState,
  checkDoorsSize,
  DOOR_SYMBOLS,
  type Doors,
  doorsOf,
  KEYS,
  LONGEST_DOORS_SIDE,
  OPEN_CELL,
} from './doors.ts';
import * as v from 'valibot';
import './engine.ts';

declare module '../../engine/formats/faults.ts' {
  interface TopicFormats {
    doors: true;
  }
}

const SYMBOLS = `${DOOR_SYMBOLS}SG`;

/** Likely for rows of mostly these symbols, with a start, a goal, and a key to one of the doors. */
function fitOf(lines: readonly Line[]): Fit {
  const rows = lines.slice(0, SAMPLE_LINES).map(({ text }) => text.slice(0, SAMPLE_LENGTH));
  const sample = rows.join('');
  const has = (symbol: string): boolean => sample.includes(symbol);
  const isGrid = !/[\s,;]/.test(sample) && most([...sample], (symbol) => SYMBOLS.includes(symbol));
  if (!isGrid || !has('S') || !has('G') || !/[a-f]/i.test(sample)) return 'unlikely';
  return KEYS.some((key) => has(key) && has(key.toUpperCase())) ? 'likely' : 'possible';
}

function readDoors(lines: readonly Line[]): Draft {
  const width = usualLength(lines);
  checkDoorsSize(width, lines.length);
  const markers = new Markers();
  lines.forEach((line, y) => {
    const { text, number } = line;
    if (text.length !== width) {
      throw new InputError({
        code: 'ragged-row',
        length: text.length,
        expected: width,
        line: number,
      });
    }
    for (let x = 0; x < width; x++) {
      if (!SYMBOLS.includes(text[x])) {
        const character = characterAt(line, x);
        throw new InputError({ code: 'doors-character', character, ...placeIn(line, x) });
      }
      if (text[x] === 'S') markers.addStart(y * width + x, placeIn(line, x));
      if (text[x] === 'G') markers.addGoal(y * width + x);
    }
  });
  const { start, goals } = markers;
  if (start === undefined || goals.length === 0)
    throw new InputError({ code: 'doors-without-ends' });
  const symbols = lines.map(({ text }) => text.replace(/[SG]/g, OPEN_CELL)).join('');
  return { map: doorsOf(width, symbols), start, goals, notices: [] };
}

LAST_READINGS.push((lines) => ({
  format: 'doors',
  shape: 'doors',
  fit: fitOf(lines),
  read: () => readDoors(lines),
}));

/** A path is starred, but for the keys and doors on it. */
function rowsOf(problem: ProblemOn<Doors>, path: readonly number[] = []): string {
  const { map, goals } = problem;
  const symbols = [...map.symbols];
  for (const cell of path.map((state) => cellOfState(map, state)))
    if (symbols[cell] === OPEN_CELL) symbols[cell] = '*';
  for (const goal of goals) symbols[goal] = 'G';
  for (const start of startsOf(problem)) symbols[start] = 'S';
  return writeRows(map, (from, to) => symbols.slice(from, to).join('')).join('\n');
}

TEXTS.doors = {
  write(problem) {
    const text = `${rowsOf(withStarts(problem, [problem.start]))}\n`;
    const losses: Loss[] = [];
    if (problem.goals.includes(problem.start)) losses.push({ code: 'start-is-goal' });
    let kind: KindName | undefined;
    faultIn(() => (kind = readMap(text).problem.map.kind));
    if (kind !== 'doors') losses.push({ code: 'kind-of-map' });
    return { text, extension: 'txt', losses };
  },
  drawPath: rowsOf,
};

const SIDE = wholeIn(1, LONGEST_DOORS_SIDE);
const FIELDS = objectOf({ kind: v.literal('doors'), width: SIDE, height: SIDE, rows: ROWS_FIELD });

MAP_READERS.doors = (fields) => {
  const { rows, ...size } = checkFields(FIELDS, fields, 'map');
  const values = new Uint8Array(size.width * size.height);
  readRows('map.rows', rows, size, values, (row, path) =>
    readSymbols(row, path, size.width, { symbols: DOOR_SYMBOLS, expected: 'doors' }),
  );
  return doorsOf(size.width, rows.join(''));
};
