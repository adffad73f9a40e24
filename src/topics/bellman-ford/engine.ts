import { addSearch } from '../../engine/catalogue.ts';
import { TOPICS } from '../../engine/topics.ts';
import { bellmanFord } from './bellman-ford.ts';

TOPICS['bellman-ford'] = { algorithm: [bellmanFord.name] };
addSearch(bellmanFord);
