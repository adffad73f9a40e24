import type { JSX } from 'preact';
import type { PlainSetup } from '../../engine/document/plain-setup.ts';
import { checkTarget, type Target, TARGET_PARTS } from '../../engine/heuristics/challenge.ts';
import type { SweepPoint } from '../../engine/heuristics/sweep.ts';
import type { Store } from '../../state/store.ts';
import { island } from '../../ui/island.ts';
import { useWords } from '../../ui/words.tsx';
import { type FigureSpec, FigureStage, useFigure } from '../figure/index.ts';
import { Checklist } from '../practice/index.ts';
import { EstimateTable } from './EstimateTable.tsx';
import { FormulaBar } from './FormulaBar.tsx';
import { LabPanel, LayerPicker } from './LabPanel.tsx';

export interface LabFigureProps {
  spec: FigureSpec;
  /** The opening plot. Without it there is none. */
  plot?: readonly SweepPoint[];
  challenge?: { readonly target: Target; readonly solution: PlainSetup };
}

/** A* with a heuristic that the reader writes, and the verdict on it. */
export function LabStage({
  spec,
  challenge,
  below,
}: LabFigureProps & { below?: (store: Store) => JSX.Element }): JSX.Element {
  const figure = useFigure(spec);
  const { store } = figure;
  return (
    <FigureStage
      figure={figure}
      controls={spec.controls.filter((control) => control !== 'heuristic' && control !== 'weight')}
      aboveToolbar={challenge && <Challenge store={store} {...challenge} />}
      belowToolbar={
        <>
          <FormulaBar store={store} controls={spec.controls} />
          <EstimateTable store={store} />
        </>
      }
      aside={
        <>
          <LayerPicker store={store} />
          <LabPanel store={store} hasFinder={!challenge} mayEdit={!challenge} />
        </>
      }
    >
      {below?.(store)}
    </FigureStage>
  );
}

export default island<LabFigureProps>(LabStage);

function Challenge({
  store,
  target,
  solution,
}: {
  store: Store;
  target: Target;
  solution: PlainSetup;
}): JSX.Element {
  const words = useWords().lab.challenge;
  // Nothing is earned by the formula before the one that is being typed.
  const recording = store.formulaRefusal.value ? undefined : store.recording.value;
  const met = recording ? checkTarget(target, recording).filter(({ isMet }) => isMet) : [];
  const items = TARGET_PARTS.filter((part) => target[part] !== undefined).map((part) => ({
    text: words.asks(part, target[part] ?? true),
    isMet: met.some((check) => check.part === part),
  }));
  return <Checklist {...{ store, items, solution }} />;
}
