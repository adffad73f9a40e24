// Tries a program against the engine.
import type { Movement } from '../maps/graph.ts';
import { nodeCount, type Problem } from '../maps/map.ts';
import { DEFAULT_SETTINGS } from '../search/settings.ts';
import { FIRST_GRID, FIRST_NETWORK, type MapTerms, ROOMS, trialMaps } from './check/maps.ts';
import { smallerThan } from './check/smaller.ts';
import { inputsFor } from './inputs.ts';
import { type Defect, judge, type Judgement } from './judge.ts';
import { type Aim, type Program, PROGRAM_LIMITS } from './program.ts';
import type { Runner } from './runner.ts';
import { isUnfit, namesInCall, type ProgramTask, taskFor } from './task.ts';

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

/** Effort is counted in lines run, and not in seconds, so that every machine gives one verdict. */
const LINES = {
  /** For all the maps. A slow program is tried on fewer. */
  trying: 1_500_000,
  shrinking: 600_000,
  /** For one request, so that progress shows. */
  batch: 150_000,
  /** Loading a program and handing it a map take about as long as this many. */
  overhead: 1500,
  /** A run in a small room that takes more is traced, for so many, to see whether it repeats itself. */
  suspicious: 3000,
  traced: 20_000,
};
const LARGEST_BATCH = 12;
/** On no more nodes than this, only a run that has gone astray prints past the limit. */
const LARGE = 20;
const TRYING_SHARE = 0.85;

const MEASURES_DISTANCE = /\b(abs|hypot|sqrt|pow)\(|\*\*\s*2/;
const TAKES_EDGES_BOTH_WAYS = /bi_?dir|add_?edge/i;
const ASKS_FOR_WIDTH = /len\(\s*[\w.]+\[|\]\??\.length|len\(\w*row\w*\)|row\.length/;

export async function check(
  program: Program,
  run: Runner,
  options: CheckOptions,
): Promise<CheckResult> {
  const trial = new Trial(program, run, options);
  const first = await trial.findFailure();
  const { tried } = trial;
  const failed = first && (await trial.shrink(first));
  options.onProgress?.(1);
  return { tried, failed };
}

interface Attempt extends Judgement {
  readonly work: number;
}

class Trial {
  tried = 0;
  readonly #program: Program;
  readonly #run: Runner;
  readonly #options: CheckOptions;
  #spent = 0;
  /** The most lines that a right run has taken. */
  #most = 0;
  #listsBothEnds = false;
  #mayRepeat = false;

  constructor(program: Program, run: Runner, options: CheckOptions) {
    this.#program = program;
    this.#run = run;
    this.#options = options;
  }

  async findFailure(): Promise<Judgement | undefined> {
    const terms = await this.#probe();
    if ('task' in terms) return terms;
    const problems = trialMaps(terms);
    for (let next = 0; next < problems.length && this.#spent < LINES.trying;) {
      const batch = problems.slice(next, next + this.#batchSize);
      for (const attempt of await this.#attempt(batch.map((each) => this.#taskOn(each)))) {
        const isRoom = ROOMS.has(problems[next++]);
        // A search that deepens is meant to be slow, and one that prints at each step may fill its
        // output on a large map. Neither is wrong, so each is judged only where it finishes.
        const isLarge = nodeCount(attempt.task.problem.map) > LARGE;
        if (attempt.task.mayRepeat && isOverLimit(attempt.defect)) continue;
        if (isLarge && isOverLimit(attempt.defect, 'output')) return undefined;
        this.tried++;
        if (attempt.defect) return attempt;
        const repeats = isRoom && attempt.work > LINES.suspicious && (await this.#repeats(attempt));
        if (repeats) return repeats;
      }
      const share = Math.max(next / problems.length, this.#spent / LINES.trying);
      this.#options.onProgress?.(TRYING_SHARE * Math.min(1, share));
    }
    return undefined;
  }

  /**
   * Finds out what a program can take, from one corridor given both as cells and as names. Nothing
   * else differs, so a failure on just one shows that it was not written for such nodes.
   */
  async #probe(): Promise<MapTerms | Judgement> {
    const { source, call } = this.#program;
    const names = namesInCall(call);
    const attempt = async (problem: Problem): Promise<Attempt> =>
      (await this.#attempt([this.#taskOn(problem)], PROGRAM_LIMITS.steps))[0];
    const onGrid = await attempt(FIRST_GRID);
    // In JavaScript, the distance between two names is NaN, and no error gives that away.
    const needsCells =
      names.has('grid') || (!onGrid.defect && !names.has('h') && MEASURES_DISTANCE.test(source));
    const isHopeless = isOverLimit(onGrid.defect) && !isOverLimit(onGrid.defect, 'steps');
    const onNetwork = needsCells || isHopeless ? undefined : await attempt(FIRST_NETWORK);
    const passed = [onGrid, onNetwork].filter((each) => each && !each.defect);
    this.tried = Math.max(1, passed.length);
    if (passed.length === 0) return onNetwork?.answer && !onGrid.answer ? onNetwork : onGrid;

    this.#mayRepeat = !!onGrid.task.mayRepeat;
    const answer = passed[0]?.answer;
    this.#listsBothEnds = answer?.kind === 'path' && !answer.leftOut && !answer.wasMoves;
    return {
      hasGrids: passed.includes(onGrid),
      hasNetworks: passed.includes(onNetwork),
      hasCosts: this.#options.aim !== 'moves' && !onGrid.task.isBlindToCosts && !names.has('grid'),
      hasOneWayEdges: !TAKES_EDGES_BOTH_WAYS.test(source),
      isSquare: this.#needsSquares(onGrid.task),
      isCornerToCorner: !!onGrid.task.isCornerToCorner,
    };
  }

  /** Goes round the ways to simplify a map until none keeps its defect, or the effort is spent. */
  async shrink(first: Judgement): Promise<Judgement> {
    const isEndless = isOverLimit(first.defect, 'steps', 'output');
    // Only a trace shows repeats, and a room is small already. The other limits take long to reach.
    const isFinal =
      first.defect?.kind === 'repeats' ||
      isOverLimit(first.defect, 'seconds', 'memoryBytes', 'reply');
    if (isFinal) return first;
    const steps = this.#stepLimit;
    const keepsSquare = this.#needsSquares(first.task);
    const candidatesFor = ({ task, right }: Judgement): Problem[] =>
      smallerThan(task.problem, { right, addsWalls: isEndless, keepsSquare }).filter(
        (problem) => !isUnfit(taskFor(this.#program, { ...task, problem })),
      );

    let [best, candidates, next, misses] = [first, candidatesFor(first), 0, 0];
    for (this.#spent = 0; misses < candidates.length && this.#spent < LINES.shrinking;) {
      if (next >= candidates.length) next = 0;
      // Whatever follows a success in its batch is wasted, so batches grow only as successes thin out.
      const batch = candidates.slice(next, next + Math.min(misses + 1, this.#batchSize));
      const tasks = batch.map((each) => this.#taskOn(each));
      const attempts = await this.#attempt(tasks, steps);
      const kept = attempts.findIndex(({ defect }) => kindOf(defect) === kindOf(first.defect));
      next += kept < 0 ? attempts.length : kept;
      misses = kept < 0 ? misses + attempts.length : 0;
      if (kept >= 0) [best, candidates] = [attempts[kept], candidatesFor(attempts[kept])];
      const share = Math.min(1, this.#spent / LINES.shrinking);
      this.#options.onProgress?.(TRYING_SHARE + (1 - TRYING_SHARE) * share);
    }
    return (isEndless ? await this.#repeats(best) : undefined) ?? best;
  }

  async #repeats({ task }: Judgement): Promise<Judgement | undefined> {
    const [traced] = await this.#attempt([task], LINES.traced, true);
    return traced.defect?.kind === 'repeats' ? traced : undefined;
  }

  /** The best known corner-to-corner puzzle promises a square, so its solutions ask only for the height. */
  #needsSquares({ isCornerToCorner }: ProgramTask): boolean {
    return !!isCornerToCorner && !ASKS_FOR_WIDTH.test(this.#program.source);
  }

  /** Maps no more than double from one size to the next, so this leaves room for cubic time. */
  get #stepLimit(): number {
    return Math.min(60_000 + 40 * this.#most, this.#mayRepeat ? LINES.batch : Infinity);
  }

  get #batchSize(): number {
    return Math.min(LARGEST_BATCH, Math.ceil(LINES.batch / (this.#most + 1)));
  }

  #taskOn(problem: Problem): ProgramTask {
    const { aim, movement } = this.#options;
    const { moves, order, cutCorners } = movement;
    // Where moves are counted, h must count them too.
    const diagonalCost = aim === 'moves' ? 1 : movement.diagonalCost;
    const settings = { ...DEFAULT_SETTINGS, moves, order, cutCorners, diagonalCost };
    const task = taskFor(this.#program, { problem, settings });
    if (isUnfit(task)) throw new Error(`A map made for this program is unfit: ${task.reason}`);
    return { ...task, listsBothEnds: this.#listsBothEnds };
  }

  async #attemptEach(tasks: readonly ProgramTask[], steps: number): Promise<Attempt[]> {
    const attempts: Attempt[] = [];
    for (const task of tasks) {
      attempts.push(...(await this.#attempt([task], steps)));
      if (attempts.at(-1)?.defect) break;
    }
    return attempts;
  }

  /** Judges each run, up to the first that does not return. */
  async #attempt(
    tasks: readonly ProgramTask[],
    steps = this.#stepLimit,
    isTraced = false,
  ): Promise<Attempt[]> {
    const { aim, signal } = this.#options;
    signal?.throwIfAborted();
    const request = { program: this.#program, inputs: tasks.map(inputsFor), isTraced, steps };
    const reports = await this.#run(request, signal);
    signal?.throwIfAborted();
    if (reports.length === 0) throw new Error('The runner gave no report');
    // A timeout or a crash loses the whole batch's reports, and with them which map it was on.
    if (tasks.length > 1 && reports[0].failure && reports[0].work === 0)
      return this.#attemptEach(tasks, steps);
    return reports.slice(0, tasks.length).map((report, i) => {
      const judgement = judge(report, tasks[i], aim);
      this.#spent += report.work + LINES.overhead;
      if (!judgement.defect) this.#most = Math.max(this.#most, report.work);
      return { ...judgement, work: report.work };
    });
  }
}

function isOverLimit(defect: Defect | undefined, ...limits: string[]): boolean {
  const failure = defect?.kind === 'failure' ? defect.failure : undefined;
  return failure?.kind === 'limit' && (limits.length === 0 || limits.includes(failure.limit));
}

/** The same for two defects of one kind: for crashes, the same error on the same line. */
function kindOf(defect: Defect | undefined): string | undefined {
  if (defect?.kind !== 'failure') return defect?.kind;
  const { failure } = defect;
  if (failure.kind === 'limit') return failure.limit;
  return failure.kind === 'exception' ? `${failure.name} ${failure.line}` : failure.kind;
}
