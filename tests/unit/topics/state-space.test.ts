import { describe, expect, it } from 'vitest';
import { algorithmNamed } from '../../../src/engine/catalogue.ts';
import { recordWithFindings } from '../../../src/engine/findings.ts';
import { nodeName } from '../../../src/engine/maps/map.ts';
import { Moment } from '../../../src/engine/moment.ts';
import { DEFAULT_SETTINGS } from '../../../src/engine/search/settings.ts';
import { Cursor } from '../../../src/engine/trace/cursor.ts';
import { lastStep } from '../../../src/engine/trace/trace.ts';
import { COMMON_WORDS } from '../../../src/topics/ladder/common-words.ts';
import { ladderOf } from '../../../src/topics/ladder/ladder.ts';
import { wordLook } from '../../../src/topics/ladder/look.ts';
import { boardLook } from '../../../src/topics/sliding/look.ts';
import { readPuzzle } from '../../../src/topics/sliding/text.ts';
import { branchOf } from '../../../src/topics/state-space/branch.ts';
import { treePicture } from '../../../src/topics/state-space/tree-picture.ts';
import { runScene } from '../../../src/ui/stepper/RunMap.tsx';

/** Some sixty scenes from the first step to the last. */
function* scenesOf(algorithm, problem, settings = {}) {
  const task = { problem, settings: { ...DEFAULT_SETTINGS, ...settings } };
  const recording = recordWithFindings(algorithmNamed(algorithm), task);
  const [cursor, last] = [new Cursor(recording.trace), lastStep(recording.trace)];
  for (let part = 0; part <= 61; part++)
    yield runScene(new Moment(recording, cursor, Math.round((last * part) / 61)), 'none');
}

const areaOf = (width, height) => ({ x: width / 2, y: height / 2, width, height });
const SMALL = readPuzzle('_52/143');
const LADDER = ladderOf(COMMON_WORDS, 'cold', 'warm');

describe('the tree of a state space', () => {
  it.each([
    ...['a-star', 'bfs', 'dfs', 'ida-star', 'bidirectional'].map((name) => [
      name,
      SMALL,
      boardLook,
    ]),
    ['ida-star', readPuzzle('1,2,3,4/5,_,6,8/9,11,7,12/13,10,14,15'), boardLook],
    ['a-star', LADDER, wordLook],
    ['bfs', LADDER, wordLook],
  ])(
    'of %s is a chain of moves to the current state, drawn apart and in bounds',
    (name, problem, look) => {
      for (const scene of scenesOf(name, problem)) {
        const { map, start, goals } = scene.problem;
        const branch = branchOf(scene);
        expect([start, ...goals]).toContain(branch[0]);
        for (const [i, node] of branch.slice(1).entries())
          expect(look.neighbours(map, branch[i])).toContain(node);
        if (scene.current >= 0 && scene.path.length === 0)
          expect(branch.at(-1)).toBe(scene.current);

        for (const area of [areaOf(440, 390), areaOf(228, 226), areaOf(228, 150)]) {
          const { places } = treePicture(look, scene, branch, area);
          expect(places.map(({ node }) => node)).toEqual(
            expect.arrayContaining([branch[0], branch.at(-1)]),
          );
          const isOutside = ({ box }) =>
            Math.abs(box.x - area.x) > (area.width - box.width) / 2 ||
            Math.abs(box.y - area.y) > (area.height - box.height) / 2;
          const overlaps = ({ box }, i) =>
            places
              .slice(0, i)
              .some(({ box: other }) => other.y === box.y && Math.abs(other.x - box.x) < box.width);
          expect(places.filter((place, i) => isOutside(place) || overlaps(place, i))).toEqual([]);
        }
      }
    },
  );

  it('shows the state under test among many neighbours', () => {
    const tested = [...scenesOf('a-star', LADDER)].filter(({ next }) => next >= 0);
    expect(tested.length).toBeGreaterThan(20);
    for (const scene of scenesOf('a-star', LADDER)) {
      const { places } = treePicture(wordLook, scene, branchOf(scene), areaOf(360, 170));
      if (scene.next >= 0) expect(places.map(({ node }) => node)).toContain(scene.next);
    }
  });

  it('counts what it leaves out: half of a 2×3’s 720 positions, less those drawn', () => {
    const scene = [...scenesOf('bfs', readPuzzle('213/45_'))].at(-1);
    const { places, more } = treePicture(boardLook, scene, branchOf(scene), areaOf(440, 390));
    expect(places.map(({ node }) => nodeName(scene.problem.map, node)).sort()).toEqual([
      '123/45_',
      '213/45_',
      '213/4_5',
      '21_/453',
    ]);
    expect(more).toBe(357);
  });
});
