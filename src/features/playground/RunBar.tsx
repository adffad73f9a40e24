import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { algorithmNamed } from '../../engine/catalogue.ts';
import { LABELS, MOST_RUNS } from '../../engine/document/document.ts';
import { type RunChoice, withAlgorithm, withRules } from '../../engine/document/setup.ts';
import { hasControl } from '../../engine/maps/map.ts';
import { isMistake } from '../../engine/search/mistake.ts';
import { follows } from '../../engine/search/rules.ts';
import { RULE_NAMES, type RuleName } from '../../engine/search/settings.ts';
import { SEQUEL_NAMES, SEQUELS } from '../../engine/search/solve.ts';
import { inTermsOf } from '../../i18n/vocabulary.ts';
import type { Store } from '../../state/store.ts';
import { loadTopics } from '../../topics/load.ts';
import { MazeControls } from '../../ui/controls/MazeControls.tsx';
import { SearchControls } from '../../ui/controls/SearchControls.tsx';
import { Button, Checkbox, Select, useControlledFromTheStart } from '../../ui/controls/fields.tsx';
import { labelsFor } from '../../ui/picture/scene.ts';
import { useToolWords } from '../../ui/words.tsx';
import { isOffered, type MenuEntry } from './menu.ts';
import './run-bar.css';

/** Which algorithms run, with the settings of the selected one behind a button. */
export function RunBar({ store, menu }: { store: Store; menu: readonly MenuEntry[] }): JSX.Element {
  const { playground, ui, algorithms } = useToolWords();
  const words = playground.runs;
  const { problem, runs } = store.setup.value;
  const selected = store.selected.value;
  const algorithm = algorithmNamed(runs[selected].algorithm);
  const [showsSettings, setShowsSettings] = useState(false);
  /** The last one chosen, which an earlier choice that is slow to load must not undo. */
  const latest = useRef('');
  useControlledFromTheStart();

  const isAlone = runs.length === 1;
  const offered = menu.filter(
    (each) =>
      each.name === algorithm.name ||
      (isOffered(each, problem, runs[selected].settings) &&
        (isAlone || each.kind === algorithm.kind)),
  );
  const setRuns = (changed: readonly RunChoice[]): void =>
    store.change((old) => ({ ...old, runs: changed }));

  async function choose({ name, topics }: MenuEntry): Promise<void> {
    latest.current = name;
    if (topics.length > 0) await loadTopics(topics);
    if (latest.current !== name) return;
    const { runs: now } = store.setup.value;
    const place = store.selected.value;
    setRuns(now.with(place, withAlgorithm(now[place], name)));
  }

  async function toggleSettings(): Promise<void> {
    // They offer hexagons.
    await loadTopics(['hex']);
    setShowsSettings((isShown) => !isShown);
  }

  function add(): void {
    const kin = offered.filter(({ kind }) => kind === algorithm.kind).map(({ name }) => name);
    // A wrong version is best seen beside its right one.
    const unused = [
      isMistake(algorithm) ? algorithm.right.name : 'dijkstra',
      'greedy',
      ...kin,
    ].find((name) => kin.includes(name) && runs.every((run) => run.algorithm !== name));
    setRuns([...runs, withAlgorithm(runs[selected], unused ?? algorithm.name)]);
    store.select(runs.length);
  }

  return (
    <div class="run-bar">
      <div class="panel-row">
        <label class="field">
          <select
            aria-label={ui.settings.algorithm}
            autocomplete="off"
            value={algorithm.name}
            onChange={({ currentTarget }) =>
              choose(menu.find(({ name }) => name === currentTarget.value) as MenuEntry)
            }
          >
            {[...new Set(offered.map(({ group }) => group))].map((group) => (
              <optgroup key={group} label={words.groups[group]}>
                {offered
                  .filter((each) => each.group === group)
                  .map(({ name, title }) => (
                    <option key={name} value={name}>
                      {algorithms[name]?.title ?? title}
                    </option>
                  ))}
              </optgroup>
            ))}
          </select>
        </label>
        {!isAlone && (
          <Button
            isTerse
            label={words.remove}
            icon="X"
            onClick={() => setRuns(runs.toSpliced(selected, 1))}
          />
        )}
        {runs.length < MOST_RUNS && algorithm.kind !== 'sorter' && (
          <Button label={words.add} icon="Plus" onClick={add} />
        )}
        {algorithm.kind !== 'sorter' && (
          <Button
            key="settings"
            isTerse
            label={words.settings}
            icon="SlidersHorizontal"
            isExpanded={showsSettings}
            onClick={toggleSettings}
          />
        )}
      </div>
      <div class="run-details">
        {!isAlone && (
          <div class="segments" role="group" aria-label={words.editing}>
            {runs.map((run, i) => (
              <Button
                key={i}
                label={words.numbered(i + 1, algorithms[run.algorithm].title)}
                isPressed={i === selected}
                onClick={() => store.select(i)}
              />
            ))}
          </div>
        )}
        {showsSettings && algorithm.kind !== 'sorter' && <RunSettings store={store} />}
      </div>
    </div>
  );
}

/** One choice for every run. Once a setting is changed, it shows as custom. */
function RulesMenu({ store }: { store: Store }): JSX.Element {
  const words = useToolWords().ui.settings;
  const { algorithm, settings } = store.run.value;
  const named = settings.rules ?? 'own';
  return (
    <Select<RuleName | 'own' | 'custom'>
      label={words.rules}
      value={follows(settings, algorithm) ? named : 'custom'}
      options={['own', ...RULE_NAMES]}
      textOf={(name) =>
        name === 'custom' ? words.changedRules(words.ruleNames[named]) : words.ruleNames[name]
      }
      onChange={(name) =>
        name !== 'custom' &&
        store.change((old) => withRules(old, name === 'own' ? undefined : name))
      }
    />
  );
}

function RunSettings({ store }: { store: Store }): JSX.Element {
  const words = useToolWords().playground.view;
  const {
    problem: { map },
    runs,
    maze,
  } = store.setup.value;
  const { algorithm: name, settings } = store.run.value;
  const algorithm = algorithmNamed(name);
  const labels = LABELS.filter((label) =>
    runs.some((run) => labelsFor(algorithmNamed(run.algorithm)).includes(label)),
  );
  return (
    <div class="panel-row run-settings">
      {algorithm.kind === 'search' && <RulesMenu store={store} />}
      {algorithm.kind === 'search' ? (
        <SearchControls
          offersHexagons
          {...{ map, settings }}
          controls={[
            'moves',
            'cutCorners',
            'diagonalCost',
            'order',
            ...algorithm.uses.filter((use) => use !== 'heuristic' && use !== 'weight'),
            // One that is on stays, so that it can be turned off.
            ...SEQUEL_NAMES.filter(
              (each) => settings[each] || !SEQUELS[each].objection(store.problem.value, settings),
            ),
          ]}
          onChange={(change) => store.changeSettings(change)}
        />
      ) : (
        <MazeControls
          controls={['seed']}
          recipe={{ ...maze, width: 0, height: 0 }}
          onChange={({ seed = 1 }) =>
            store.change((old) => ({ ...old, maze: { ...old.maze, seed } }))
          }
        />
      )}
      {labels.length > 1 && hasControl(map, 'labels') && (
        <Select
          label={words.labels}
          value={store.labels.value}
          options={labels}
          textOf={(each) => (each === 'none' ? words.none : inTermsOf(settings.rules, each))}
          onChange={(chosen) => (store.labels.value = chosen)}
        />
      )}
      {store.origin.value.backdrop && settings.moves !== 6 && (
        <Checkbox
          label={words.backdrop}
          value={store.showsBackdrop.value}
          onChange={(isShown) => (store.showsBackdrop.value = isShown)}
        />
      )}
    </div>
  );
}
