// Tries a program against the engine.
import type { Task } from '../recording.ts';
import type { Answer } from './answer.ts';
import type { Aim, Program } from './program.ts';
import type { Failure, Report } from './report.ts';
import type { Runner } from './runner.ts';
import type { Movement } from '../maps/graph.ts';

/** What is wrong with one run. */
export type Defect =
  | { readonly kind: 'failure'; readonly failure: Failure }
  | { readonly kind: 'unreadable' }
  | { readonly kind: 'missed-path' }
  | { readonly kind: 'no-such-path' }
  | { readonly kind: 'wrong-end'; readonly end: 'start' | 'goal' }
  | { readonly kind: 'bad-move'; readonly from: number; readonly to: number }
  | { readonly kind: 'too-long'; readonly found: number; readonly least: number }
  | {
      readonly kind: 'wrong-cost';
      readonly said: number;
      readonly right: number;
      readonly node: number;
    }
  | { readonly kind: 'repeats'; readonly node: number; readonly times: number };

/** One run, beside the engine's. */
export interface Judgement {
  readonly task: Task;
  readonly answer?: Answer;
  /** A path that meets the aim. Empty if there is none. */
  readonly right: readonly number[];
  readonly defect?: Defect;
}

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

export declare function judge(report: Report, task: Task, aim: Aim): Judgement;

export declare function check(
  program: Program,
  run: Runner,
  options: CheckOptions,
): Promise<CheckResult>;
