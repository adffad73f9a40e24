import type { JSX } from 'preact';
import type { Work } from '../../engine/formats/work/work.ts';
import { useKit } from '../kit.ts';
import { playgroundLink } from '../links.ts';
import { Button } from './fields.tsx';

export function PlaygroundButton(work: Work): JSX.Element {
  const open = async (): Promise<void> => {
    const { packWork } = await import('../../engine/formats/work/pack.ts');
    location.assign(playgroundLink(packWork(work)));
  };
  return (
    <Button
      label={useKit().ui.settings.toPlayground}
      icon="SquareArrowOutUpRight"
      isTerse
      onClick={() => void open()}
    />
  );
}
