// Any figure can carve a maze, so the generators are in the core. Stepping one needs its words.
import { GENERATORS } from '../../engine/catalogue.ts';
import { TOPICS } from '../../engine/topics.ts';

TOPICS.generators = { algorithm: GENERATORS.map(({ name }) => name) };
