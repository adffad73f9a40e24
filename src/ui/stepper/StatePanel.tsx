import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { algorithmNamed } from '../../engine/catalogue.ts';
import { NO_NODE, nodeName } from '../../engine/maps/map.ts';
import type { Moment } from '../../engine/moment.ts';
import { DONE } from '../../engine/structures/frontier.ts';
import type { ListName, NodeList } from '../../engine/trace/display.ts';
import { num } from '../../i18n/numbers.ts';
import { inTermsOf } from '../../i18n/vocabulary.ts';
import { classes } from '../classes.ts';
import type { Pointing } from '../map/MapView.tsx';
import { hasPlaces } from '../picture/picture.ts';
import { useWords } from '../words.tsx';
import { keepInView } from './keep-in-view.ts';
import './state.css';

/** The algorithm's variables and lists as they stand. */
export function StatePanel({ moment, ...pointing }: { moment: Moment } & Pointing): JSX.Element {
  const words = useWords().ui.state;
  const { variables, display } = algorithmNamed(moment.recording.algorithm);
  return (
    <div
      class={classes(
        'state',
        display.lists.backward && 'two-sided',
        !hasPlaces(moment.problem.map) && 'of-states',
      )}
    >
      <dl class="variables" aria-label={words.variables}>
        {Object.entries(variables).map(([name, type]) => {
          const value = moment.cursor.variable(name);
          const text =
            value === undefined
              ? '–'
              : type === 'node'
                ? nodeName(moment.problem.map, value)
                : num(value);
          return (
            <div key={name} class={type}>
              <dt>{inTermsOf(moment.recording.settings.rules, name)}</dt>
              <dd class={classes(value !== undefined && `holds-${name}`)}>{text}</dd>
            </div>
          );
        })}
      </dl>
      {Object.entries(display.lists).map(([name, read]) => (
        <Chips key={name} {...pointing} {...read(moment)} name={name as ListName} moment={moment} />
      ))}
    </div>
  );
}

const MOST_CHIPS = 60;

interface ChipsProps extends NodeList, Pointing {
  moment: Moment;
  name: ListName;
}

function Chips(props: ChipsProps): JSX.Element {
  const { moment, name, nodes, valueAt, areDone, pointed, onPoint } = props;
  const words = useWords().ui.state;
  const { title, note }: { title: string; note?: string } = words.lists[name];
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => keepInView(list.current, '.pointed'), [pointed]);
  const listed = Array.from(nodes.subarray(0, MOST_CHIPS));
  const [inSight, setInSight] = useState(Infinity);
  useLayoutEffect(() => {
    // An observer also reports once at the outset, after the frame's layout, and so forces none.
    const observer = new ResizeObserver(() =>
      setInSight(chipsThrough(list.current as HTMLElement)),
    );
    observer.observe(list.current as Element);
    return () => observer.disconnect();
  }, [moment]);
  const hidden = nodes.length - Math.min(inSight, listed.length);
  const willBeSkipped = (node: number): boolean =>
    !!moment.recording.trace.frontiers.at(0)?.entries?.skipsRepeats &&
    moment.read('status', node) === DONE;
  const chip = (node: number, place: number): JSX.Element => (
    <li
      key={place}
      class={classes(
        'chip',
        areDone || willBeSkipped(node) ? 'done' : 'frontier',
        willBeSkipped(node) && 'skipped',
        node === pointed && 'pointed',
        node === moment.node('next') && 'next',
      )}
      onPointerEnter={() => onPoint(node)}
      onPointerLeave={({ pointerType }) => pointerType !== 'touch' && onPoint(NO_NODE)}
    >
      {nodeName(moment.recording.problem.map, node)}
      {valueAt && <b>{` ${num(valueAt(place))}`}</b>}
    </li>
  );
  return (
    <div class={classes('node-list', name === 'stack' && 'stack')}>
      <p>
        <b>{title}</b> {num(nodes.length)}
        {note && <span> · {note}</span>}
      </p>
      <ol
        ref={list}
        aria-label={title}
        tabIndex={0}
        onScroll={({ currentTarget }) => setInSight(chipsThrough(currentTarget))}
      >
        {listed.map(chip)}
        {nodes.indexOf(pointed) >= MOST_CHIPS && chip(pointed, nodes.indexOf(pointed))}
        {nodes.length === 0 && <li class="aside">{words.empty}</li>}
      </ol>
      <span class="more">{hidden > 0 && words.more(hidden)}</span>
    </div>
  );
}

/** How many chips there are down to the last row in sight. */
function chipsThrough(list: HTMLElement): number {
  const { bottom } = list.getBoundingClientRect();
  return [...list.children].filter((chip) => chip.getBoundingClientRect().bottom <= bottom).length;
}
