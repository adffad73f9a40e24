import { addSearch } from '../../engine/catalogue.ts';
import { TOPICS } from '../../engine/topics.ts';
import { iddfs, idaStar } from './deepening.ts';

TOPICS.deepening = { algorithm: [iddfs.name, idaStar.name] };
addSearch(iddfs);
addSearch(idaStar);
