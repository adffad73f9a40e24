import type { JSX } from 'preact';
import { runs } from './cells/maze.ts';
import type { Size } from './frame.ts';
import { px, rectangle } from './geometry.ts';
import { BASELINE, type Ink, type Shape, type Tiles } from './shapes.ts';

interface Props {
  shapes: readonly Shape[];
  size: Size;
  /** For a picture that will be seen without the stylesheet. */
  colourOf?: (ink: Ink) => string;
}

const token = (ink: Ink): string => `var(--map-${ink})`;

export function SvgPicture({ shapes, size, colourOf = token }: Props): JSX.Element {
  return (
    <svg
      class="picture"
      viewBox={`0 0 ${px(size.width)} ${px(size.height)}`}
      aria-hidden="true"
      fill="none"
      stroke-linecap="round"
      stroke-linejoin="round"
      text-anchor="middle"
    >
      {shapes.map((shape) => element(shape, (ink) => ink && colourOf(ink)))}
    </svg>
  );
}

function element(shape: Shape, colour: (ink?: Ink) => string | undefined): JSX.Element | null {
  switch (shape.kind) {
    case 'painting':
      return null;
    case 'outline':
      return (
        <path
          d={shape.d}
          fill={colour(shape.fill)}
          stroke={colour(shape.stroke)}
          stroke-width={shape.width && px(shape.width)}
          stroke-linecap={shape.cap}
          stroke-dasharray={shape.dash?.map(px).join(' ')}
          opacity={shape.opacity}
        />
      );
    case 'text':
      return (
        <text
          x={px(shape.x)}
          y={px(shape.y + BASELINE * shape.size)}
          font-size={px(shape.size)}
          font-weight={shape.bold ? 650 : undefined}
          text-anchor={shape.anchor}
          fill={colour(shape.fill)}
        >
          {shape.text}
        </text>
      );
    case 'tiles':
      return (
        <g shape-rendering="crispEdges">
          {shape.palette.map(({ ink, opacity }, i) => {
            const d = tilesWithValue(shape, i + 1);
            return d && <path d={d} fill={colour(ink)} opacity={opacity && px(opacity)} />;
          })}
        </g>
      );
  }
}

function tilesWithValue(
  { x, y, size, rowHeight = size, columns, values }: Tiles,
  value: number,
): string {
  let d = '';
  for (let row = 0; row * columns < values.length; row++) {
    for (const [first, length] of runs(0, columns, (i) => values[row * columns + i] === value)) {
      d += rectangle(x + first * size, y + row * rowHeight, length * size, rowHeight);
    }
  }
  return d;
}
