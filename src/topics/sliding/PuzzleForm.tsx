import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { InputError } from '../../engine/input-error.ts';
import { LIMITS } from '../../engine/limits.ts';
import { NumberField } from '../../ui/controls/DraftField.tsx';
import { Select } from '../../ui/controls/fields.tsx';
import { useWords } from '../../ui/words.tsx';
import { draftOf, FormField, type FormProps, ProblemForm } from '../state-space/ProblemForm.tsx';
import { goalTiles, type Puzzle, puzzleOf, startTiles } from './puzzle.ts';
import { readPosition } from './text.ts';
import { inOrder, shuffled, type Size, SIZES, textOfTiles, type Tiles } from './tiles.ts';

const USUAL_SIZE = { rows: 3, columns: 3 };
const nameOf = ({ rows, columns }: Size): string => `${rows}×${columns}`;

interface Fields {
  size: Size;
  start: string;
  /** Empty for the tiles in order, so that a start of another size needs no goal typed too. */
  goal: string;
  seed?: number;
}

function shuffledFields(size: Size, seed: number, goal: Tiles = inOrder(size)): Fields {
  return { ...fieldsOf(puzzleOf(size, shuffled(size, goal, seed), goal)), seed };
}

function fieldsOf(puzzle: Puzzle): Fields {
  const size = puzzle.map;
  const [start, goal, usual] = [startTiles(puzzle), goalTiles(puzzle), inOrder(size)].map((tiles) =>
    textOfTiles(size, tiles),
  );
  return { size, start, goal: goal === usual ? '' : goal };
}

/** A puzzle by its size and a seed, or as typed. */
export function PuzzleForm({ problem, leading, ...form }: FormProps): JSX.Element {
  const { ui, topics } = useWords();
  const words = topics.sliding;
  const [fields, setFields] = useState(() =>
    problem.map.kind === 'sliding' ? fieldsOf(problem as Puzzle) : shuffledFields(USUAL_SIZE, 1),
  );
  const draft = draftOf((field) => {
    const { size, tiles } = field(words.start, () => readPosition(fields.start, fields.size));
    if (!fields.goal.trim()) return puzzleOf(size, tiles);
    const goal = field(words.goal, () => readPosition(fields.goal, size));
    if (nameOf(goal.size) !== nameOf(size)) throw new InputError({ code: 'puzzle-goal-size' });
    return puzzleOf(size, tiles, goal.tiles);
  });
  const puzzle = 'problem' in draft ? (draft.problem as Puzzle) : undefined;
  const size = puzzle?.map ?? fields.size;

  return (
    <ProblemForm {...{ ...form, draft }}>
      <div>
        {leading}
        <Select
          label={words.size}
          value={nameOf(size)}
          options={SIZES.map(nameOf)}
          onChange={(name) =>
            setFields(
              shuffledFields(SIZES.find((each) => nameOf(each) === name) as Size, fields.seed ?? 1),
            )
          }
        />
        <NumberField
          isLive
          label={ui.settings.seed}
          value={fields.seed}
          min={0}
          max={LIMITS.seed}
          onChange={(seed) => setFields(shuffledFields(size, seed, puzzle && goalTiles(puzzle)))}
        />
      </div>
      <div class="space-fields">
        <FormField
          label={words.start}
          value={fields.start}
          draft={draft}
          onChange={(start) => setFields({ ...fields, start, seed: undefined })}
        />
        <FormField
          label={words.goal}
          value={fields.goal}
          placeholder={textOfTiles(size, inOrder(size))}
          draft={draft}
          onChange={(goal) => setFields({ ...fields, goal, seed: undefined })}
        />
      </div>
      <p>{words.howToType}</p>
    </ProblemForm>
  );
}
