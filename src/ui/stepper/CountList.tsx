import type { JSX } from 'preact';

/** A row of numbers, each a pair of its name and its value. */
export function CountList({ counts }: { counts: readonly (readonly string[])[] }): JSX.Element {
  return (
    <dl class="counts">
      {counts.map(([name, value], i) => (
        <div key={i}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
