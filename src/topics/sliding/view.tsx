import type { JSX } from 'preact';
import type { Store } from '../../state/store.ts';
import { Button } from '../../ui/controls/fields.tsx';
import { DRAWINGS } from '../../ui/picture/picture.ts';
import { PANELS } from '../../ui/stepper/panels.ts';
import { useWords } from '../../ui/words.tsx';
import { SetUpButton } from '../state-space/SetUpButton.tsx';
import { spaceDrawing } from '../state-space/drawing.ts';
import { spacePanel } from '../state-space/panel.tsx';
import { Board } from './Board.tsx';
import { PuzzleForm } from './PuzzleForm.tsx';
import { boardLook } from './look.ts';
import { type Puzzle, withShuffle } from './puzzle.ts';
import './engine.ts';

DRAWINGS.sliding = spaceDrawing(boardLook);
PANELS.push({ ...spacePanel('sliding', boardLook, Board), Tools });

function Tools({ store }: { store: Store }): JSX.Element {
  const words = useWords().topics.sliding;
  function shuffle(): void {
    store.change((old) => {
      const seed = (old.maze.seed + 1) >>> 0;
      return {
        ...old,
        problem: withShuffle(old.problem as Puzzle, seed),
        maze: { ...old.maze, seed },
      };
    });
    store.playback.seek(0);
  }
  return (
    <>
      <Button label={words.shuffle} icon="Shuffle" onClick={shuffle} />
      <SetUpButton store={store} label={words.setUp} title={words.title} Form={PuzzleForm} />
    </>
  );
}
