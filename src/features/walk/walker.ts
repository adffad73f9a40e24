import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { exitsFrom, goalStates, type Point } from '../../engine/maps/map.ts';
import type { Task } from '../../engine/recording.ts';
import { exitTowards } from './steps.ts';

/** What has happened since the last move. */
type Aside = 'hint' | 'blocked' | 'given up';

/** The reader's walk from the start of a map. */
export class Walker {
  readonly task: ReadonlySignal<Task>;
  readonly hasFog: Signal<boolean>;
  readonly aside = signal<Aside>();
  readonly #steps = signal<readonly number[]>([]);

  /** If the map is edited, as much of the walk stands as could still be walked. */
  readonly route = computed((): readonly number[] => {
    const task = this.task.value;
    const route = [task.problem.start];
    for (const step of this.#steps.value) {
      const here = route[route.length - 1];
      if (
        goalStates(task.problem).includes(here) ||
        exitsFrom(task, here).every(({ node }) => node !== step)
      )
        break;
      route.push(step);
    }
    return route;
  });
  readonly here = computed(() => this.route.value[this.route.value.length - 1]);
  readonly hasArrived = computed(() =>
    goalStates(this.task.value.problem).includes(this.here.value),
  );
  readonly isOver = computed(() => this.hasArrived.value || this.aside.value === 'given up');

  constructor(task: ReadonlySignal<Task>, hasFog: boolean) {
    this.task = task;
    this.hasFog = signal(hasFog);
  }

  /** Moves to a neighbour. Given none, it notes that the way is blocked. */
  go(to: number | undefined): void {
    if (this.isOver.value) return;
    batch(() => {
      this.aside.value = to === undefined ? 'blocked' : undefined;
      if (to !== undefined) this.#steps.value = [...this.route.value.slice(1), to];
    });
  }

  head(heading: Point): void {
    this.go(exitTowards(this.task.value, this.here.value, heading));
  }

  note(aside: Aside): void {
    if (!this.isOver.value) this.aside.value = aside;
  }

  restart(): void {
    batch(() => {
      this.aside.value = undefined;
      this.#steps.value = [];
    });
  }
}
