import type { JSX } from 'preact';
import type { IconName } from './icon-names.ts';

interface Props {
  name: IconName;
  size: number | string;
  /** Without one, screen readers pass it by. */
  label?: string;
}

/** The drawings are in each page's HTML (components/Icons.astro), outside the JavaScript budget. */
export function Icon({ name, size, label }: Props): JSX.Element {
  return (
    <svg class="icon" width={size} height={size} role="img" aria-label={label} aria-hidden={!label}>
      <use href={`#icon-${name}`} />
    </svg>
  );
}
