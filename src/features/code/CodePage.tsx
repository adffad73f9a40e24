import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { fromPlain, type PlainSetup } from '../../engine/document/plain-setup.ts';
import type { CodeWords } from '../../i18n/words.ts';
import { classes } from '../../ui/classes.ts';
import { Button } from '../../ui/controls/fields.tsx';
import { KeyboardStage } from '../../ui/stepper/KeyboardStage.tsx';
import { Transport } from '../../ui/stepper/Transport.tsx';
import { MapPane, TabList, Workspace } from '../playground/index.ts';
import { markSolved } from '../practice/index.ts';
import { CheckReport } from './CheckReport.tsx';
import { ProgramMap } from './ProgramMap.tsx';
import { ProgramNarration } from './ProgramNarration.tsx';
import { ProgramSettings } from './ProgramSettings.tsx';
import { ShareProgram } from './ShareProgram.tsx';
import { SourceEditor } from './SourceEditor.tsx';
import { Variables } from './Variables.tsx';
import { Draft } from './draft.ts';
import type { Keeper } from './keeper.ts';
import { Sandbox } from './sandbox/sandbox.ts';
import { Session } from './session.ts';
import { SavingTrouble, useKeeper } from './use-keeper.tsx';
import { codeIsland, useCodeWords } from './words.ts';
import './code.css';

export interface CodePageProps {
  /** The map and the Python that a first visit finds. */
  opening: PlainSetup;
  source: string;
  gallery: Readonly<Record<string, PlainSetup>>;
}

type Tab = keyof CodeWords['tabs'];

/** On a wide screen the map, the code and its settings are always in sight. */
const WIDE_TABS: readonly Tab[] = ['variables', 'output', 'result'];
const NARROW_TABS: readonly Tab[] = ['map', 'code', 'setup', ...WIDE_TABS];

export default codeIsland(function CodePage({ opening, source, gallery }: CodePageProps) {
  const words = useCodeWords().code;
  const [sandbox] = useState(() => new Sandbox());
  const [session] = useState(() => {
    const program = { language: 'python', source, call: '' } as const;
    const draft = new Draft({ program, aim: 'moves', setup: fromPlain(opening) });
    return new Session(draft, sandbox.run, markSolved);
  });
  useEffect(() => () => sandbox.dispose(), [sandbox]);
  const { draft } = session;
  const keeper = useKeeper(draft);

  return (
    <Workspace
      class="code-page"
      title={words.title}
      store={draft.store}
      gallery={gallery}
      isReady={keeper.isReady.value}
      openLabel={words.openMap}
      share={(onDone) => <ShareProgram {...{ draft, onDone }} />}
      actions={<RunButtons session={session} />}
      trouble={<SavingTrouble {...{ keeper, draft }} />}
    >
      <ProgramStage {...{ session, keeper, sandbox }} />
    </Workspace>
  );
});

function RunButtons({ session }: { session: Session }): JSX.Element {
  const words = useCodeWords().code;
  const isBusy = session.work.value !== undefined;
  return (
    <div class="run-buttons">
      <Button
        isPrimary
        label={words.run}
        icon="Play"
        isIdle={isBusy}
        isSingle
        onClick={() => isBusy || void session.run()}
      />
      <Button
        label={words.check}
        icon="Check"
        isIdle={isBusy}
        isSingle
        onClick={() => isBusy || void session.check()}
      />
      <Button
        label={words.stop}
        icon="X"
        isIdle={!isBusy}
        isSingle
        onClick={() => session.stop()}
      />
    </div>
  );
}

interface StageProps {
  session: Session;
  keeper: Keeper;
  sandbox: Sandbox;
}

function ProgramStage({ session, keeper, sandbox }: StageProps): JSX.Element {
  const { code: words, playground } = useCodeWords();
  const { draft, playback } = session;
  const [chosen, choose] = useState<Tab>('code');
  const tabs = useIsWide() ? WIDE_TABS : NARROW_TABS;
  const tab = tabs.includes(chosen) ? chosen : tabs[0];
  // A check is shown as it goes. A run takes its place with something that follows the steps.
  useSignalEffect(() => {
    const work = session.work.value;
    if (work === 'checking') choose('result');
    else if (work) choose((old) => (old === 'result' || old === 'setup' ? 'code' : old));
  });

  return (
    <figure class="figure">
      <KeyboardStage
        hasStore
        class={classes('program-stage', `shows-${tab}`, !session.isTried.value && 'untried')}
        titles={[words.title]}
        playback={playback}
      >
        <MapPane store={draft.store} rareTools={['start', 'goal']}>
          {(view) => <ProgramMap session={session} {...view} />}
        </MapPane>
        <SourceEditor session={session} />
        <ProgramSettings {...{ draft, keeper }} />
        <TabList
          {...{ tabs, tab }}
          label={playground.tabsTitle}
          names={words.tabs}
          onChoose={choose}
        />
        <div class="program-panel" role="tabpanel" aria-label={words.tabs[tab]} tabIndex={0}>
          {tab === 'variables' && <Variables session={session} />}
          {tab === 'output' && <Output session={session} />}
          <div role="status">
            {tab === 'result' && <CheckReport session={session} onJump={() => choose('code')} />}
          </div>
        </div>
        <ProgramNarration
          session={session}
          loading={sandbox.loading}
          isBesideVerdict={tab === 'result'}
        />
        <Transport playback={playback} />
      </KeyboardStage>
    </figure>
  );
}

function Output({ session }: { session: Session }): JSX.Element {
  const words = useCodeWords().code.output;
  const output = session.playback.state.value?.output ?? '';
  const text = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => {
    const panel = text.current?.parentElement;
    panel?.scrollTo(0, panel.scrollHeight);
    return () => panel?.scrollTo(0, 0);
  }, [output]);
  return output ? <pre ref={text}>{output}</pre> : <p class="aside">{words.none}</p>;
}

function useIsWide(): boolean {
  const [isWide, setWide] = useState(false);
  useLayoutEffect(() => {
    const query = matchMedia('(min-width: 56rem)');
    const follow = (): void => setWide(query.matches);
    follow();
    query.addEventListener('change', follow);
    return () => query.removeEventListener('change', follow);
  }, []);
  return isWide;
}
