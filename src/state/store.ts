import { batch, computed, type ReadonlySignal, signal, type Signal } from '@preact/signals';
import { algorithmNamed } from '../engine/catalogue.ts';
import { DEFAULT_VIEW, type MapDocument, type View } from '../engine/document/document.ts';
import {
  type MazeChoice,
  type Setup,
  withAlgorithm,
  withCellNames,
  withCellShape,
  withProblem,
  withSettings,
} from '../engine/document/setup.ts';
import type { Scenario } from '../engine/formats/scenarios.ts';
import { formulaOn } from '../engine/heuristics/formula/tabulate.ts';
import { heuristicFor, isFormula } from '../engine/heuristics/heuristic.ts';
import { type Fault, faultIn } from '../engine/input-error.ts';
import { type Moves, NO_NODE } from '../engine/maps/graph.ts';
import { type AnyMap, kindOf, nodeCount, type Problem } from '../engine/maps/map.ts';
import type { Recording } from '../engine/recording.ts';
import { aStar } from '../engine/search/a-star.ts';
import { DEFAULT_SETTINGS, type SearchSettings } from '../engine/search/settings.ts';
import type { Cursor } from '../engine/trace/cursor.ts';
import type { Trace } from '../engine/trace/trace.ts';
import { type ChangeSource, UndoHistory } from './history.ts';
import type { Backdrop } from './jobs/pictures.ts';
import { isLarge } from './jobs/run-job.ts';
import { Messages } from './messages.ts';
import { Playback, type StepRange } from './playback.ts';
import { type RunResult, Runs } from './runs.ts';
import { type Moments, steppableRuns } from './steppable.ts';

/** Where a map came from. Edits leave it alone, and undoing a new map brings the old one's back. */
interface MapOrigin {
  /** The map as it was opened or made. */
  readonly map: AnyMap;
  readonly fileName?: string;
  readonly backdrop?: Backdrop;
  readonly scenarios?: readonly Scenario[];
}

interface Version {
  readonly setup: Setup;
  readonly origin: MapOrigin;
}

export interface StoreOptions {
  readonly range?: StepRange;
  readonly showsCode?: boolean;
  readonly marksFaults?: boolean;
  /** Has its say on each set-up that is opened. It refuses one by throwing an InputError. */
  readonly admit?: (setup: Setup) => Setup;
}

/** What a store shows at one time. It stays the same however the store moves on. */
export interface StoreSnapshot {
  readonly document: MapDocument;
  readonly recordings: readonly (Recording | undefined)[];
  readonly lastStep: number;
  readonly showsCode: boolean;
  readonly marksFaults: boolean;
}

/** What a new map brings with it. */
export interface NewMap {
  readonly problem: Problem;
  /** Given if the map is meant for certain moves. */
  readonly moves?: Moves;
  readonly maze?: MazeChoice;
  readonly fileName?: string;
  readonly backdrop?: Backdrop;
}

/** History keeps this many cells over all its different maps: 256 MB of costs. */
const HISTORY_LIMIT = {
  most: 32 * 2 ** 20,
  weigh: ({ setup: { problem } }: Version, later?: Version): number =>
    problem.map === later?.setup.problem.map ? 0 : nodeCount(problem.map),
};

/** All the state of a figure or the playground. Every control shows it, and every edit goes through it. */
export class Store {
  readonly history: UndoHistory<Version>;
  readonly runs: Runs;
  readonly playback: Playback<Moments>;
  readonly messages = new Messages();

  readonly labels = signal(DEFAULT_VIEW.labels);
  readonly layer = signal(DEFAULT_VIEW.layer);
  readonly showsBackdrop = signal(true);
  readonly marksFaults: Signal<boolean>;
  readonly #admit: (setup: Setup) => Setup;
  readonly showsCode: Signal<boolean>;
  /** The node that the reader is pointing at, on a map or in a panel. */
  readonly pointed = signal(NO_NODE);
  readonly #selected = signal(0);
  readonly #typedFormula = signal<string>();
  /** The moves that the reader last picked, as opposed to those that came with a map. */
  #preferredMoves = DEFAULT_SETTINGS.moves;

  /** What the runs are given. A generator takes only the shape of its map. */
  readonly asked = computed(() => withCellNames(withCellShape(this.history.present.value.setup)));
  readonly origin = computed(() => this.history.present.value.origin);

  /** The run that the controls apply to. Undoing may take away the one that was chosen. */
  readonly selected = computed(() =>
    Math.min(this.#selected.value, this.asked.value.runs.length - 1),
  );
  readonly run = computed(() => this.asked.value.runs[this.selected.value]);
  /** Whose words are on screen. */
  readonly rules = computed(() => this.run.value.settings.rules);
  readonly recording = computed(() => this.runs.recordings.value[this.selected.value]);
  /** A step of that recording, and so never an ending that stands in for it. */
  readonly moment = computed(
    () => this.recording.value && this.playback.state.value[this.selected.value],
  );

  /** What is drawn, walked, saved and exported: under a generator, the maze that it carves. */
  readonly setup = computed((): Setup => {
    const [asked, carved] = [this.asked.value, this.recording.value?.maze];
    return carved ? withProblem(asked, { ...asked.problem, map: carved }) : asked;
  });
  readonly problem = computed(() => this.setup.value.problem);

  readonly view = computed((): View => ({
    position: this.playback.wanted.value,
    labels: this.labels.value,
    layer: this.layer.value,
    run: this.selected.value,
  }));
  readonly document = computed((): MapDocument => ({
    setup: this.setup.value,
    view: this.view.value,
  }));

  /** What stands in the formula's field, if the reader wrote it. It is used only while it is sound. */
  readonly typedFormula: ReadonlySignal<string | undefined> = this.#typedFormula;
  /** Why what was typed is not being used. */
  readonly formulaRefusal = computed(() => {
    const typed = this.#typedFormula.value;
    const { settings } = this.run.value;
    if (typed === undefined || typed === settings.heuristic) return undefined;
    return faultInFormula(this.problem.value, { ...settings, heuristic: typed });
  });

  constructor(
    document: MapDocument,
    { showsCode = true, marksFaults = false, range, admit = (setup) => setup }: StoreOptions = {},
  ) {
    this.showsCode = signal(showsCode);
    this.marksFaults = signal(marksFaults);
    this.#admit = admit;
    this.history = new UndoHistory(versionOf(document.setup), HISTORY_LIMIT);
    const runs = computed(() => this.asked.value.runs);
    const cursors = new WeakMap<Trace, Cursor>();
    this.playback = new Playback(
      computed(() => steppableRuns(runs.value, this.runs.shown.value, cursors)),
      // Only a single run beside its code is worth watching line by line.
      showsCode && document.setup.runs.length === 1
        ? { range }
        : { range, unit: 'iteration', speed: 4 },
    );
    this.runs = new Runs(this.asked, this.playback.wanted);
    this.setView(document.view);
  }

  /** Not a computed signal, which would hold on to a replaced run for as long as nothing read it. */
  get result(): RunResult {
    return this.runs.results.value[this.selected.value];
  }

  snapshot(): StoreSnapshot {
    return {
      document: this.document.value,
      recordings: this.runs.recordings.value,
      lastStep: this.playback.last.value,
      showsCode: this.showsCode.value,
      marksFaults: this.marksFaults.value,
    };
  }

  setView({ position, labels, layer, run = 0 }: View): void {
    batch(() => {
      this.labels.value = labels;
      this.layer.value = layer;
      this.select(run);
      this.playback.seek(position);
    });
  }

  select(run: number): void {
    batch(() => {
      this.#selected.value = run;
      this.#typedFormula.value = undefined;
    });
  }

  /** Changes the set-up, and shows the result. */
  change(edit: (old: Setup) => Setup, source?: ChangeSource): void {
    batch(() => {
      const old = this.setup.value;
      const edited = edit(old);
      const place = this.selected.value;
      const heuristic = edited.runs[place]?.settings.heuristic;
      if (heuristic !== old.runs[place].settings.heuristic) this.#typedFormula.value = undefined;
      const setup = this.#withTypedFormula(edited);
      if (setup !== old)
        this.#arrive(() => this.history.change({ setup, origin: this.origin.value }, source));
    });
  }

  /** Changes the selected run's settings. Moves are the map's rules, so all runs share them. */
  changeSettings(change: Partial<SearchSettings>): void {
    const place = this.selected.value;
    const isShared = ['moves', 'cutCorners', 'diagonalCost'].some((name) => name in change);
    // Hexagons belong to one map, and are not carried over to the next.
    if (change.moves && change.moves !== 6) this.#preferredMoves = change.moves;
    batch(() => {
      if (change.heuristic) this.#typedFormula.value = undefined;
      this.change(
        (old) => withSettings(old, change, isShared ? undefined : place),
        `${place} ${Object.keys(change)}`,
      );
    });
  }

  typeFormula(text: string): void {
    batch(() => {
      this.#typedFormula.value = text;
      this.change((old) => old, `${this.selected.value} formula`);
    });
  }

  /** Edits the map. An edit that is refused changes nothing, and its fault is returned. */
  edit(edit: (old: Problem) => Problem, source?: ChangeSource): Fault | undefined {
    // A reader who has not set out yet is arranging a problem; any other wants to see the effect.
    const hasSetOut = this.playback.wanted.value !== 0;
    return faultIn(() =>
      batch(() => {
        this.change((old) => {
          const edited = withProblem(old, edit(old.problem));
          // A generator would carve the edit away, so the maze goes on to be solved.
          return edited !== old && this.#isCarving() ? withSearch(edited) : edited;
        }, source);
        if (!hasSetOut) this.playback.seek(0);
      }),
    );
  }

  /** Swaps in another map. Nothing that came with the old one is applied to it. */
  replaceMap({ problem, moves = this.#preferredMoves, maze, fileName, backdrop }: NewMap): void {
    const old = this.setup.value;
    const { map } = problem;
    // A kind may bring its own h, as a network does, which means nothing on another map.
    const keepsHeuristic = [map, old.problem.map].every((each) => !kindOf(each).heuristics);
    const replaced = withSettings(
      { ...old, problem, maze: maze ?? old.maze },
      keepsHeuristic ? { moves } : { moves, heuristic: 'auto' },
    );
    const kind = algorithmNamed(this.run.value.algorithm).kind;
    const suits = kind === 'search' || (kind === 'sorter' && map.kind === 'network');
    this.#visit({
      setup: this.#admit(suits ? replaced : withSearch(replaced)),
      origin: { map, fileName, backdrop },
    });
  }

  /** Gives the map a benchmark's scenarios, or takes them away. */
  setScenarios(scenarios: readonly Scenario[] | undefined, setup = this.setup.value): void {
    this.#visit({ setup, origin: { ...this.origin.value, scenarios } });
  }

  /** Opens a document as a step that can be undone. */
  open({ setup, view }: MapDocument): void {
    batch(() => {
      this.#visit(versionOf(this.#admit(setup)));
      this.setView(view);
    });
  }

  /** Opens a document, and forgets all that went before. */
  begin({ setup, view }: MapDocument, fileName?: string): void {
    batch(() => {
      this.#arrive(() => this.history.begin(versionOf(setup, fileName)));
      this.setView(view);
      this.playback.breakpoints.value = [];
    });
  }

  undo(): void {
    if (this.history.canUndo.value) this.#travel(() => this.history.undo());
  }

  redo(): void {
    if (this.history.canRedo.value) this.#travel(() => this.history.redo());
  }

  #isCarving(): boolean {
    return algorithmNamed(this.run.value.algorithm).kind === 'generator';
  }

  #withTypedFormula(setup: Setup): Setup {
    const [heuristic, place] = [this.#typedFormula.value, this.selected.value];
    const settings = setup.runs[place]?.settings;
    if (heuristic === undefined || heuristic === settings.heuristic) return setup;
    const isRefused = faultInFormula(setup.problem, { ...settings, heuristic }) !== undefined;
    return isRefused ? setup : withSettings(setup, { heuristic }, place);
  }

  #visit(version: Version): void {
    this.#travel(() => this.history.change(version));
  }

  #travel(move: () => void): void {
    batch(() => {
      this.#typedFormula.value = undefined;
      this.#arrive(move);
    });
  }

  /** Every change ends here. What was said before it was about something else. */
  #arrive(move: () => void): void {
    move();
    this.messages.say();
    this.playback.seek(Infinity);
  }
}

function versionOf(setup: Setup, fileName?: string): Version {
  return { setup, origin: { map: setup.problem.map, fileName } };
}

function withSearch(setup: Setup): Setup {
  return { ...setup, runs: [withAlgorithm(setup.runs[0], aStar.name)] };
}

/** On a large map this only reads the formula. A bad value is then found by the run. */
function faultInFormula(problem: Problem, settings: SearchSettings): Fault | undefined {
  if (!isFormula(problem.map, settings.heuristic)) return undefined;
  return faultIn(() =>
    isLarge(problem) ? formulaOn(problem, settings.heuristic) : heuristicFor(problem, settings),
  );
}
