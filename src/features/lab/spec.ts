// Checks the props of a heuristic lab or a challenge, and makes its island's specification.
import { demand, oneOf, onlyProps } from '../../authoring/checks.ts';
import { LAYERS } from '../../engine/document/document.ts';
import { toPlain } from '../../engine/document/plain-setup.ts';
import { type Setup, tasksOf, withEstimates, withSettings } from '../../engine/document/setup.ts';
import { recordWithFindings } from '../../engine/findings.ts';
import { checkTarget, type Target, TARGET_PARTS } from '../../engine/heuristics/challenge.ts';
import { sweep } from '../../engine/heuristics/sweep.ts';
import { isPartial } from '../../engine/maps/map.ts';
import { aStar } from '../../engine/search/a-star.ts';
import type { SearchSettings } from '../../engine/search/settings.ts';
import type { Layer } from '../../ui/stepper/layers.ts';
import type { Control } from '../figure/index.ts';
import { resolveSetup, type SteppedProps, stepperSpec } from '../figure/spec.ts';
import type { LabFigureProps } from './Lab.tsx';

export interface LabProps extends SteppedProps {
  layer?: Layer;
  plot?: boolean;
}

/** Settings that solve a challenge. On a network, `table` gives h by node name. */
type Answer = Partial<SearchSettings> & { table?: Record<string, number> };

export interface ChallengeProps extends LabProps {
  target: Target;
  solution: Answer;
}

const USUAL_CONTROLS: Record<string, Control[]> = {
  grid: ['terrain', 'moves', 'ties', 'reopen', 'weight'],
  maze: ['seed', 'loops', 'ties', 'reopen', 'weight'],
  network: ['ties', 'reopen', 'weight'],
};

export function labIsland({ layer = 'search', plot = false, ...props }: LabProps): LabFigureProps {
  const setup = resolveSetup(props, ['a-star']);
  demand(!plot || !isPartial(setup.problem.map), 'This map has too many states for a plot.');
  const controls: Control[] = [
    'heuristic',
    ...(props.controls ?? USUAL_CONTROLS[setup.problem.map.kind] ?? []),
  ];
  const spec = stepperSpec({ at: 'end', ...props, controls }, setup);
  return {
    spec: {
      ...spec,
      view: { ...spec.view, layer: oneOf('layer', layer, LAYERS) },
      marksFaults: true,
    },
    plot: plot ? [...sweep(setup.problem, setup.runs[0].settings)].at(-1) : undefined,
  };
}

/** Fails the build unless the challenge opens unsolved, and its solution solves it. */
export function challengeIsland({
  target,
  solution,
  controls = [],
  ...props
}: ChallengeProps): LabFigureProps {
  demand(
    !!target && !!solution,
    'Give target={{ optimal: true }} and solution={{ heuristic: "…" }}.',
  );
  onlyProps(target, TARGET_PARTS);
  onlyProps(solution, ['heuristic', 'table', ...controls]);
  const { spec, plot } = labIsland({ ...props, controls });
  const opening = resolveSetup(props, ['a-star']);
  demand(!isPartial(opening.problem.map), 'A challenge needs a verdict. Use a smaller map.');
  const solved = withAnswer(opening, solution);
  const unmet = (setup: Setup): string[] =>
    checkTarget(target, recordWithFindings(aStar, tasksOf(setup)[0])).flatMap(({ part, isMet }) =>
      isMet ? [] : [part],
    );
  demand(unmet(opening).length > 0, 'The challenge is solved as it opens. Ask for more.');
  demand(
    unmet(solved).length === 0,
    `The solution does not meet the target: ${unmet(solved).join(', ')}.`,
  );
  return {
    spec: { ...spec, exercise: 'on a fixed map' },
    plot,
    challenge: { target, solution: toPlain(solved) },
  };
}

function withAnswer(setup: Setup, { table, ...settings }: Answer): Setup {
  const { map } = setup.problem;
  if (!table) return withSettings(setup, settings);
  demand(map.kind === 'network', 'A table of h needs a network. Give a heuristic instead.');
  onlyProps(
    table,
    map.nodes.map(({ name }) => name),
  );
  return withSettings(
    withEstimates(
      setup,
      map.nodes.map(({ name }) => table[name] ?? 0),
    ),
    settings,
  );
}
