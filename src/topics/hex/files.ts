import { MAP_READERS } from '../../engine/document/read-document.ts';
import { NAMED_FORMATS } from '../../engine/formats/named/index.ts';
import { TEXTS } from '../../engine/formats/write-map.ts';
import { hexMazeFrom } from './read-fields.ts';
import { hexGridText, hexMazeText, looksLikeHexMaze, readHexMaze } from './text.ts';
import './engine.ts';

// A grid is saved as any other, with `moves: 6` in its runs.
MAP_READERS['hex-maze'] = hexMazeFrom;
TEXTS['hex-grid'] = hexGridText;
TEXTS['hex-maze'] = hexMazeText;
NAMED_FORMATS.unshift({ format: 'drawing', fits: looksLikeHexMaze, read: readHexMaze });
