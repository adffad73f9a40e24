// A sentence on what one line did.
import { NO_NODE } from '../../engine/maps/graph.ts';
import { hasCells, nodeName } from '../../engine/maps/map.ts';
import type { Language } from '../../engine/program/program.ts';
import type { Replay } from '../../engine/program/replay.ts';
import type { ShownHolding } from '../../engine/program/variables/roles.ts';
import { type Holder, isHolder, pairsOf, type Value } from '../../engine/program/values.ts';
import type { CodeWords } from '../../i18n/words.ts';
import type { ProgramRun } from './program-run.ts';
import { cutTo, valueText } from './value-text.ts';

const MOST_CHANGES = 3;
const LONGEST_VALUE = 40;
const BRIEF_VALUE = 16;

/** Leaves the replay at the step. */
export function describeStep(
  { replay, task, program: { call, language, source } }: ProgramRun,
  step: number,
  holdings: readonly ShownHolding[],
  words: CodeWords['step'],
): string {
  if (replay.lineAt(step) === 0) return words.before(cutTo(call, 2 * LONGEST_VALUE));
  const before = replay.stateAt(Math.max(0, step - 1));
  const depth = before.frames.length;
  const [caller, printed] = [before.frames.at(-1), before.output.length];
  const frame = replay.stateAt(step).frames.at(-1);
  const old = glimpse(replay, step - 1, frame, language);
  const now = glimpse(replay, step, frame, language);
  const { frames, line, output, changed } = replay.stateAt(step);

  // The program counts rows and columns, and the map's rulers do not.
  const onMap = (variable: string): string => {
    const held = holdings.findLast(({ name, shape }) => name === variable && shape === 'node');
    const node = held?.chips.at(0)?.node ?? NO_NODE;
    const { map } = task.problem;
    return node !== NO_NODE && hasCells(map) ? words.onMap(nodeName(map, node)) : '';
  };
  const isEntered = frame && !before.frames.includes(frame);
  const changes = [
    caller && frames.length < depth && words.leaves(caller.name),
    isEntered && words.enters(frame.name),
    output.length > printed && words.prints(cutTo(output.slice(printed).trim(), LONGEST_VALUE)),
    ...Array.from(isEntered ? [] : now, ([name, { value, size, text }]) => {
      const was = old.get(name);
      const isSame = was && Object.is(was.value, value);
      if (!isSame || !isHolder(value)) return !isSame && words.becomes(name, text + onMap(name));
      if (size !== was.size) return words.holds(name, size);
      return (text !== was.text || isTouched(value, changed)) && words.changes(name);
    }),
  ].filter((change) => typeof change === 'string');
  if (changes.length > 0) return words.line(line, changes.slice(0, MOST_CHANGES));

  // A line that changes nothing is mostly a test: say what it had to go on, and where that led.
  const named = new Set(source.split('\n')[line - 1]?.match(/(?<![.\p{L}\d_$])[\p{L}\d_$]+/gu));
  const values = [...named].flatMap((name) => {
    const text = now.get(name)?.text;
    return text && text.length <= BRIEF_VALUE ? words.is(name, text + onMap(name)) : [];
  });
  const next = step < replay.lastStep ? replay.lineAt(step + 1) : 0;
  return words.line(line, values.slice(0, MOST_CHANGES), next);
}

/** The variables in sight of a frame. A replay changes its holders in place, so their look is kept. */
function glimpse(
  replay: Replay,
  step: number,
  frame: Holder | undefined,
  language: Language,
): Map<string, { value: Value; size: number; text: string }> {
  const globals = replay.stateAt(Math.max(0, step)).frames.slice(0, 1);
  const pairs = frame ? [...globals, frame].flatMap(pairsOf) : [];
  return new Map(
    pairs.map(([name, value]) => {
      const size = isHolder(value) ? value.items.length / (value.kind === 'dict' ? 2 : 1) : 0;
      const isRecord = isHolder(value) && value.kind === 'object';
      const text = valueText(value, language, LONGEST_VALUE);
      return [String(name), { value, size: isRecord ? size / 2 : size, text }];
    }),
  );
}

function isTouched(holder: Holder, changed: ReadonlySet<Holder>): boolean {
  return changed.has(holder) || holder.items.some((item) => isHolder(item) && changed.has(item));
}
