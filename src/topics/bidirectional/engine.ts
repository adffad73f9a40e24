import { addSearch } from '../../engine/catalogue.ts';
import { TOPICS } from '../../engine/topics.ts';
import { bidirectional } from './bidirectional.ts';

TOPICS.bidirectional = { algorithm: [bidirectional.name] };
addSearch(bidirectional);
