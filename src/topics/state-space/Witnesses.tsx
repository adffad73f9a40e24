// The states that show what is wrong with a heuristic, drawn, and ready to be searched from.
import type { JSX } from 'preact';
import { NO_NODE } from '../../engine/maps/graph.ts';
import { nodeName } from '../../engine/maps/map.ts';
import { num } from '../../i18n/numbers.ts';
import type { Store } from '../../state/store.ts';
import { Button } from '../../ui/controls/fields.tsx';
import { SvgPicture } from '../../ui/picture/SvgPicture.tsx';
import { type Look, TONES } from './tree-picture.ts';
import { useWords } from '../../ui/words.tsx';

interface Props {
  look: Look;
  store: Store;
  mayEdit: boolean;
}

export function Witnesses({ look, store, mayEdit }: Props): JSX.Element | null {
  const words = useWords().topics.space;
  const recording = store.recording.value;
  const { worst, worstDrop: drop } = recording?.appraisal?.verdict ?? {};
  // An overestimate is the graver fault, and the easier to see.
  const states = worst
    ? [{ node: worst.node, note: words.overestimate(num(worst.h), num(worst.exact)) }]
    : drop && [
        { node: drop.from, note: `h = ${num(drop.hFrom)}` },
        { node: drop.to, note: words.oneMoveOn(num(drop.hTo)) },
      ];
  if (!recording || !states) return null;
  const { problem } = recording;
  const { map, start } = problem;
  const height = look.heights[1] + 4;
  const size = { width: height * look.aspect(problem) + 4, height: height + 4 };
  const box = { x: size.width / 2, y: size.height / 2, width: size.width - 4, height };
  const [{ node: first }] = states;
  return (
    <div class="witnesses">
      {states.map(({ node, note }, i) => (
        <div key={i}>
          <span role="img" aria-label={nodeName(map, node)} style={size}>
            <SvgPicture
              size={size}
              shapes={look.draw(map, node, i > 0 ? first : NO_NODE, box, {
                ...TONES.unseen,
                edge: 'fault',
              })}
            />
          </span>
          <p>{note}</p>
        </div>
      ))}
      {mayEdit && (
        <Button
          label={words.load}
          isIdle={start === first}
          onClick={() => store.edit(({ map, goals }) => ({ map, start: first, goals }))}
        />
      )}
    </div>
  );
}
