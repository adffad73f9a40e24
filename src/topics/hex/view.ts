import { DRAWINGS } from '../../ui/picture/picture.ts';
import { hexGridDrawing, hexMazeDrawing } from './drawings.ts';
import './engine.ts';

DRAWINGS['hex-grid'] = hexGridDrawing;
DRAWINGS['hex-maze'] = hexMazeDrawing;
