// The word in hand at full size, a tile to a letter.
import type { JSX } from 'preact';
import { classes } from '../../ui/classes.ts';
import { StatePane, type StateProps } from '../state-space/SpaceView.tsx';
import { type Ladder, lettersOf } from './ladder.ts';
import { changedLetter } from './look.ts';
import './word.css';

export function Word({ problem, node, from, standing, caption, replay }: StateProps): JSX.Element {
  const map = problem.map as Ladder;
  const letters = lettersOf(map.words[node]);
  const changed = changedLetter(map, node, from);
  return (
    <StatePane caption={caption} foot={replay}>
      <div
        class={classes('letter-tiles', standing)}
        style={{ '--letters': letters.length }}
        role="img"
        aria-label={map.words[node]}
      >
        {letters.map((letter, place) => (
          // Keyed by its letter too, so that a new one turns over.
          <span key={`${place} ${letter}`} class={classes(place === changed && 'changed')}>
            {letter}
          </span>
        ))}
      </div>
    </StatePane>
  );
}
