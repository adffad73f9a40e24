import { batch, computed, signal } from '@preact/signals';
import { DEFAULT_VIEW } from '../../engine/document/document.ts';
import { type Setup, withSettings } from '../../engine/document/setup.ts';
import { guessCall } from '../../engine/program/call.ts';
import type { ProgramDocument } from '../../engine/program/document.ts';
import { type MovementName, MOVEMENTS, type OtherTerms } from '../../engine/program/other-terms.ts';
import type { Aim, Language, Program } from '../../engine/program/program.ts';
import type { Task } from '../../engine/recording.ts';
import { aStar } from '../../engine/search/a-star.ts';
import { Store } from '../../state/store.ts';
import { forPrograms } from './for-programs.ts';
import { withPlainBreaks } from './program-file.ts';

/** What the reader is working on: a program, what it should find, and its map. */
export class Draft {
  readonly store: Store;
  readonly language = signal<Language>('python');
  readonly source = signal('');
  readonly aim = signal<Aim>('any');
  readonly exercise = signal<string>();
  /** The exercise as it was set. */
  readonly starter = signal<ProgramDocument>();
  /** Counts the programs opened, so that the editor and a run can tell another program from an edit. */
  readonly opened = signal(0);
  readonly #typedCall = signal<string>();
  /** A map that a check has put in place of the reader's, with theirs. */
  readonly #loan = signal<{ shown: Setup; own: Setup }>();

  readonly guessedCall = computed(() => guessCall(this.language.value, this.source.value) ?? '');
  readonly call = computed(() => this.#typedCall.value ?? this.guessedCall.value);

  readonly program = computed((): Program => ({
    language: this.language.value,
    source: this.source.value,
    call: this.call.value,
  }));

  /** What is saved. A check's map stays out of it until the reader makes it theirs by an edit. */
  readonly document = computed((): ProgramDocument => {
    const [setup, loan] = [this.store.setup.value, this.#loan.value];
    return {
      program: this.program.value,
      aim: this.aim.value,
      setup: setup === loan?.shown ? loan.own : setup,
      exercise: this.exercise.value,
    };
  });

  /** The reader's own, even while a check's map is shown. */
  readonly movement = computed(() => this.document.value.setup.runs[0].settings);

  constructor(document: ProgramDocument) {
    this.store = new Store({ setup: document.setup, view: DEFAULT_VIEW }, { admit: forPrograms });
    this.open(document);
  }

  /** Throws InputError, with nothing changed, if the map is not one for programs. */
  open({ program, aim, exercise, ...rest }: ProgramDocument, starter?: ProgramDocument): void {
    const setup = forPrograms(rest.setup);
    batch(() => {
      this.language.value = program.language;
      this.source.value = withPlainBreaks(program.source);
      this.#typedCall.value = undefined;
      if (program.call !== '') this.typeCall(program.call);
      this.aim.value = aim;
      this.exercise.value = exercise;
      this.starter.value = starter;
      this.store.begin({ setup, view: DEFAULT_VIEW });
      this.opened.value++;
    });
  }

  /** A Call that is the guess goes on following the code. */
  typeCall(call: string): void {
    this.#typedCall.value = call === this.guessedCall.value ? undefined : call;
  }

  /** The moves are those of the reader's own map, which comes back if a check's is shown. */
  setMovement(name: MovementName): void {
    const own = this.document.value.setup;
    if (own === this.store.setup.value) this.store.changeSettings(MOVEMENTS[name]);
    else this.store.open({ setup: withSettings(own, MOVEMENTS[name]), view: DEFAULT_VIEW });
  }

  adopt(terms: OtherTerms): void {
    if (terms === 'cost') this.aim.value = terms;
    else this.setMovement(terms);
  }

  /** Shows a check's map, as a step that can be undone. */
  borrow({ problem, settings }: Task): void {
    const own = this.document.value.setup;
    const setup = { ...own, problem, runs: [{ algorithm: aStar.name, settings }] };
    batch(() => {
      this.store.open({ setup, view: DEFAULT_VIEW });
      this.#loan.value = { shown: this.store.setup.value, own };
    });
  }
}
