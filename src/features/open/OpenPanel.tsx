import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { NO_NODE, nodeName, type Problem } from '../../engine/maps/map.ts';
import { wordsForKind } from '../../i18n/topic-words.ts';
import type { ToolWords } from '../../i18n/words.ts';
import type { Backdrop } from '../../state/jobs/pictures.ts';
import type { Preview } from '../../state/jobs/reading.ts';
import { Icon } from '../../ui/Icon.tsx';
import { classes } from '../../ui/classes.ts';
import { LatestMessage } from '../../ui/controls/MessageBar.tsx';
import { Button, Select } from '../../ui/controls/fields.tsx';
import { MapView } from '../../ui/map/MapView.tsx';
import { backdropWalls } from '../../ui/picture/cells/backdrop.ts';
import { bareScene } from '../../ui/picture/scene.ts';
import { useToolWords } from '../../ui/words.tsx';
import { Corrections } from './Corrections.tsx';
import { EarlierWork } from './EarlierWork.tsx';
import type { Opener } from './opener.ts';
import './open.css';

/** A text box beside the map that it makes, with the ways to correct the reading. */
export function OpenPanel({ opener }: { opener: Opener }): JSX.Element {
  const allWords = useToolWords();
  const words = allWords.open;
  const [file, preview, files] = [opener.file.value, opener.preview.value, opener.files.value];
  const problem =
    preview?.kind === 'map'
      ? preview.reading.problem
      : preview?.kind === 'document' && preview.document.setup.problem;
  const isRead = preview !== undefined && preview.kind !== 'refused';
  const maps = files.filter((each) => each.preview.kind !== 'scenarios');

  return (
    <>
      <div class="open-panel">
        <div class="open-source">
          <textarea
            aria-label={words.text}
            placeholder={file ? words.notShown(file.name) : words.example}
            wrap={opener.text.value ? 'off' : 'soft'}
            autocomplete="off"
            spellcheck={false}
            autocapitalize="off"
            value={opener.text.value}
            onInput={(event) => opener.type(event.currentTarget.value)}
          />
          <div class="panel-row">
            <FilePicker opener={opener} />
            <Button
              label={words.fill}
              onClick={() => opener.editCurrentMap(allWords.describeLoss)}
            />
            {maps.length > 1 && file && (
              <Select
                label={words.file}
                value={maps.findIndex((each) => each.file === file)}
                options={[...maps.keys()]}
                textOf={(i) => maps[i]?.file.name}
                onChange={(i) => opener.choose(maps[i])}
              />
            )}
          </div>
        </div>
        <div class={classes('open-preview', !problem && 'blank')}>
          {problem ? (
            <PreviewMap key={problem.map.kind} problem={problem} backdrop={preview?.backdrop} />
          ) : (
            !preview && <p>{words.formats}</p>
          )}
          <div class="account" role="status">
            {preview && <Account {...{ preview, file }} />}
            {files.map(
              (other) =>
                other.file !== file &&
                other.preview.kind === 'refused' && <Account key={other.file} {...other} />,
            )}
          </div>
        </div>
        {preview && <Corrections {...{ opener, preview }} />}
      </div>
      {!preview && <EarlierWork opener={opener} />}
      <div class="open-foot">
        <LatestMessage messages={opener.messages} />
        <Button
          isPrimary={isRead}
          label={preview?.kind === 'scenarios' ? words.acceptScenarios : words.accept}
          isIdle={!isRead}
          onClick={() => void opener.accept()}
        />
      </div>
    </>
  );
}

function FilePicker({ opener }: { opener: Opener }): JSX.Element {
  return (
    <label class="button">
      <Icon name="FolderOpen" size={16} />
      {useToolWords().open.choose}
      <input
        type="file"
        multiple
        class="unseen-text"
        onChange={({ currentTarget: input }) => {
          opener.offerFiles([...(input.files ?? [])]);
          // Or choosing the same file again, once mended, would do nothing.
          input.value = '';
        }}
      />
    </label>
  );
}

function PreviewMap({ problem, backdrop }: { problem: Problem; backdrop?: Backdrop }): JSX.Element {
  const [pointing, point] = useState({ problem, node: NO_NODE });
  const scene = useMemo(
    () => ({
      ...bareScene(problem),
      drawWalls: backdrop && backdropWalls(backdrop, problem.map, 'fault'),
    }),
    [problem, backdrop],
  );
  return (
    <MapView
      scene={scene}
      actions={{}}
      pointed={pointing.problem === problem ? pointing.node : NO_NODE}
      onPoint={(node) => point({ problem, node })}
    />
  );
}

/** One sentence on how it was read, and then whatever had to be guessed. */
function Account({ preview, file }: { preview: Preview; file?: File }): JSX.Element {
  const allWords = useToolWords();
  const words = allWords.open;
  if (preview.kind === 'refused') {
    return (
      <p class="refusal">
        <b>{words.refused(file?.name ?? words.pasted)}</b> {allWords.describeFault(preview.fault)}
      </p>
    );
  }
  if (preview.kind === 'scenarios')
    return <p>{words.readScenarios(preview.scenarios.length, preview.scenarios[0].map)}</p>;
  if (preview.kind === 'document')
    return <p>{words.readAs(words.document, sizeOf(preview.document.setup.problem, allWords))}</p>;
  const { format, shape, problem, notices } = preview.reading;
  const kind = words.formatNames[format] ?? words.shapes[shape ?? 'grid'];
  return (
    <p>
      <b>{words.readAs(kind, sizeOf(problem, allWords))}</b>{' '}
      {notices
        .map((notice) => allWords.describeNotice(notice, (node) => nodeName(problem.map, node)))
        .join(' ')}
    </p>
  );
}

function sizeOf({ map }: Problem, allWords: ToolWords): string {
  const words = allWords.open;
  if (map.kind === 'grid' || map.kind === 'maze') return words.cells(map.width, map.height);
  if (map.kind !== 'network') return wordsForKind(allWords, map).summary(map);
  const oneWay = map.edges.filter((edge) => edge.oneWay).length;
  return words.network(map.nodes.length, oneWay, map.edges.length - oneWay);
}
