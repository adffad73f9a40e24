import { expect, test } from 'vitest';
import { fitFrame } from '../../../../src/ui/picture/frame.ts';
import { layOutNetwork, textWidth } from '../../../../src/ui/picture/network-layout.ts';
import { pictureOf } from '../../../../src/ui/picture/picture.ts';
import { bareScene } from '../../../../src/ui/picture/scene.ts';
import { resolveScenario } from '../../../../src/site/scenario.ts';

test.each([340, 480, 560, 640, 720, 900])('at %i px no marker covers a node’s g + h', (width) => {
  const { problem } = resolveScenario({ map: 'romania' });
  const frame = fitFrame(problem.map, { width, height: width * 0.6 });
  problem.map.nodes.forEach(({ name }, node) => {
    const scene = {
      ...bareScene({ ...problem, start: node, goals: [node] }),
      label: (other) => (other === node ? { main: '', g: '140', h: '253' } : undefined),
    };
    const shapes = pictureOf(scene, frame);
    const tag = shapes.find(({ text }) => text === '140+253');
    for (const kind of ['start', 'goal']) {
      const { d } = shapes.find(({ fill }) => fill === kind);
      const [x, top, radius] = /^M(\S+) (\S+)h0a(\S+)/.exec(d).slice(1).map(Number);
      const across = Math.abs(tag.x - x) - textWidth(tag.text, tag.size) / 2;
      const down = Math.abs(tag.y - top - radius) - tag.size / 2;
      expect(Math.max(across, down), `the ${kind} at ${name}`).toBeGreaterThan(radius);
    }
  });
});

const LABELS = { 'h 253': { h: '253' }, '140+253': { g: '140', h: '253' } };

test.each([366, 480, 640])('at %i px a node’s numbers are nearer it than any other', (width) => {
  const { problem } = resolveScenario({ map: 'romania' });
  const frame = fitFrame(problem.map, { width, height: Math.max(310, width / 1.6) });
  const { boxes } = layOutNetwork(problem.map, frame);
  for (const [words, label] of Object.entries(LABELS)) {
    const shapes = pictureOf({ ...bareScene(problem), label: () => label }, frame);
    const tags = shapes.filter(({ text }) => text === words);
    expect(tags).toHaveLength(boxes.length);
    tags.forEach(({ x, y, size }, node) => {
      const gaps = boxes.map((box) =>
        Math.hypot(
          Math.max(0, Math.abs(box.x - x) - (box.width + textWidth(words, size)) / 2),
          Math.max(0, Math.abs(box.y - y) - (box.height + size) / 2),
        ),
      );
      expect(gaps.indexOf(Math.min(...gaps)), problem.map.nodes[node].name).toBe(node);
    });
  }
});
