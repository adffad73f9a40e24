// Tries a program against the engine.
import type { Movement } from '../maps/graph.ts';
import type { Judgement } from './judge.ts';
import type { Aim, Program } from './program.ts';
import type { Runner } from './runner.ts';

export interface CheckResult {
  /** How many maps the program was run on, before any shrinking. */
  readonly tried: number;
  /** The first failure, shrunk. Without one, the program passed. */
  readonly failed?: Judgement;
}

export interface CheckOptions {
  readonly aim: Aim;
  readonly movement: Movement;
  readonly signal?: AbortSignal;
  readonly onProgress?: (share: number) => void;
}

export declare function check(
  program: Program,
  run: Runner,
  options: CheckOptions,
): Promise<CheckResult>;
