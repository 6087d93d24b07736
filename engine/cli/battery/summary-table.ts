import { counted } from '../../base/text.ts';
import type { Row } from '../../metrics/row.ts';
import type { Summary } from '../../metrics/summary.ts';
import { METRICS, type MetricName } from '../../metrics/trial-metrics.ts';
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
} from '../../reports/figures.ts';
import { table } from '../output.ts';

const SHOWN: MetricName[] = [
  'cdt',
  'fp',
  'delay',
  'nrp',
  'otpi',
  'atpi',
  'winRate',
  'baselineWinRate',
  'oracleShare',
];

/** The main figures for a terminal. The rest, and every interval, are in the JSON and the HTML. */
export function summaryLines(summary: Summary): string[] {
  const { agents, rows, byLevel, byDifficulty, byMeasure, comparisons } = summary;
  const cells = (row: Row): string[] => [
    row.agent,
    rowLabel(row),
    String(row.trials),
    ...SHOWN.map((it) => figure(it, row[it])),
  ];
  const bounds = (row: Row, end: 0 | 1): string[] => [
    '',
    end === 0 ? '  95% from' : '  to',
    '-',
    ...SHOWN.map((it) => figure(it, row.intervals[it]?.[end] ?? null)),
  ];
  const groups = rows.length > agents.length ? [rows, byLevel, byDifficulty, byMeasure] : [];
  const [heading = '', ...lines] = table([
    ['Agent', 'Novelty', 'Trials', ...SHOWN.map((it) => METRICS[it].label)],
    ...groups.flat().map(cells),
    ...(groups.length > 0 ? agents : rows).flatMap((row) => [
      cells(row),
      bounds(row, 0),
      bounds(row, 1),
      ['', '  n', '-', ...SHOWN.map((it) => String(row.n[it]))],
    ]),
  ]);
  return [
    settingsInWords(summary),
    '',
    heading,
    ...groups
      .filter(({ length }) => length > 0)
      .flatMap(({ length }) => [...lines.splice(0, length), '']),
    ...lines,
    '',
    ...agents
      .filter(({ cdt }) => cdt !== null)
      .map((row) => detectionInWords(row, controlsOf(summary, row.agent))),
    ...summary.forecasts.map(forecastInWords),
    ...(comparisons.length > 0
      ? ['', ...table([COMPARISON_HEADINGS, ...comparisons.map(comparisonCells)])]
      : []),
    ...caveats(summary),
  ];
}

function detectionInWords(row: Row, controls: Row | undefined): string {
  const share = (of: Row, metric: MetricName): string =>
    `${percent(of[metric])} (${range(of.intervals[metric], percent)})`;
  const alarms = controls
    ? `; false alarms in ${share(controls, 'fp')} of ${counted(controls.trials, 'control trial')}`
    : '';
  return `${row.agent}: CDT ${share(row, 'cdt')} against ${percent(row.chanceCdt)} by chance, p ${pValue(row.detectionP)}${alarms}`;
}
