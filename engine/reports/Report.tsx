import type { JSX } from 'preact';
import { scoreText } from '../base/text.ts';
import type { Row } from '../metrics/row.ts';
import { mean } from '../metrics/statistics.ts';
import type { Summary } from '../metrics/summary.ts';
import { METRICS, type MetricName } from '../metrics/trial-metrics.ts';
import { noveltyIdOf, type TrialResult } from '../trials/result.ts';
import { CurveChart, DetectionChart } from './Charts.tsx';
import {
  caveats,
  COMPARISON_HEADINGS,
  comparisonCells,
  controlsOf,
  figure,
  forecastInWords,
  percent,
  pValue,
  range,
  rowLabel,
  settingsInWords,
  UNDEFINED,
} from './figures.ts';
import { Table } from './Table.tsx';

const HEADLINES: MetricName[] = ['delay', 'winRate', 'nrp', 'oracleShare'];
const DETECTION: MetricName[] = ['cdt', 'fp', 'fnCdt', 'fnCdtAll', 'fnCdtShare', 'delay', 'amoc'];
const PER_GAME: MetricName[] = ['accuracy', 'precision', 'recall'];
const AGAINST_BASELINE: MetricName[] = [
  'winRate',
  'baselineWinRate',
  'nrp',
  'otpi',
  'atpi',
  'ap',
  'aus',
];
const AGAINST_ORACLE: MetricName[] = [
  'oracleWinRate',
  'oracleShare',
  'asymptoticOracleShare',
  'recovered',
  'recovery',
];

type Words = Readonly<Record<'label' | 'meaning', string>>;
const CONTROL_ALARMS: Words = {
  label: 'Control FP',
  meaning: 'Trials without any novelty in which it reported one',
};

/** Rows under their headings. */
type Groups = Readonly<Record<string, readonly Row[]>>;

/** A summary as figures, charts and tables. */
export function Report({ summary }: { summary: Summary }): JSX.Element {
  const { agents, rows, byLevel, byDifficulty, byMeasure, curves, comparisons } = summary;
  const showsAgent = agents.length > 1;
  const groups: Groups =
    rows.length > agents.length
      ? {
          Overall: agents,
          'By novelty': rows,
          'By level': byLevel,
          'By difficulty': byDifficulty,
          "By the studio's measures": byMeasure,
        }
      : { 'By novelty': rows };
  const detected = rows.filter(({ cdt }) => cdt !== null);
  const table = (name: string, metrics: MetricName[], isDetection = false): JSX.Element => (
    <MetricTable
      {...{ name, metrics, showsAgent }}
      groups={isDetection ? { ...groups, 'Control trials': summary.agentControls } : groups}
      withChance={isDetection}
    />
  );
  return (
    <>
      <p class="muted">
        {settingsInWords(summary)}. Ranges are 95% intervals, and a dash means undefined. Where a
        figure rests on only some of the trials, n says how many.
      </p>
      {caveats(summary).map((text) => (
        <p key={text} class="caveat">
          {text}
        </p>
      ))}
      {agents.map((row) => (
        <Headlines key={row.agent} row={row} controls={controlsOf(summary, row.agent)} />
      ))}
      <h3>Scores and reports round the onset</h3>
      <p class="keys">
        <span class="score">agent's score</span> <span class="baseline">baseline's</span>{' '}
        <span class="oracle">oracle's</span> <span class="reported">trials reporting novelty</span>
      </p>
      <div class="curves">
        {curves.map((curve, index) => (
          <CurveChart key={index} curve={curve} showsAgent={showsAgent} />
        ))}
      </div>
      <h3>Detection</h3>
      {detected.length > 0 && (
        <>
          <p class="muted">
            Correctly detected trials. A cross marks a chance detector that reports as often.
          </p>
          <DetectionChart rows={detected} showsAgent={showsAgent} />
        </>
      )}
      {table('Detection', DETECTION, true)}
      <h3>Adaptation</h3>
      {table('Adaptation against the baseline', AGAINST_BASELINE)}
      {table('Adaptation against the oracle', AGAINST_ORACLE)}
      {summary.forecasts.map(forecastInWords).map((text) => (
        <p key={text} class="muted">
          {text}
        </p>
      ))}
      {comparisons.length > 0 && (
        <>
          <h3>Paired tests</h3>
          <p class="muted">
            A pair is one trial played by both. Fewer than six pairs cannot give p under 0.05.
          </p>
          <Table name="Paired tests" headings={COMPARISON_HEADINGS}>
            <tbody>
              {comparisons.map((comparison, index) => (
                <tr key={index}>
                  {comparisonCells(comparison).map((cell, column) => (
                    <td key={column}>{cell}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </Table>
        </>
      )}
      <details>
        <summary>Per-game accuracy, precision and recall</summary>
        <p class="muted">
          These depend on how many games are novel, and flatter an agent that always reports.
        </p>
        {table('Per-game detection', PER_GAME)}
      </details>
    </>
  );
}

function Headlines({ row, controls }: { row: Row; controls?: Row }): JSX.Element {
  const tile = (source: Row, metric: MetricName, words: Words = METRICS[metric]): JSX.Element => (
    <div key={words.label}>
      <dt>{words.label}</dt>
      <dd class="value">
        <Figure row={source} metric={metric} />
      </dd>
      <dd class="muted">{words.meaning}</dd>
    </div>
  );
  return (
    <>
      <h3>
        {row.agent}, {row.trials} {row.trials === 1 ? 'trial' : 'trials'}
      </h3>
      <dl class="headlines">
        {tile(row, 'cdt')}
        {controls && tile(controls, 'fp', CONTROL_ALARMS)}
        {tile(row, 'fp')}
        {HEADLINES.map((metric) => tile(row, metric))}
      </dl>
    </>
  );
}

function Figure({ row, metric }: { row: Row; metric: MetricName }): JSX.Element {
  return (
    <>
      {figure(metric, row[metric])}{' '}
      <small>
        {range(row.intervals[metric], (it) => figure(metric, it)).replace(/%? to /, '–')}
        {row[metric] !== null && row.n[metric] < row.trials && `, n ${row.n[metric]}`}
      </small>
    </>
  );
}

interface MetricTableProps {
  name: string;
  groups: Groups;
  metrics: MetricName[];
  showsAgent: boolean;
  withChance: boolean;
}

function MetricTable({
  name,
  groups,
  metrics,
  showsAgent,
  withChance,
}: MetricTableProps): JSX.Element {
  const headings = [
    'Novelty, level or difficulty',
    'Trials',
    ...metrics.map((metric) => (
      <abbr title={METRICS[metric].meaning}>{METRICS[metric].label}</abbr>
    )),
    ...(withChance ? ['CDT by chance'] : []),
  ];
  return (
    <Table name={name} headings={headings}>
      {Object.entries(groups)
        .filter(([, rows]) => rows.length > 0)
        .map(([heading, rows]) => (
          <tbody key={heading}>
            <tr>
              <th scope="rowgroup" colSpan={headings.length}>
                {heading}
              </th>
            </tr>
            {rows.map((row, index) => (
              <tr key={index}>
                <th scope="row">
                  {rowLabel(row)} {showsAgent && <small>{row.agent}</small>}
                </th>
                <td>{row.trials}</td>
                {metrics.map((metric) => (
                  <td key={metric}>
                    <Figure row={row} metric={metric} />
                  </td>
                ))}
                {withChance && (
                  <td>
                    {percent(row.chanceCdt)}{' '}
                    {row.detectionP !== null && <small>p {pValue(row.detectionP)}</small>}
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        ))}
    </Table>
  );
}

export const TRIAL_HEADINGS = [
  'Novelty',
  'Agent',
  'Trial',
  'Onset',
  'First report',
  'Wins',
  'Mean score',
  'Replay',
];

/** `page` is the address of the page that the replay link opens. */
export function TrialRow({ result, page }: { result: TrialResult; page: string }): JSX.Element {
  const { games, agent, trial, onset, fragment } = result;
  const firstReport = games.findIndex(({ reported }) => reported);
  return (
    <tr>
      <th scope="row">{noveltyIdOf(result)}</th>
      <td>{agent.id}</td>
      <td>{trial}</td>
      <td>{onset ?? UNDEFINED}</td>
      <td>{firstReport < 0 ? UNDEFINED : firstReport}</td>
      <td>
        {games.filter(({ won }) => won).length} of {games.length}
      </td>
      <td>{scoreText(mean(games.map(({ score }) => score)) ?? 0)}</td>
      <td>
        <a href={page + fragment}>Watch</a>
      </td>
    </tr>
  );
}
