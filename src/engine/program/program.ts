// A search that the reader wrote.

export const LANGUAGES = ['python', 'javascript', 'typescript'] as const;
export type Language = (typeof LANGUAGES)[number];

export interface Program {
  readonly language: Language;
  readonly source: string;
  /** One expression that runs it, over the names in `Inputs`. */
  readonly call: string;
}

/** What a program's path is meant to be: any at all, one of fewest moves, or a cheapest. */
export const AIMS = ['any', 'moves', 'cost'] as const;
export type Aim = (typeof AIMS)[number];

export const PROGRAM_LIMITS = {
  sourceLength: 100_000,
  callLength: 2000,
  /** The largest map that a program is stepped on: 64×64 cells. */
  nodes: 4096,
  /** Lines run, in a run that is kept for stepping. */
  steps: 300_000,
  /** For one request to the sandbox, once its language has started. */
  seconds: 20,
  memoryBytes: 512 * 2 ** 20,
  /** Characters printed in one run. */
  output: 100_000,
  /** Characters in one reply from the sandbox. */
  reply: 32_000_000,
  /** Calls inside one another: a recursive search may have every node on its path. */
  depth: 5000,
} as const;
