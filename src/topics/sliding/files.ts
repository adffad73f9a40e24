import './engine.ts';
import * as v from 'valibot';
import { MAP_READERS } from '../../engine/document/read-document.ts';
import { checkFields, choiceOf, objectOf } from '../../engine/fields.ts';
import { NAMED_FORMATS } from '../../engine/formats/named/index.ts';
import { TEXTS } from '../../engine/formats/write-map.ts';
import { goalTiles, mapWith, startTiles, tilesAt } from './puzzle.ts';
import { looksLikePuzzle, readPuzzle } from './text.ts';
import { SIZES, slideBetween, textOfTiles } from './tiles.ts';

declare module '../../engine/formats/faults.ts' {
  interface TopicFormats {
    sliding: true;
  }
}

const FIELDS = objectOf({
  kind: v.literal('sliding'),
  rows: choiceOf([2, 3, 4]),
  columns: v.unknown(),
});

MAP_READERS.sliding = (json) => {
  const { rows, columns } = checkFields(FIELDS, json, 'map');
  const widths = SIZES.filter((size) => size.rows === rows).map((size) => size.columns);
  return mapWith({ rows, columns: checkFields(choiceOf(widths), columns, 'map.columns') }, []);
};

NAMED_FORMATS.push({
  format: 'sliding',
  fits: looksLikePuzzle,
  read: (lines) => ({ ...readPuzzle(lines.map(({ text }) => text).join('\n')), notices: [] }),
});

const ARROWS = { up: '↑', down: '↓', left: '←', right: '→' };

TEXTS.sliding = {
  write(puzzle) {
    const ends = [startTiles(puzzle), goalTiles(puzzle)];
    return {
      text: `${ends.map((tiles) => textOfTiles(puzzle.map, tiles)).join(' to ')}\n`,
      extension: 'txt',
      losses: puzzle.goals.length > 1 ? [{ code: 'other-goals' }] : [],
    };
  },
  // A line a move: the tile, the way that it slides, and the position that results.
  drawPath({ map }, path) {
    const positions = path.map((node) => tilesAt(map, node));
    const lines = positions.map((tiles, i) => {
      const slide = i > 0 && slideBetween(positions[i - 1], tiles);
      const move = slide ? `${slide.tile} ${ARROWS[slide.direction]}` : '';
      return `${move.padStart(4)}  ${textOfTiles(map, tiles)}`;
    });
    return lines.join('\n');
  },
};
