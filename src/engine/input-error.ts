import type { DocumentFaults } from './document/faults.ts';
import type { FormatFaults } from './formats/faults.ts';
import type { Choices } from './formats/options.ts';
import type { PictureFaults } from './formats/pictures/faults.ts';
import type { TiledFaults } from './formats/tiled/faults.ts';
import type { FormulaFaults } from './heuristics/faults.ts';
import type { MapFaults } from './maps/faults.ts';
import type { SearchFaults } from './search/faults.ts';

/** The faults that topics add. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface TopicFaults {}

/**
 * Everything that can be wrong with input: its details by code, or `object` where the code says it
 * all. The words for each are in src/i18n.
 */
export type Faults = MapFaults &
  SearchFaults &
  FormatFaults &
  FormulaFaults &
  DocumentFaults &
  PictureFaults &
  TiledFaults &
  TopicFaults;

/** Where in a text a fault is, counting from 1. */
export interface Place {
  line?: number;
  column?: number;
}

export type Fault = { [Code in keyof Faults]: { code: Code } & Faults[Code] }[keyof Faults] &
  Place & { choices?: Choices };

/** A mistake in what the engine was given, as opposed to a bug in the engine. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(JSON.stringify(fault));
    this.fault = fault;
  }
}

/** Does something, and returns what was wrong with its input if it was refused. */
export function faultIn(action: () => unknown): Fault | undefined {
  try {
    action();
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error.fault;
    throw error;
  }
}

/** A sentence for each of some faults. */
export type Causes<Some = Faults> = { [Code in keyof Some]: (fault: Some[Code]) => string };
