import { batch, computed, type Signal, signal } from '@preact/signals';
import { algorithmNamed, generatorNamed } from '../../engine/catalogue.ts';
import { freshProblem } from '../../engine/practice/fresh-problem.ts';
import { type Question, questionFrom } from '../../engine/practice/questions.ts';
import type { Recording } from '../../engine/recording.ts';
import { isMistake } from '../../engine/search/mistake.ts';
import type { Search } from '../../engine/search/search.ts';
import { Cursor } from '../../engine/trace/cursor.ts';
import type { Store } from '../../state/store.ts';
import type { MapActions } from '../../ui/map/use-map-input.ts';
import { hasPlaces } from '../../ui/picture/picture.ts';
import { isNear } from '../../ui/typed-answers.ts';

const QUESTIONS_A_ROUND = 6;

export interface Round {
  readonly recording: Recording;
  /** A cursor of its own, so that looking ahead leaves the figure where it is. */
  readonly cursor: Cursor;
  /** Undefined once the round is over. */
  readonly question?: Question;
  /** How many questions came before this one, and how many of those were right at the first try. */
  readonly asked: number;
  readonly right: number;
  /** The latest answer to this question: a node, or a distance. */
  readonly given?: number;
  readonly wasShown?: boolean;
  readonly hasSlipped?: boolean;
}

/** Predict mode: asks what the search does next, and moves the playback on with each right answer. */
export class Prediction {
  readonly store: Store;
  readonly #mode: Signal<'off' | 'inviting' | 'asking'>;
  readonly round = signal<Round>();

  readonly isPossible = computed(() => {
    const recording = this.store.recording.value;
    return this.store.setup.value.runs.length === 1 && !!recording && canPredict(recording);
  });
  readonly isOn = computed(() => this.#mode.value !== 'off' && this.isPossible.value);

  /** A click on the map answers a question about a node. */
  readonly mapActions: MapActions = {
    onPick: (node) => this.round.value?.question?.kind === 'expand' && this.answer(node),
  };

  constructor(store: Store, opensWithInvitation = false) {
    this.store = store;
    this.#mode = signal(opensWithInvitation ? 'inviting' : 'off');
    // Each new run is a new round.
    store.recording.subscribe(() => this.restart());
  }

  /** A round begins where the reader is, unless nothing is left to ask from there. */
  begin(): void {
    this.#mode.value = 'asking';
    this.#startRound(this.store.playback.position.value);
    if (!this.round.value?.question) this.#startRound(0);
  }

  end(): void {
    this.#mode.value = 'off';
    this.round.value = undefined;
  }

  restart(): void {
    if (this.#mode.value === 'asking') this.#startRound(0);
  }

  answer(given: number): void {
    const round = this.round.value;
    if (!round?.question || isAnswered(round)) return;
    this.#show({
      ...round,
      given,
      hasSlipped: round.hasSlipped || !isRight(round.question, given),
    });
  }

  reveal(): void {
    const round = this.round.value as Round;
    this.#show({ ...round, given: round.question?.answer, wasShown: true, hasSlipped: true });
  }

  next(): void {
    const { recording, cursor, question, asked, right, hasSlipped } = this.round.value as Round;
    const score = { recording, cursor, asked: asked + 1, right: right + Number(!hasSlipped) };
    if (score.asked === QUESTIONS_A_ROUND) this.round.value = score;
    else
      this.#show({
        ...score,
        question: questionFrom(recording, cursor, (question as Question).revealed),
      });
  }

  newProblem(): void {
    this.store.change((old) => {
      const seed = (old.maze.seed + 1) >>> 0;
      const generator = generatorNamed(old.maze.generator);
      const problem = freshProblem(old.problem, old.runs[0].settings, seed, generator);
      return { ...old, problem, maze: { ...old.maze, seed } };
    });
  }

  #startRound(step: number): void {
    const recording = this.store.recording.value;
    if (!recording || !this.isPossible.value) return void (this.round.value = undefined);
    const cursor = new Cursor(recording.trace);
    this.#show({
      recording,
      cursor,
      question: questionFrom(recording, cursor, step),
      asked: 0,
      right: 0,
    });
  }

  #show(round: Round): void {
    batch(() => {
      this.round.value = round;
      this.store.playback.seek(
        round.question?.[isAnswered(round) ? 'revealed' : 'asked'] ?? Infinity,
      );
    });
  }
}

/** A search on a map of places, whose next node follows from a rule that the feedback can state. */
export function canPredict({ algorithm, problem, solution }: Recording): boolean {
  if (!solution || solution.isAnyAngle || !hasPlaces(problem.map)) return false;
  const search = algorithmNamed(algorithm) as Search;
  return !search.rounds && !isMistake(search);
}

function isRight(question: Question, given: number): boolean {
  return question.kind === 'expand'
    ? question.valid.includes(given)
    : isNear(given, question.answer);
}

export function isAnswered({ question, given }: Round): boolean {
  return question !== undefined && given !== undefined && isRight(question, given);
}
