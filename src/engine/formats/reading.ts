import { InputError, type Place } from '../input-error.ts';
import type { Moves } from '../maps/graph.ts';
import type { AnyMap, Problem } from '../maps/map.ts';
import type { FormatName } from './faults.ts';
import type { NamedNotice } from './named/faults.ts';
import type { Choices, Shape } from './options.ts';
import type { PictureNotice } from './pictures/faults.ts';
import type { TiledNotice } from './tiled/faults.ts';

/** Something that the reader should be told about a file that was read. The words are in src/i18n. */
export type Notice =
  | NamedNotice
  | { code: 'chose-start'; node: number }
  | { code: 'chose-goal'; node: number }
  | { code: 'negative-edge'; from: number; to: number }
  | { code: 'skipped-title'; line: number }
  | { code: 'guessed-encoding' }
  | PictureNotice
  | TiledNotice
  | { code: 'binary-matrix'; wall: 0 | 1 }
  | { code: 'cost-matrix' }
  | { code: 'numbered-row'; line: number }
  | { code: 'matrix-or-edges'; chosen: 'matrix' | 'edges' }
  | { code: 'assumed-direction'; oneWay: boolean }
  | { code: 'assumed-wall'; symbol: string }
  | { code: 'short-row'; line: number }
  | { code: 'joined-rows'; line: number }
  | { code: 'tile-numbers' }
  | { code: 'skipped-index' }
  | { code: 'skipped-words'; count: number; first: string }
  | { code: 'counts-line'; line: number }
  | { code: 'h-lines'; areEstimates: boolean }
  | { code: 'chose-literal'; line: number }
  | { code: 'several-dots'; dots: number }
  | { code: 'no-cost-column' }
  | { code: 'ignored-column'; heading: string };

/** What a format's reader finds in a file, which need not have a start or a goal. */
export interface Draft {
  readonly map: AnyMap;
  readonly start?: number;
  readonly goals: readonly number[];
  readonly notices: readonly Notice[];
  /** For a file that says which moves it is meant for. */
  readonly moves?: Moves;
  readonly shape?: Shape;
  readonly choices?: Choices;
}

/** A likely reading may be used, a possible one is offered, and the rest must be asked for. */
export const FITS = ['likely', 'possible', 'unlikely'] as const;
export type Fit = (typeof FITS)[number];

/** One way to read a text. Its fit is judged forgivingly, so that `read` can say what is damaged. */
export interface Candidate {
  readonly format: FormatName;
  readonly shape: Shape;
  readonly fit: Fit;
  readonly read: () => Draft;
}

export interface Reading {
  readonly format: FormatName;
  readonly problem: Problem;
  /** The moves that the format is meant for. */
  readonly moves: Moves;
  readonly notices: Notice[];
  /** How its rows were read, in a format that leaves that open. */
  readonly shape?: Shape;
  readonly choices: Choices;
}

/** Collects a file's one start and its goals as a reader meets them. */
export class Markers {
  start: number | undefined;
  #startLine = 0;
  readonly #goalSet = new Set<number>();

  get goals(): number[] {
    return [...this.#goalSet];
  }

  addStart(node: number, place: Place): void {
    if (this.start !== undefined) {
      throw new InputError({ code: 'two-starts', firstLine: this.#startLine, ...place });
    }
    this.start = node;
    this.#startLine = place.line ?? 0;
  }

  addGoal(node: number): void {
    this.#goalSet.add(node);
  }
}

/** Adds choices to whatever comes of a reading, be it a draft or a refusal. */
export function offering<Read extends { readonly choices?: Choices }>(
  choices: Choices,
  read: () => Read,
): Read {
  try {
    const result = read();
    return { ...result, choices: { ...result.choices, ...choices } };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError({ ...error.fault, choices: { ...error.fault.choices, ...choices } });
  }
}

export function noting(notices: readonly Notice[], draft: Draft): Draft {
  return { ...draft, notices: [...notices, ...draft.notices] };
}
