// Tells a program that is wrong from one that was written for other moves, or for another aim.
import type { Movement } from '../maps/graph.ts';
import { judge, type Judgement } from './judge.ts';
import type { Aim } from './program.ts';
import type { Report } from './report.ts';
import { namesInCall } from './task.ts';

/** The ways that a program may move on a grid. Each allows all that the one before does. */
export const MOVEMENTS = {
  '4': { moves: 4, cutCorners: false },
  '8': { moves: 8, cutCorners: false },
  corners: { moves: 8, cutCorners: true },
} as const;
export type MovementName = keyof typeof MOVEMENTS;

export type OtherTerms = '8' | 'corners' | 'cost';

export function movementName({ moves, cutCorners }: Movement): MovementName {
  return moves !== 8 ? '4' : cutCorners ? 'corners' : '8';
}

/** The terms under which a wrong result would be right, or would at least have no false move. */
export function otherTermsFor(
  report: Report,
  { task, defect }: Judgement,
  call: string,
  aim: Aim,
): OtherTerms | undefined {
  if (!defect || report.failure || defect.kind === 'repeats') return undefined;
  const names = Object.keys(MOVEMENTS) as MovementName[];
  // Only with `grid` does a program make its own moves.
  const freer = namesInCall(call).has('grid')
    ? (names.slice(names.indexOf(movementName(task.settings)) + 1) as ('8' | 'corners')[])
    : [];
  const movement = freer.find((name) => {
    const settings = { ...task.settings, ...MOVEMENTS[name] };
    const left = judge(report, { ...task, settings }, aim).defect;
    return !left || (defect.kind === 'bad-move' && left.kind === 'too-long');
  });
  return movement ?? (aim === 'moves' && !judge(report, task, 'cost').defect ? 'cost' : undefined);
}
