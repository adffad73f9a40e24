import './engine.ts';

DRAWINGS['hex-grid'] = hexGridDrawing;
DRAWINGS['hex-maze'] = hexMazeDrawing;
