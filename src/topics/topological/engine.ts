import { addSorter } from '../../engine/catalogue.ts';
import { TOPICS } from '../../engine/topics.ts';
import { topological } from './topological.ts';

TOPICS.topological = { algorithm: [topological.name] };
addSorter(topological);
