import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { algorithmNamed } from '../../engine/catalogue.ts';
import { Moment } from '../../engine/moment.ts';
import { type ChangedLine, changedLines, type Mistake } from '../../engine/search/mistake.ts';
import { Cursor } from '../../engine/trace/cursor.ts';
import { expandedBy } from '../../engine/trace/trace.ts';
import { narrate } from '../../i18n/narrate.ts';
import { translateLine } from '../../i18n/translate-code.ts';
import type { Store } from '../../state/store.ts';
import { findFork, type Fork } from '../../topics/mistakes/fork.ts';
import { Button } from '../../ui/controls/fields.tsx';
import type { Pointing } from '../../ui/map/MapView.tsx';
import { specialIsland, useSpecialWords } from '../../ui/special-island.ts';
import { CodeLine } from '../../ui/stepper/Listing.tsx';
import { StatePanel } from '../../ui/stepper/StatePanel.tsx';
import { type FigureSpec, FigureStage, useFigure } from '../figure/index.ts';
import { describeFork } from './describe-fork.ts';
import './mistakes.css';

/** A right search and its mistake on one clock, with a way to the step where they part. */
export default specialIsland(function MistakeFigure({ spec }: { spec: FigureSpec }) {
  const allWords = useSpecialWords();
  const words = allWords.mistake;
  const figure = useFigure(spec);
  const { store } = figure;
  const { fork, atFork, jump } = useFork(store);
  const [right, wrong] = atFork ?? store.playback.state.value;
  const { algorithm, settings } = store.setup.value.runs[1];
  const mistake = algorithmNamed(algorithm) as Mistake;
  return (
    <div class="mistake">
      <FigureStage
        figure={figure}
        moments={atFork}
        remark={fork && atFork && describeFork(words, fork, atFork[0], atFork[1])}
        underRun={runState}
        belowToolbar={<LineChange lines={changedLines(mistake, settings)} />}
      >
        <div class="fork">
          <Button label={words.jump} isIdle={!fork} onClick={jump} />
          <div aria-live="polite">
            {right && wrong && !fork && <p>{words.same}</p>}
            {wrong && mistake.isCurbed?.(wrong) && <p>{words.curbed}</p>}
            {atFork?.map((moment, i) => (
              <p key={i}>
                <b>{i === 0 ? words.right : words.wrong}</b> {narrate(allWords, moment)}
              </p>
            ))}
          </div>
        </div>
      </FigureStage>
    </div>
  );
});

interface Forking {
  /** Where the two runs first differ, if they do. */
  readonly fork?: Fork;
  /** Both runs on the fork's own line, while the reader is there. */
  readonly atFork?: readonly Moment[];
  jump(): void;
}

/** The shared clock ticks by expansion, and a fork falls between two ticks. This shows it. */
function useFork({ runs, playback }: Store): Forking {
  const [right, wrong] = runs.recordings.value;
  const parting = useMemo(() => {
    const fork = right && wrong && findFork(right, wrong);
    if (!fork) return undefined;
    const moments = [right, wrong].map(
      (each) => new Moment(each, new Cursor(each.trace), fork.step),
    );
    return { fork, moments, tick: expandedBy(right.trace, fork.step) };
  }, [right, wrong]);
  const [visited, setVisited] = useState<typeof parting>();
  const isThere = visited === parting && playback.wanted.value === parting?.tick;
  if (visited && !isThere) setVisited(undefined);
  return {
    fork: parting?.fork,
    atFork: isThere ? parting?.moments : undefined,
    jump() {
      if (parting) playback.seek(parting.tick);
      setVisited(parting);
    },
  };
}

function runState(moment: Moment, { pointed, onPoint }: Pointing): JSX.Element {
  const { algorithm, settings, trace } = moment.recording;
  const text = algorithmNamed(algorithm).pseudocode(settings)[moment.line];
  return (
    <>
      <div aria-current="step">
        <NumberedLine number={trace.lines.indexOf(moment.line) + 1} text={text} />
      </div>
      <StatePanel {...{ moment, pointed, onPoint }} />
    </>
  );
}

function NumberedLine({ number, text }: { number: number; text: string }): JSX.Element {
  const { pseudocode } = useSpecialWords();
  return (
    <p class="numbered-line">
      <span>{number}</span> <CodeLine text={translateLine(text, pseudocode)} />
    </p>
  );
}

/** The lines that a mistake changes, as they should be and as it has them. */
function LineChange({ lines }: { lines: readonly ChangedLine[] }): JSX.Element {
  const words = useSpecialWords().mistake;
  return (
    <div class="line-change" role="group" aria-label={words.change}>
      {(['right', 'wrong'] as const).map((side) => (
        <div key={side} class={side}>
          <b>{words[side]}</b>
          {lines.map((line) => (
            <NumberedLine key={line.number} number={line.number} text={line[side]} />
          ))}
        </div>
      ))}
    </div>
  );
}
