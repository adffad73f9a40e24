// The fragment of an /embed/ address. Other people's pages hold these: see docs/teaching.md.
import type { StepRange } from '../../state/playback.ts';

export interface Embedding {
  /** From `packDocument`. */
  readonly packed: string;
  readonly range?: StepRange;
  readonly showsCode: boolean;
  readonly marksFaults: boolean;
}

export function writeFragment({ packed, range, showsCode, marksFaults }: Embedding): string {
  return [
    packed,
    range && `steps=${range.from}-${range.to}`,
    !showsCode && 'code=0',
    marksFaults && 'faults=1',
  ]
    .filter(Boolean)
    .join('&');
}

/** Options that it does not know are ignored. */
export function readFragment(fragment: string): Embedding | { badRange: string } {
  // Some editors escape a pasted snippet a second time.
  const [packed, ...rest] = fragment.split(/&(?:amp;)*/);
  const options = new URLSearchParams(rest.join('&'));
  const embedding = {
    packed,
    showsCode: options.get('code') !== '0',
    marksFaults: options.get('faults') === '1',
  };
  const steps = options.get('steps');
  if (steps === null) return embedding;
  const [, from, to] = (/^(\d+)-(\d+)$/.exec(steps) ?? []).map(Number);
  return from <= to ? { ...embedding, range: { from, to } } : { badRange: steps };
}
