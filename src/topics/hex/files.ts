import './engine.ts';

// A grid is saved as any other, with `moves: 6` in its runs.
MAP_READERS['hex-maze'] = hexMazeFrom;
TEXTS['hex-grid'] = hexGridText;
TEXTS['hex-maze'] = hexMazeText;
NAMED_FORMATS.unshift({ format: 'drawing', fits: looksLikeHexMaze, read: readHexMaze });
