// The shapes of the words that topics add. Each language's topics.ts has the tables.
import { type KindName, kindNameOf, type MapOfKind } from '../engine/maps/map.ts';

/** Each topic's own words, under its name. A topic adds its member from its en.ts. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface TopicWords {}

export interface KindWords<Map> {
  /** For a screen reader: what the map is, and how the keyboard moves over it. */
  label(map: Map): string;
  /** A few words for a list of maps. */
  summary(map: Map): string;
  /** What lies at a node, besides its ground. */
  thingAt?(map: Map, node: number): string | undefined;
  /** What a formula may use, for a kind with names of its own. */
  formulaHelp?(map: Map): string;
}

export type Kinds = { [Name in KindName]: KindWords<MapOfKind<Name>> };

export function wordsForKind<Name extends KindName>(
  { kinds }: { kinds: Kinds },
  map: MapOfKind<Name> & { kind: Name },
): KindWords<MapOfKind<Name>> {
  return kinds[kindNameOf(map) as Name];
}
