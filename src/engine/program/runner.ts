import type { Inputs } from './inputs.ts';
import type { Program } from './program.ts';
import type { Report } from './report.ts';

export interface RunRequest {
  readonly program: Program;
  /** The program starts afresh on each. */
  readonly inputs: readonly Inputs[];
  /** Whether to keep every step. */
  readonly isTraced: boolean;
  /** The most lines that each run may take. */
  readonly steps: number;
}

/**
 * Runs a program somewhere safe, and gives a report for each of the inputs, up to and including the
 * first run that fails. It rejects only if it is stopped, or its language cannot be loaded.
 */
export type Runner = (request: RunRequest, signal?: AbortSignal) => Promise<Report[]>;

/** A language, inside the sandbox. It gives the same reports, as JSON. */
export type Runtime = (request: RunRequest) => string | Promise<string>;
