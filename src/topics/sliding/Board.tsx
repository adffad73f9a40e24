// The position in hand at full size. Its tiles slide, for the search and for the reader.
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { NO_NODE } from '../../engine/maps/graph.ts';
import { classes } from '../../ui/classes.ts';
import { Button } from '../../ui/controls/fields.tsx';
import { ARROWS } from '../../ui/map/locate.ts';
import { StatePane, type StateProps } from '../state-space/SpaceView.tsx';
import { goalTiles, type Puzzle, tilesAt, withStartTiles } from './puzzle.ts';
import { BLANK, cellsBeside, type Size, slide, textOfTiles, type Tiles } from './tiles.ts';
import { useWords } from '../../ui/words.tsx';
import './board.css';

export function Board(props: StateProps): JSX.Element {
  const { node, from, position, onEdit } = props;
  const words = useWords().topics.sliding;
  const puzzle = props.problem as Puzzle;
  const { map } = puzzle;
  const board = useRef<HTMLDivElement>(null);
  // The positions that the reader has been through by hand. They are no part of the set-up.
  const [game, setGame] = useState<{ puzzle: Puzzle; positions: readonly Tiles[] }>();
  useLayoutEffect(() => setGame(undefined), [puzzle, position]);

  const played = game?.puzzle === puzzle ? game.positions : [];
  const moves = played.length - 1;
  const tiles = played.at(-1) ?? tilesAt(map, node);
  const before = played.at(-2) ?? (from === NO_NODE ? undefined : tilesAt(map, from));
  const isSolved = moves > 0 && `${tiles}` === `${goalTiles(puzzle)}`;
  const movable = cellsBeside(map, tiles.indexOf(BLANK));

  function push(cell: number): void {
    const slid = slide(map, tiles, cell);
    if (slid) setGame({ puzzle, positions: [...(moves > 0 ? played : [tiles]), slid] });
  }

  function keep(count: number): void {
    // The button may be about to go, and the focus must not go with it.
    if (count < 2) board.current?.focus({ preventScroll: true });
    setGame(count < 2 ? undefined : { puzzle, positions: played.slice(0, count) });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const heading = ARROWS[event.key];
    if (!heading || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    push(tiles.indexOf(BLANK) - heading.x - heading.y * map.columns);
  }

  const byHand = (
    <>
      <Button isTerse label={words.takeBack} icon="Undo2" onClick={() => keep(moves)} />
      <Button isTerse label={words.putBack} icon="RotateCcw" onClick={() => keep(0)} />
      {onEdit && (
        <Button
          isTerse
          label={words.searchFromHere}
          icon="Search"
          onClick={() => {
            keep(0);
            onEdit((old) => withStartTiles(old as Puzzle, tiles));
          }}
        />
      )}
    </>
  );

  return (
    <StatePane
      caption={moves > 0 ? words[isSolved ? 'solved' : 'moves'](moves) : props.caption}
      isSolved={isSolved}
      foot={moves > 0 ? byHand : props.replay || words.hint}
    >
      <div
        ref={board}
        class={classes('tile-board', moves > 0 ? 'by-hand' : props.standing, isSolved && 'solved')}
        style={{ '--rows': map.rows, '--columns': map.columns }}
        role="application"
        aria-label={words.board(textOfTiles(map, tiles))}
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        {/* In the order of their numbers, since an element that is moved in the page does not glide. */}
        {tiles.slice(1).map((_, i) => {
          const cell = tiles.indexOf(i + 1);
          const canMove = movable.includes(cell);
          return (
            <button
              key={i}
              type="button"
              class={classes('tile', before?.[cell] === BLANK && 'moved')}
              style={placeOf(map, cell)}
              tabIndex={-1}
              aria-disabled={!canMove}
              // On the press, so that a tap and a swipe both slide it. A screen reader only clicks.
              onPointerDown={({ button }) => button === 0 && push(cell)}
              onClick={({ detail }) => detail === 0 && push(cell)}
              onMouseDown={(event) => {
                event.preventDefault();
                board.current?.focus({ preventScroll: true });
              }}
            >
              {i + 1}
            </button>
          );
        })}
        <span class="unseen-text" aria-live="polite">
          {moves > 0 && textOfTiles(map, tiles)}
        </span>
      </div>
    </StatePane>
  );
}

function placeOf({ columns }: Size, cell: number): JSX.CSSProperties {
  return { '--column': cell % columns, '--row': Math.floor(cell / columns) };
}
