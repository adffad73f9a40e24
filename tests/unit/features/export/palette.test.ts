import { expect, it } from 'vitest';
import { Random } from '../../../../src/engine/random.ts';
import { indexed } from '../../../../src/features/export/palette.ts';

it('keeps flat colours exact among thousands of others, and leaves a place free', () => {
  const random = new Random(1);
  const flat = [
    [255, 255, 255],
    [251, 253, 250],
  ];
  const colours = Array.from({ length: 6000 }, (_, i) =>
    i % 2 ? [0, 0, 0].map(() => 200 + random.below(56)) : flat[(i / 2) % 2],
  );
  const { palette, indices } = indexed(
    new Uint32Array(Uint8Array.from(colours.flatMap((colour) => [...colour, 255])).buffer),
  );
  expect([palette[indices[0]], palette[indices[2]]]).toEqual(flat);
  expect(palette.length).toBeLessThan(256);
});
