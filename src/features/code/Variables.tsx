import type { JSX } from 'preact';
import { NO_NODE, nodeName } from '../../engine/maps/map.ts';
import type { Language } from '../../engine/program/program.ts';
import {
  type Chip,
  HOLDING_ROLES,
  type Role,
  type ShownHolding,
} from '../../engine/program/variables/roles.ts';
import { type Holder, isHolder, pairsOf, type Value } from '../../engine/program/values.ts';
import { num } from '../../i18n/numbers.ts';
import { classes } from '../../ui/classes.ts';
import { Select } from '../../ui/controls/fields.tsx';
import type { Session } from './session.ts';
import { valueText } from './value-text.ts';
import { useCodeWords } from './words.ts';
import './variables.css';

const MOST_CHIPS = { frontier: 30, other: 4 };
const MOST_TEXTS = 40;
const MOST_CALLS = 8;

/** What holds nodes, as chips with a role each, and then the other variables in sight, as text. */
export function Variables({ session }: { session: Session }): JSX.Element {
  const words = useCodeWords().code.variables;
  const [state, run] = [session.playback.state.value, session.current.value];
  if (!state || !run) return <p class="aside">{words.notRun}</p>;
  const [globals, ...calls] = state.frames;
  const holdings = session.holdings.value.toSorted((a, b) => rankOf(a) - rankOf(b));
  const texts = [calls.at(-1), globals].flatMap((frame) => {
    const isDrawn = (name: Value): boolean =>
      holdings.some((each) => each.scope === frame?.name && each.name === name);
    return frame ? pairsOf(frame).filter(([name]) => !isDrawn(name)) : [];
  });
  // The map that was passed in runs to lines, and would push the numbers out of sight.
  texts.sort(([, a], [, b]) => Number(isHolder(a)) - Number(isHolder(b)));
  if (holdings.length + texts.length === 0) return <p class="aside">{words.none}</p>;

  return (
    <div class="program-variables">
      {holdings.map((holding) => (
        <HoldingRow key={holding.id} {...{ session, holding }} />
      ))}
      {calls.length > 1 && <Stack {...{ calls }} language={run.program.language} />}
      <dl>
        {texts.slice(0, MOST_TEXTS).map(([name, value], i) => (
          <div key={i}>
            <dt>
              <code>{String(name)}</code>
            </dt>
            <dd>
              <code>{valueText(value, run.program.language)}</code>
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function rankOf({ role }: ShownHolding): number {
  return ['current', 'next', 'frontier', 'done', 'g', 'parent', 'path', 'none'].indexOf(role);
}

function HoldingRow({
  session,
  holding,
}: {
  session: Session;
  holding: ShownHolding;
}): JSX.Element {
  const { code, ui } = useCodeWords();
  const words = code.variables;
  const { problem, pointed } = session.draft.store;
  const { id, name, role, chips, shape, source } = holding;
  const { map } = problem.value;
  // A frontier's first entries matter most, and anything else's latest.
  const listed =
    role === 'frontier' ? chips.slice(0, MOST_CHIPS.frontier) : chips.slice(-MOST_CHIPS.other);
  const sought = pointed.value === NO_NODE ? undefined : chips.find(isPointed);
  if (sought && !listed.some(isPointed)) listed[listed.length - 1] = sought;

  function isPointed({ node }: Chip): boolean {
    return node !== NO_NODE && node === pointed.value;
  }

  return (
    <div class={classes('holding', shape === 'node' && 'single')}>
      <code>{name}</code>
      <Select<Role>
        hidesLabel
        label={words.roleOf(name)}
        value={role}
        options={HOLDING_ROLES}
        textOf={(each) => words.roles[each]}
        onChange={(chosen) => session.setRole(id, chosen)}
      />
      <ol>
        {listed.map((chip, i) => (
          <li
            key={i}
            class={classes('chip', `as-${role}`, isPointed(chip) && 'pointed')}
            onPointerEnter={() => (pointed.value = chip.node)}
            onPointerLeave={({ pointerType }) =>
              pointerType === 'touch' || (pointed.value = NO_NODE)
            }
          >
            {chip.node === NO_NODE
              ? `(${chip.beyond?.join(', ') ?? '?'})`
              : nodeName(map, chip.node)}
            {chip.parent !== undefined && ` ← ${nodeName(map, chip.parent)}`}
            {chip.number !== undefined && <b>{` ${num(chip.number)}`}</b>}
          </li>
        ))}
        {chips.length === 0 && <li>{ui.state.empty}</li>}
        {chips.length > listed.length && <li>{ui.state.more(chips.length - listed.length)}</li>}
        {shape === 'node' && source && (
          <li>
            <code>{valueText(source, session.draft.language.value, 30)}</code>
          </li>
        )}
      </ol>
    </div>
  );
}

/** The calls in progress, innermost first, each with its plainest arguments. */
function Stack({ calls, language }: { calls: Holder[]; language: Language }): JSX.Element {
  const { code, ui } = useCodeWords();
  const isBrief = (value: Value): boolean =>
    !isHolder(value) || (value.items.length === 2 && !value.items.some(isHolder));
  const textFor = (frame: Holder): string => {
    const values = pairsOf(frame).map(([, value]) => value);
    const shown = values.filter(isBrief).slice(0, 2);
    return `${frame.name} ${shown.map((value) => valueText(value, language, 20)).join(' ')}`;
  };
  return (
    <div class="holding program-stack">
      <b>{code.variables.stack}</b>
      <span>{num(calls.length)}</span>
      <ol>
        {calls
          .slice(-MOST_CALLS)
          .reverse()
          .map((frame, i) => (
            <li key={i} class="chip">
              <code>{textFor(frame)}</code>
            </li>
          ))}
        {calls.length > MOST_CALLS && <li>{ui.state.more(calls.length - MOST_CALLS)}</li>}
      </ol>
    </div>
  );
}
