import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { fromPlain, type PlainSetup } from '../../engine/document/plain-setup.ts';
import { tasksOf } from '../../engine/document/setup.ts';
import { NO_NODE } from '../../engine/maps/graph.ts';
import { Moment } from '../../engine/moment.ts';
import { Cursor } from '../../engine/trace/cursor.ts';
import { num } from '../../i18n/numbers.ts';
import { Playback } from '../../state/playback.ts';
import type { Steppable } from '../../state/steppable.ts';
import { classes } from '../../ui/classes.ts';
import { island } from '../../ui/island.ts';
import { Legend } from '../../ui/map/Legend.tsx';
import { MapView } from '../../ui/map/MapView.tsx';
import { type Scene, sceneAt } from '../../ui/picture/scene.ts';
import { KeyboardStage } from '../../ui/stepper/KeyboardStage.tsx';
import { Listing } from '../../ui/stepper/Listing.tsx';
import { Transport } from '../../ui/stepper/Transport.tsx';
import { useWords } from '../../ui/words.tsx';
import { type Proof, type ProofLine, type ProofStep, prove } from './proof.ts';
import './proof.css';

export interface ProofSpec {
  readonly setup: PlainSetup;
  readonly words: {
    readonly title: string;
    readonly lines: Readonly<Record<ProofLine, string>>;
    readonly cheapest: string;
    readonly n: string;
    readonly bars: string;
  };
  /** One for each step. */
  readonly sentences: readonly string[];
}

function steppableProof(
  { steps }: Proof,
  listing: Record<ProofLine, string>,
): Steppable<ProofStep> {
  return {
    listing,
    iterations: ['take'],
    lastStep: steps.length - 1,
    lineAt: (step) => steps[step].line,
    stateAt: (step) => steps[step],
  };
}

/** The proof that A* is optimal, with each of its lines checked against a run. */
export default island(function ProofFigure({ spec }: { spec: ProofSpec }) {
  const { ui } = useWords();
  const { words, sentences } = spec;
  const [proof] = useState(() => prove(tasksOf(fromPlain(spec.setup))[0]));
  const [playback] = useState(
    () => new Playback(signal(steppableProof(proof, words.lines)), { speed: 0.25 }),
  );
  const [pointed, onPoint] = useState(NO_NODE);
  const step = playback.state.value;
  const scene = useMemo(() => sceneOf(proof, step), [proof, step]);

  return (
    <KeyboardStage class="proof" titles={[words.title]} playback={playback}>
      <div class="solo with-code">
        <div class="solo-map">
          <MapView {...{ scene, pointed, onPoint }} actions={{}} />
          <div class="map-foot">
            <Legend
              entries={[
                { swatch: 'cheaper', text: words.cheapest },
                { swatch: 'next', text: words.n },
                { swatch: 'frontier', text: ui.legend.frontier },
                { swatch: 'done', text: ui.legend.done },
              ]}
            />
          </div>
        </div>
        <div class="solo-code">
          <Listing title={words.title} playback={playback} />
          <FrontierBars {...{ proof, step }} title={words.bars} />
        </div>
      </div>
      <div class="narration">
        <p aria-live={playback.isPlaying.value ? 'off' : 'polite'} aria-atomic="true">
          {playback.isAtBreakpoint.value && `${ui.code.paused} `}
          {sentences[playback.position.value]}
        </p>
      </div>
      <Transport playback={playback} />
    </KeyboardStage>
  );
});

function sceneOf({ recording, path }: Proof, { line, shown, n }: ProofStep): Scene {
  const moment = new Moment(recording, new Cursor(recording.trace), shown);
  const scene = sceneAt(moment, 'f', recording.estimates);
  if (line === 'conclude') return scene;
  // The ring marks n. With a current node it would be drawn as a move under test.
  const ring = { current: NO_NODE, next: line === 'choose' ? NO_NODE : n.node };
  return { ...scene, parents: [], cheaper: path, ...(line !== 'take' && ring) };
}

interface BarsProps {
  proof: Proof;
  step: ProofStep;
  title: string;
}

/** Each waiting node's f as a bar, against a line at the cheapest cost. */
function FrontierBars({ proof, step, title }: BarsProps): JSX.Element {
  const frontiers = proof.steps.map(({ frontier }) => frontier);
  const longest = Math.max(...frontiers.flat().map(({ g, h }) => g + h)) || 1;
  const rows = Math.max(...frontiers.map(({ length }) => length));
  const isTaking = step.line === 'take' || step.line === 'conclude';
  return (
    <div class="proof-bars" style={{ '--rows': rows, '--cheapest': proof.cost / longest }}>
      <p>
        {title} <b>C* = {num(proof.cost)}</b>
      </p>
      <ul>
        {step.frontier.map(({ node, name, g, h }, i) => (
          <li key={node} class={classes(isTaking && i === 0 && 'taken')}>
            <b>{node === step.n.node && step.line !== 'choose' ? `n = ${name}` : name}</b>
            <span style={{ '--share': (g + h) / longest }}>
              {num(g)} + {num(h)} = {num(g + h)}
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
