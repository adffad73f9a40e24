import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { fromPlain, type PlainSetup } from '../engine/formats/plain-setup.ts';
import { DEFAULT_VIEW } from '../engine/formats/work/work.ts';
import { tasksOf } from '../engine/setup.ts';
import { Button } from '../ui/controls/fields.tsx';
import { PlaygroundButton } from '../ui/controls/PlaygroundButton.tsx';
import { useKit } from '../ui/kit.ts';
import { routesFor } from '../ui/walk/routes.ts';
import { Walk } from '../ui/walk/Walk.tsx';

/** A lesson's map for the reader to walk, in fog. */
export default function WalkMaze({ spec }: { spec: PlainSetup }): JSX.Element {
  const kit = useKit();
  const { ui } = kit;
  const [setup, setSetup] = useState(() => fromPlain(spec));
  const walk = useMemo(() => {
    const [task] = tasksOf(setup);
    return { task, routes: routesFor(task) };
  }, [setup]);
  const carveAnother = async (): Promise<void> => {
    const { newMaze } = await import('../ui/new-maze.ts');
    setSetup(await newMaze(setup, { seed: (setup.maze.seed + 1) >>> 0 }, kit));
  };
  return (
    <Walk
      {...walk}
      opensInFog
      leading={
        setup.problem.map.kind === 'maze' && (
          <Button label={ui.settings.newMaze} icon="Shuffle" onClick={() => void carveAnother()} />
        )
      }
      trailing={<PlaygroundButton setup={setup} view={DEFAULT_VIEW} />}
    />
  );
}
