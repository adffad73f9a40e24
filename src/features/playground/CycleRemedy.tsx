import { loadTopics } from '../../topics/load.ts';
import type { JSX } from 'preact';
import type { Store } from '../../state/store.ts';
import { Button } from '../../ui/controls/fields.tsx';
import { useToolWords } from '../../ui/words.tsx';

/** Where a run has refused a negative cycle, a button that hands the network to Bellman-Ford. */
export function CycleRemedy({ store }: { store: Store }): JSX.Element | null {
  const label = useToolWords().playground.runs.toBellmanFord;
  const { result } = store;
  if (result.status !== 'refused' || result.fault.code !== 'negative-cycle') return null;
  const handOver = async (): Promise<void> => {
    await loadTopics(['bellman-ford']);
    // Every other search of a race refuses it too.
    const runs = [{ ...store.run.value, algorithm: 'bellman-ford' }];
    store.change((old) => ({ ...old, runs }));
  };
  return (
    <div class="remedy">
      <Button label={label} onClick={handOver} />
    </div>
  );
}
