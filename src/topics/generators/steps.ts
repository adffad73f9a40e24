// Which sentence each line takes, and the facts that only these sentences need.
import type { backtracker } from '../../engine/generate/backtracker.ts';
import { type division, sketchChambers } from '../../engine/generate/division.ts';
import { currentSet, type kruskal } from '../../engine/generate/kruskal.ts';
import type { prim } from '../../engine/generate/prim.ts';
import type { wilson } from '../../engine/generate/wilson.ts';
import { openCount } from '../../engine/maps/map.ts';
import { countPassages } from '../../engine/maps/maze/census.ts';
import type { Moment } from '../../engine/moment.ts';
import type { LinesOf } from '../../i18n/narrate.ts';
import { cases, pop, TOPIC_CASES } from '../../i18n/step-cases.ts';
import { TOPIC_FACTS } from '../../i18n/step-facts.ts';

const choose = cases((moment) => (moment.value('choices') === 1 ? 'only' : 'several'));
const firstAt = (expansions: number): ((moment: Moment) => 'first' | 'again') =>
  cases(({ expanded }) => (expanded === expansions ? 'first' : 'again'));
const byFrontierSize = cases((moment) => (moment.frontier().length === 1 ? 'only' : 'several'));

const CASES = {
  backtracker: { seed: firstAt(1), choose, pop },
  prim: { seed: firstAt(0), pick: byFrontierSize, choose },
  kruskal: {},
  wilson: { seed: firstAt(1), erase: pop },
  division: { seed: byFrontierSize },
};
Object.assign(TOPIC_CASES, CASES);

interface Listings {
  backtracker: typeof backtracker;
  prim: typeof prim;
  kruskal: typeof kruskal;
  wilson: typeof wilson;
  division: typeof division;
}
export type Lines<Name extends keyof Listings> = LinesOf<Listings[Name], (typeof CASES)[Name]>;

declare module '../../i18n/step-facts.ts' {
  interface TopicFacts {
    cells: number;
    /** Cells not yet in the maze or, for Kruskal, sets. */
    left: number;
    passages: number;
    untested: number;
    setSize: number;
    loopLength: number;
    chamber: string;
    width: number;
    height: number;
    wallLength: number;
  }
}

TOPIC_FACTS.cells = ({ recording }) => openCount(recording.problem.map);
TOPIC_FACTS.left = ({ recording, expanded }) => openCount(recording.problem.map) - expanded;
TOPIC_FACTS.passages = ({ map }) => countPassages(map);
TOPIC_FACTS.untested = (moment) => moment.value('untested');
TOPIC_FACTS.setSize = (moment) => currentSet(moment).length;
TOPIC_FACTS.loopLength = (moment) => moment.frontier().indexOf(moment.node('next')) + 1;
TOPIC_FACTS.chamber = (moment, name) => name(moment.node('chamber'));
TOPIC_FACTS.width = (moment) => moment.value('width');
TOPIC_FACTS.height = (moment) => moment.value('height');
TOPIC_FACTS.wallLength = (moment) => sketchChambers(moment).walls.length;
