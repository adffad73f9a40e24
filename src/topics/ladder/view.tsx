import type { JSX } from 'preact';
import type { Store } from '../../state/store.ts';
import { TextField } from '../../ui/controls/DraftField.tsx';
import { DRAWINGS } from '../../ui/picture/picture.ts';
import { PANELS } from '../../ui/stepper/panels.ts';
import { useWords } from '../../ui/words.tsx';
import { SetUpButton } from '../state-space/SetUpButton.tsx';
import { spaceDrawing } from '../state-space/drawing.ts';
import { spacePanel } from '../state-space/panel.tsx';
import { LadderForm } from './LadderForm.tsx';
import { Word } from './Word.tsx';
import { endsOf, ladderOf, type WordLadder } from './ladder.ts';
import { wordLook } from './look.ts';
import './engine.ts';

DRAWINGS.ladder = spaceDrawing(wordLook);
PANELS.push({ ...spacePanel('ladder', wordLook, Word), Tools });

function Tools({ store, isInToolbar }: { store: Store; isInToolbar?: boolean }): JSX.Element {
  const { topics, describeFault } = useWords();
  const words = topics.ladder;
  const ladder = store.problem.value as WordLadder;
  const ends = endsOf(ladder);
  const field = (end: keyof typeof ends): JSX.Element => (
    <TextField
      label={words[end]}
      value={ends[end]}
      onChange={(word) => {
        const [from, to] = end === 'from' ? [word, ends.to] : [ends.from, word];
        const fault = store.edit(() => ladderOf(ladder.map, from, to));
        return fault && describeFault(fault);
      }}
    />
  );
  return (
    <>
      {isInToolbar && (
        <div class="ladder-ends">
          {field('from')}
          {field('to')}
        </div>
      )}
      <SetUpButton store={store} label={words.setUp} title={words.title} Form={LadderForm} />
    </>
  );
}
