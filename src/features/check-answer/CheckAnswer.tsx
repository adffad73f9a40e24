import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Explanations } from '../../engine/answers/other-rules.ts';
import { NO_NODE } from '../../engine/maps/graph.ts';
import { hasCells, nodeName } from '../../engine/maps/map.ts';
import { quote } from '../../i18n/quote.ts';
import { runJob } from '../../state/jobs/run-job.ts';
import type { Store } from '../../state/store.ts';
import { classes } from '../../ui/classes.ts';
import { Button, Select } from '../../ui/controls/fields.tsx';
import { passFocusOut } from '../../ui/pass-focus.ts';
import { useToolWords } from '../../ui/words.tsx';
import { type AnswerCheck, answerCheckOf, type Verdict } from './answer-check.ts';
import './check-answer.css';

/** An answer that is being written a line at a time needs its Enter key. */
const IN_LINES = /^\s*[01][.)、]|\n/;
const LONGEST_ANSWER = 20_000;
/** How many nodes are shown on either side of the first wrong one. */
const CONTEXT = 12;

export function CheckAnswer({ store }: { store: Store }): JSX.Element {
  const words = useToolWords().answers;
  const check = answerCheckOf(store);
  const [reading, verdict] = [check.reading.value, check.verdict.value];
  const { map, start } = store.problem.value;
  const outcome = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = outcome.current;
    if (!reading || !box) return;
    // It grows when other rules are found, and a phone would hide what they offer.
    const observer = new ResizeObserver(() => box.scrollIntoView({ block: 'nearest' }));
    observer.observe(box);
    return () => observer.disconnect();
  }, [reading]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    if (!event.ctrlKey && !event.metaKey && IN_LINES.test(check.draft.value)) return;
    event.preventDefault();
    check.handIn(words.hand);
  }

  return (
    <section class="check-answer" aria-label={words.title}>
      <h2>{words.title}</h2>
      <textarea
        rows={2}
        maxLength={LONGEST_ANSWER}
        aria-label={words.answer}
        placeholder={
          hasCells(map) ? words.cellsHint(!!map.isIndexed) : words.namesHint(nodeName(map, start))
        }
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={check.draft.value}
        onInput={(event) => check.type(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <div class="check-answer-row">
        <Select
          hidesLabel
          label={words.kind}
          value={check.askedKind.value}
          options={check.kinds.value}
          textOf={(kind) => words.kinds[kind]}
          onChange={(kind) => {
            check.kind.value = kind;
            if (reading) check.handIn(words.hand);
          }}
        />
        <Button isPrimary label={words.check} onClick={() => check.handIn(words.hand)} />
      </div>
      <div ref={outcome} aria-live="polite">
        {verdict ? (
          <Outcome {...{ store, check, verdict }} />
        ) : (
          reading && (
            <p class="answer-outcome">
              {'unknown' in reading
                ? words.unknown(quote(reading.unknown))
                : reading.nodes.length === 0
                  ? words.empty
                  : words.noRun}
            </p>
          )
        )}
      </div>
    </section>
  );
}

interface OutcomeProps {
  store: Store;
  check: AnswerCheck;
  verdict: Verdict;
}

function Outcome({ store, check, verdict }: OutcomeProps): JSX.Element {
  const { answers: words, algorithms } = useToolWords();
  const { answer, wrong, rightAs } = verdict;
  const { map, goals } = store.problem.value;
  const { title } = algorithms[store.run.value.algorithm];
  const name = (node: number): string => (node === NO_NODE ? '' : nodeName(map, node));
  const focus = wrong?.index ?? answer.nodes.length;
  const first = Math.max(0, focus - CONTEXT);
  const shown = answer.nodes.slice(first, focus + CONTEXT);

  return (
    <div class={classes('answer-outcome', !wrong && 'right')}>
      <p class="answer-as-read">
        {first > 0 && '… '}
        {shown.map((node, i) => (
          <>{first + i === focus ? <mark>{name(node)}</mark> : <span>{name(node)}</span>} </>
        ))}
        {first + shown.length < answer.nodes.length && '…'}
      </p>
      {wrong ? (
        <p>
          <b>{wrong.given === NO_NODE ? words.soFar : words.wrongAt(wrong.index + 1)}</b>{' '}
          {words.slips[wrong.slip.code]({
            ...wrong.slip,
            title,
            picked: name(wrong.given),
            next: name(wrong.expected),
            isGoal: goals.includes(wrong.given),
            name,
          } as never)}
        </p>
      ) : (
        <p>
          <b>{words.right}</b> {words.rightBecause[answer.kind](title)}
        </p>
      )}
      {rightAs ? (
        <Offer
          text={words.rightAs[rightAs]}
          label={words.checkAs[rightAs]}
          onClick={() => {
            check.kind.value = rightAs;
            check.handIn(words.hand);
          }}
        />
      ) : (
        wrong && <OtherRules {...{ store, check, verdict }} />
      )}
    </div>
  );
}

/** The runs that would give a wrong answer. Trying them takes many searches, so a worker does it. */
function OtherRules({ store, check, verdict }: OutcomeProps): JSX.Element {
  const { answers: words, algorithms } = useToolWords();
  const [result, setResult] = useState<Explanations & { verdict: Verdict }>();
  useLayoutEffect(() => {
    const job = new AbortController();
    const inquiry = { ...store.run.value, problem: store.problem.value, answer: verdict.answer };
    runJob('explain', inquiry, job).then(
      (explanations) => setResult({ ...explanations, verdict }),
      (error: unknown) => {
        setResult({ found: [], isComplete: false, verdict });
        store.messages.say({ error });
      },
    );
    return () => job.abort();
  }, [store, verdict]);

  if (result?.verdict !== verdict) return <p class="answer-aside">{words.looking}</p>;
  if (result.found.length === 0) {
    return <p class="answer-aside">{result.isComplete ? words.noOther : words.notAllTried}</p>;
  }
  const isOnCells = hasCells(store.problem.value.map);
  return (
    <>
      {result.found.map((explanation) => (
        <Offer
          key={explanation.kind}
          text={words.explanations[explanation.kind]({
            title: algorithms[explanation.algorithm].title,
            course: explanation.preset && words.courses[explanation.preset],
            changes: words.changes(explanation.changes ?? {}, isOnCells),
          })}
          label={words.switchTo[explanation.kind]}
          onClick={() => check.switchTo(explanation)}
        />
      ))}
    </>
  );
}

function Offer({
  text,
  ...button
}: {
  text: string;
  label: string;
  onClick: () => void;
}): JSX.Element {
  return (
    <div class="answer-offer">
      <p>{text}</p>
      <Button
        {...button}
        onClick={() => {
          passFocusOut();
          button.onClick();
        }}
      />
    </div>
  );
}
