import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { pointOf } from '../../engine/maps/cells.ts';
import { resize } from '../../engine/maps/edit.ts';
import type { ProblemOn } from '../../engine/maps/kind.ts';
import { NumberField } from '../../ui/controls/DraftField.tsx';
import { Button } from '../../ui/controls/fields.tsx';
import { NEW_MAPS, type NewMapProps } from '../../ui/controls/new-maps.ts';
import { useToolWords } from '../../ui/words.tsx';
import { type Doors, doorsOf, LONGEST_DOORS_SIDE, OPEN_CELL, WALL_CELL } from './doors.ts';
import { gridAsDoors } from './edit.ts';

/** An open room with one key and its door in a wall, for the reader to build on. */
function firstRoom(width: number, height: number): ProblemOn<Doors> {
  const [middle, last] = [Math.floor(height / 2), height - 1];
  const symbols = Array.from({ length: width * height }, (_, cell) => {
    const { x, y } = pointOf({ width, height }, cell);
    if (x === Math.floor(width / 2)) return y === middle ? 'A' : WALL_CELL;
    return x === 0 && y === last ? 'a' : OPEN_CELL;
  });
  return { map: doorsOf(width, symbols.join('')), start: 0, goals: [width - 1] };
}

function NewDoors({ store, kindField, onDone }: NewMapProps): JSX.Element {
  const { playground, topics } = useToolWords();
  const words = playground.create;
  const problem = store.problem.value;
  const { map } = problem;
  const { width, height } = map.kind === 'doors' ? map : { width: 9, height: 5 };
  const [size, setSize] = useState({ width, height });
  const fields = useRef<HTMLFormElement>(null);
  const begin = (made: ProblemOn<Doors>): void => {
    store.replaceMap({ problem: made, moves: 4 });
    onDone();
  };
  const ifValid = (action: () => void) => (): void => {
    if (fields.current?.reportValidity()) action();
  };
  const isConvertible =
    map.kind === 'grid' && Math.max(map.width, map.height) <= LONGEST_DOORS_SIDE;
  return (
    <>
      <form ref={fields} class="panel-row" onSubmit={(event) => event.preventDefault()}>
        {kindField}
        {(['width', 'height'] as const).map((side) => (
          <NumberField
            key={side}
            label={words[side]}
            value={size[side]}
            min={3}
            max={LONGEST_DOORS_SIDE}
            onChange={(value) => setSize((old) => ({ ...old, [side]: value }))}
          />
        ))}
      </form>
      <div class="panel-row">
        <Button
          isPrimary
          isSingle
          label={words.make}
          onClick={ifValid(() => begin(firstRoom(size.width, size.height)))}
        />
        {map.kind === 'doors' && (
          <Button
            label={words.resize}
            onClick={ifValid(() => {
              store.edit((old) => resize(old, size.width, size.height));
              onDone();
            })}
          />
        )}
        {isConvertible && (
          <Button
            label={topics.doors.convert}
            onClick={() => begin(gridAsDoors({ ...problem, map }))}
          />
        )}
      </div>
      {map.kind === 'grid' && (
        <p class="field-note">{topics.doors.convertNote(LONGEST_DOORS_SIDE)}</p>
      )}
    </>
  );
}

NEW_MAPS.doors = { label: ({ topics }) => topics.doors.title, Form: NewDoors };
