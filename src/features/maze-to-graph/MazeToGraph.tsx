import { useState } from 'preact/hooks';
import { Button, Slider } from '../../ui/controls/fields.tsx';
import { ARROWS } from '../../ui/map/locate.ts';
import { pointIn } from '../../ui/map/use-size.ts';
import { SvgPicture } from '../../ui/picture/SvgPicture.tsx';
import { distance, leastBy } from '../../ui/picture/geometry.ts';
import { specialIsland, useSpecialWords } from '../../ui/special-island.ts';
import { LAST_STAGE, type Morph, placesAt, shapesAt, SHEET } from './morph.ts';
import { useProgress } from './use-progress.ts';
import './maze-to-graph.css';

/** A maze that turns into its graph, while one node and its neighbours stay lit. */
export default specialIsland(function MazeToGraph({ morph }: { morph: Morph }) {
  const { ui, morph: words } = useSpecialWords();
  const { progress, isPlaying, seek, toggle } = useProgress();
  const [lit, setLit] = useState(morph.lit);
  const { nodes } = morph;
  const places = placesAt(morph, progress);
  const stage = words.stages[Math.round(progress)];
  const neighbours = nodes[lit].neighbours.map((node) => nodes[node].name);

  const lightLeast = (measure: (node: number) => number): void =>
    setLit(leastBy([...nodes.keys()], measure) ?? lit);
  const onPointer = (event: PointerEvent): void => {
    const { x, y } = pointIn(event);
    const scale = SHEET.width / (event.currentTarget as Element).clientWidth;
    lightLeast((node) => distance(places[node], { x: x * scale, y: y * scale }));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const heading = ARROWS[event.key];
    if (!heading || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    lightLeast((node) => {
      const [from, to] = [places[lit], places[node]];
      const ahead = (to.x - from.x) * heading.x + (to.y - from.y) * heading.y;
      // Near is good, and so is straight ahead.
      return ahead > 0 ? distance(from, to) ** 2 / ahead : Infinity;
    });
  };

  return (
    <div class="stage morph" role="group" aria-label={words.title}>
      <div class="solo">
        <div
          class="morph-sheet"
          style={{ '--aspect': SHEET.width / SHEET.height }}
          role="application"
          aria-label={words.keyHelp}
          tabIndex={0}
          onPointerMove={onPointer}
          onPointerDown={onPointer}
          onKeyDown={onKeyDown}
        >
          <SvgPicture shapes={shapesAt(morph, progress, lit)} size={SHEET} />
        </div>
      </div>
      <div class="narration">
        <p aria-live={isPlaying ? 'off' : 'polite'} aria-atomic="true">
          {stage.sentence} {words.neighbours(nodes[lit].name, neighbours)}
        </p>
      </div>
      <div class="transport">
        <Button
          isTerse
          isPrimary
          label={isPlaying ? ui.transport.pause : ui.transport.play}
          icon={isPlaying ? 'Pause' : 'Play'}
          onClick={toggle}
        />
        <Slider
          label={words.slider}
          value={progress}
          max={LAST_STAGE}
          step={0.05}
          text={stage.name}
          onChange={seek}
        />
      </div>
    </div>
  );
});
