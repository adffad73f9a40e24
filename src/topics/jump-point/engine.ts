import { addSearch } from '../../engine/catalogue.ts';
import { TOPICS } from '../../engine/topics.ts';
import { jumpPoint } from './jump-point.ts';

TOPICS['jump-point'] = { algorithm: [jumpPoint.name] };
addSearch(jumpPoint);
