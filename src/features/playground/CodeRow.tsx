import type { JSX } from 'preact';
import { algorithmNamed } from '../../engine/catalogue.ts';
import { commonCost } from '../../engine/maps/grid/grid.ts';
import type { Store } from '../../state/store.ts';
import { Button } from '../../ui/controls/fields.tsx';
import { lessonLink } from '../../ui/links.ts';
import { loadOnDemand } from '../../ui/load-on-demand.ts';
import { useToolWords } from '../../ui/words.tsx';

const LANGUAGES = ['python', 'typescript', 'csharp'] as const;

interface Props {
  store: Store;
  codeLessons: Readonly<Record<string, string>>;
  onDone: () => void;
}

/** The way to code: a program for a tile map, and the lesson's listing for any map. */
export function CodeRow({ store, codeLessons, onDone }: Props): JSX.Element {
  const allWords = useToolWords();
  const words = allWords.playground.code;
  const { algorithm, settings } = store.run.value;
  const { map, start, otherStarts, goals } = store.problem.value;
  const taught = codeLessons[algorithm] ? algorithm : 'a-star';
  // The take-away code knows one start, one goal, the usual diagonals, and no water or hexagons.
  const hasOwnDiagonals =
    settings.moves === 8 && (settings.cutCorners || settings.diagonalCost === 1);
  const search = algorithmNamed(algorithm);
  const wantsLines = search.kind === 'search' && (settings.smooth || search.isAnyAngle);
  const route =
    map.kind === 'grid' &&
    !map.variant &&
    !map.water &&
    goals.length === 1 &&
    !otherStarts &&
    !hasOwnDiagonals
      ? {
          map,
          start,
          goal: goals[0],
          hasDiagonals: settings.moves === 8,
          isSmooth: wantsLines && commonCost(map) !== undefined,
        }
      : undefined;
  return (
    <>
      <h3>{words.title}</h3>
      <div class="panel-row" role="group" aria-label={words.title}>
        {route &&
          LANGUAGES.map((language) => (
            <Button
              key={language}
              label={words[language]}
              icon="Download"
              onClick={async () => {
                onDone();
                const { exportProgram } = await loadOnDemand(() => import('../export/index.ts'));
                store.messages.say(exportProgram(language, route, allWords));
              }}
            />
          ))}
        <p>
          {route && (route.isSmooth ? words.smoothProgram : words.program)}{' '}
          <a href={`${lessonLink(codeLessons[taught])}#${taught}-code`}>
            {words.lesson(allWords.algorithms[taught].title)}
          </a>
        </p>
      </div>
    </>
  );
}
