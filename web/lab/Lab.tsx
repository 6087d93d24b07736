import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Report, TRIAL_HEADINGS, TrialRow } from '../../engine/reports/Report.tsx';
import { Table } from '../../engine/reports/Table.tsx';
import '../../engine/reports/report.css';
import { GroupPage } from '../class/GroupPage.tsx';
import { optionOf } from '../documents/document.ts';
import { useDocuments } from '../documents/use-documents.ts';
import { GROUP, LAB } from '../shell/addresses.ts';
import { Picker } from '../shell/Picker.tsx';
import type { ViewProps } from '../shell/view.ts';
import type { Menu } from '../worker/lab-host.ts';
import { VIEWS } from '../worlds/catalog.ts';
import { Bench, type Finding, type Progress } from './bench.ts';
import { batteriesOfStudy, STUDIES } from './choices.ts';
import { Setup } from './Setup.tsx';
import './lab.css';

const bench = new Bench();

const EXPORT_BUTTONS = [
  ['report.html', 'HTML report'],
  ['games.csv', 'CSV'],
  ['summary.json', 'JSON'],
] as const;

export function Lab({ address, document }: ViewProps): JSX.Element {
  const isGroup = address !== LAB;
  return (
    <main>
      <nav class="row tabs" aria-label="Lab">
        <a href={LAB} aria-current={isGroup ? undefined : 'page'}>
          Agents
        </a>
        <a href={GROUP} aria-current={isGroup ? 'page' : undefined}>
          People
        </a>
      </nav>
      {isGroup ? (
        <GroupPage address={address} document={document} />
      ) : (
        <Batteries document={document} />
      )}
    </main>
  );
}

function Batteries({ document }: Pick<ViewProps, 'document'>): JSX.Element {
  useEffect(() => void bench.open(document), [document]);
  const [menu, progress, problem] = [bench.menu.value, bench.progress.value, bench.problem.value];
  return (
    <div class="lab">
      {menu ? (
        <Setup bench={bench} menu={menu} />
      ) : (
        <p class="panel setup muted">Loading the worlds…</p>
      )}
      <div class="findings">
        {problem && (
          <p class="notice" role="alert">
            {problem}
          </p>
        )}
        <SavedResults />
        {progress ? <ProgressBar progress={progress} /> : <Welcome menu={menu} />}
        {bench.findings.value.map((finding) => (
          <WorldFindings key={finding.summary.settings.world} finding={finding} />
        ))}
      </div>
    </div>
  );
}

function SavedResults(): JSX.Element | null {
  const [saved = [], shown] = [useDocuments('results'), bench.shown.value];
  if (!saved.some(({ id }) => id !== shown)) return null;
  const options = saved.map(optionOf);
  const isListed = saved.some(({ id }) => id === shown);
  return (
    <Picker
      isStacked
      label="Saved results"
      value={isListed ? (shown ?? '') : ''}
      options={isListed ? options : [['', 'Choose…'], ...options]}
      onPick={(id) => void bench.open(id)}
    />
  );
}

function Welcome({ menu }: { menu: Menu | undefined }): JSX.Element {
  return (
    <section class="panel welcome">
      <h2>How good is an agent with the unexpected?</h2>
      <p>
        A trial is a series of games. At a game that the agent is not told, a novelty begins and
        stays. The baseline, which never adapts, and the oracle, which is told the true rules, play
        the very same games.
      </p>
      <p>
        Choose novelties and agents, and run. The trials are played here in your browser, and give
        the same figures as <code>curveball eval</code>. As many trials with no novelty are added,
        to catch an agent that reports without looking.
      </p>
      {menu &&
        STUDIES.map((study) => (
          <div key={study.title} class="study">
            <p>
              <b>{study.title}.</b> {study.text}
            </p>
            <button onClick={() => void bench.run(batteriesOfStudy(menu, study))}>
              Run this study
            </button>
          </div>
        ))}
    </section>
  );
}

function ProgressBar({
  progress: { state, done, total, secondsLeft },
}: {
  progress: Progress;
}): JSX.Element {
  const left =
    secondsLeft === undefined
      ? ''
      : `, about ${secondsLeft < 100 ? `${Math.ceil(secondsLeft)} s` : `${Math.round(secondsLeft / 60)} min`} left`;
  const words = {
    running: `${done} of ${total} trials${left}`,
    done: `All ${total} trials are done.`,
    cancelled: `Cancelled after ${done} of ${total} trials.`,
  };
  return (
    <div class="panel row lab-progress">
      <progress max={total} value={done} aria-label="Trials done" />
      <p role="status" aria-live={state === 'running' ? 'off' : 'polite'}>
        {words[state]}
      </p>
      {state === 'running' && <button onClick={() => bench.cancel()}>Cancel</button>}
    </div>
  );
}

function WorldFindings({ finding: { summary, trials, total } }: { finding: Finding }): JSX.Element {
  const { world } = summary.settings;
  const title = VIEWS[world]?.title ?? world;
  const isRunning = bench.progress.value?.state === 'running';
  return (
    <section class="report" aria-label={`${title} results`}>
      <div class="row">
        <h2>{title}</h2>
        <span class="muted">Export</span>
        {EXPORT_BUTTONS.map(([name, label]) => (
          <button key={name} onClick={() => void bench.export(world, name)}>
            {label}
          </button>
        ))}
      </div>
      <Report summary={isRunning ? { ...summary, missing: 0 } : summary} />
      <h3>Trials</h3>
      <p class="muted">Games count from 0 here, as on the command line.</p>
      <Table name="Trials" headings={TRIAL_HEADINGS}>
        <tbody>
          {trials.map((result) => (
            <TrialRow key={result.agent.id + result.fragment} result={result} page="" />
          ))}
        </tbody>
      </Table>
      {trials.length < total && (
        <button onClick={() => bench.showMoreTrials()}>Show more of the {total} trials</button>
      )}
    </section>
  );
}
