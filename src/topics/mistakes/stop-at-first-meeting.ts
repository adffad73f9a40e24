import { NO_NODE } from '../../engine/maps/map.ts';
import { bidirectional, fromBothEnds, type Side } from '../bidirectional/bidirectional.ts';
import { defineMistake } from '../../engine/search/mistake.ts';

/** A side's own end is settled from the outset, even if that side has not had a turn yet. */
function hasSettled({ frontier, g }: Side, node: number): boolean {
  return frontier.isDone(node) || g.get(node) === 0;
}

/** Bidirectional search that returns the path through the first node that both sides settle. */
export const stopAtFirstMeeting = defineMistake(bidirectional, {
  name: 'stop-at-first-meeting',
  changes: () => ({ canStop: '    if settled by both: meet ← current' }),
  execute: (run, input) =>
    fromBothEnds(run, input, ({ forward, backward, current }) =>
      hasSettled(forward, current) && hasSettled(backward, current)
        ? run.note('meet', current)
        : NO_NODE,
    ),
});
