export interface LadderFaults {
  'ladder-no-words': object;
  'ladder-not-a-word': { path: string; limit: number };
  'ladder-too-many-words': { limit: number };
  'ladder-too-many-moves': { limit: number };
  'ladder-needs-ends': object;
  'ladder-unknown-word': { end: 'start' | 'goal'; word: string; isCommon: boolean };
  'ladder-lengths': { start: string; goal: string; startLength: number; goalLength: number };
}

declare module '../../engine/input-error.ts' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface TopicFaults extends LadderFaults {}
}
