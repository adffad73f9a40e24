import { useEffect, useState } from 'preact/hooks';
import { Button } from '../../ui/controls/fields.tsx';
import { specialIsland, useSpecialWords } from '../../ui/special-island.ts';
import { TeachButton } from '../teach/index.ts';
import type { ContestName } from './comparisons.ts';
import type { Heat } from './worker.ts';
import './timings.css';

export interface TimingsSpec {
  readonly contest: ContestName;
  /** `load` is the count that explains the times: cells waiting, or objects made. */
  readonly sizes: readonly { readonly side: number; readonly load: number }[];
}

/** A race between two ways of doing one job, timed in a worker when the reader asks. */
export default specialIsland(function Timings({ spec }: { spec: TimingsSpec }) {
  const words = useSpecialWords().timings;
  const { contest, sizes } = spec;
  const { title, names, load } = words[contest];
  const [results, setResults] = useState<readonly (readonly number[])[]>([]);
  /** Why nothing is running, short of having finished. */
  const [halt, setHalt] = useState<string | undefined>(words.ready);
  const pending = sizes.at(results.length);
  const isRunning = !halt && pending !== undefined;

  useEffect(() => {
    if (!isRunning) return;
    const worker = new Worker(new URL('./worker.ts', import.meta.url), {
      type: 'module',
    });
    worker.onerror = () => setHalt(words.failed);
    worker.onmessage = ({ data }: MessageEvent<Heat>) =>
      'times' in data
        ? setResults((old) => [...old, data.times])
        : setHalt(words.dispute(data.dispute));
    worker.postMessage(contest);
    return () => worker.terminate();
  }, [isRunning, contest, words]);

  function toggle(): void {
    if (!isRunning) setResults([]);
    setHalt(isRunning ? words.cancelled : undefined);
  }

  return (
    <div class="stage timings" role="group" aria-label={title}>
      <div class="toolbar">
        <Button isPrimary label={isRunning ? words.cancel : words.run} onClick={toggle} />
        <progress aria-label={words.progress} max={sizes.length} value={results.length} />
        <div class="toolbar-end">
          <TeachButton />
        </div>
      </div>
      {sizes.map((size, row) => {
        const times = results.at(row);
        return (
          <div class="heat" key={size.side}>
            <p>
              <b>
                {size.side} × {size.side}
              </b>{' '}
              {load(size.load)}
            </p>
            <dl>
              {names.map((name, i) => (
                <div key={name}>
                  <dt>{name}</dt>
                  <dd class="bar" style={{ '--share': times ? times[i] / Math.max(...times) : 0 }}>
                    {times && times[i] > times[1 - i] && words.ratio(times[i] / times[1 - i])}
                  </dd>
                  <dd class="time">{times ? words.time(times[i]) : '–'}</dd>
                </div>
              ))}
            </dl>
          </div>
        );
      })}
      <div class="narration">
        <p aria-live="polite">{halt ?? (pending ? words.running(pending.side) : words.finished)}</p>
      </div>
    </div>
  );
});
