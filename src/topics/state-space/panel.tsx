import type { ComponentType, JSX } from 'preact';
import { type KindName, kindOf } from '../../engine/maps/map.ts';
import type { Store } from '../../state/store.ts';
import type { Panel } from '../../ui/stepper/panels.ts';
import { useWords } from '../../ui/words.tsx';
import { SpaceView, type StateProps } from './SpaceView.tsx';
import { Witnesses } from './Witnesses.tsx';
import type { Look } from './tree-picture.ts';

/** What the stepper shows of any state space, given how its states are drawn, small and large. */
export function spacePanel(kind: KindName, look: Look, State: ComponentType<StateProps>): Panel {
  return {
    isFor: ({ problem }) => problem.map.kind === kind,
    Map: (props) => <SpaceView {...{ ...props, look, State }} />,
    Below: WhyNoPath,
    Evidence: (props) => <Witnesses {...{ ...props, look }} />,
  };
}

/** A search can only say that it found no path. This says why there is none. */
function WhyNoPath({ store }: { store: Store }): JSX.Element | null {
  const { describeFault } = useWords();
  const problem = store.problem.value;
  const fault = kindOf(problem.map).whyNoPath?.(problem);
  const isSaid = store.runs.results.value.some(
    (result) => result.status === 'refused' && result.fault.code === fault?.code,
  );
  return fault && !isSaid ? (
    <p class="space-note" role="status">
      {describeFault(fault)}
    </p>
  ) : null;
}
