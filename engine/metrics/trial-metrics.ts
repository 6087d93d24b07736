/** Every metric of one trial. docs/metrics.md defines them. */
import type { GameFigures } from '../trials/result.ts';
import { divide, mean, sum, type Ratio } from './statistics.ts';

/**
 * `yes-no` is a share of trials, `share` any other figure from 0 to 1, `ratio` one that can pass 1,
 * and `games` a number of games.
 */
export type MetricKind = 'yes-no' | 'share' | 'ratio' | 'games';

export const METRICS = {
  cdt: {
    label: 'CDT',
    kind: 'yes-no',
    meaning: 'Trials with a report after the onset and none before',
  },
  fp: { label: 'FP', kind: 'yes-no', meaning: 'Trials with a report in a normal game' },
  fnCdt: { label: 'FN_CDT', kind: 'games', meaning: 'Novel games before the first report' },
  fnCdtAll: {
    label: 'FN_CDT, all',
    kind: 'games',
    meaning: 'Novel games with no report, as the OpenMIND paper counts them',
  },
  fnCdtShare: {
    label: 'FN_CDT, share',
    kind: 'share',
    meaning: 'The same as a share of the novel games, as its table gives them',
  },
  delay: {
    label: 'Delay',
    kind: 'games',
    meaning: 'Novel games up to and including the first report',
  },
  amoc: { label: 'AMOC', kind: 'share', meaning: 'Area under timeliness against false alarms' },
  accuracy: { label: 'Accuracy', kind: 'share', meaning: 'Games with the right verdict' },
  precision: { label: 'Precision', kind: 'share', meaning: 'Reports that were in novel games' },
  recall: { label: 'Recall', kind: 'share', meaning: 'Novel games that were reported' },
  nrp: { label: 'NRP', kind: 'ratio', meaning: "Final score against the baseline's normal score" },
  otpi: {
    label: 'OTPI',
    kind: 'share',
    meaning: "Share of agent's and baseline's score in novel games",
  },
  atpi: { label: 'ATPI', kind: 'share', meaning: 'The same share in the final games' },
  ap: { label: 'AP', kind: 'share', meaning: 'Wins in the final games' },
  aus: { label: 'AUS', kind: 'share', meaning: 'Wins in novel games, averaged over trials' },
  winRate: { label: 'Wins', kind: 'share', meaning: 'Novel games won' },
  baselineWinRate: { label: 'Baseline wins', kind: 'share', meaning: 'The same for the baseline' },
  oracleWinRate: { label: 'Oracle wins', kind: 'share', meaning: 'The same for the oracle' },
  oracleShare: {
    label: 'Of oracle',
    kind: 'ratio',
    meaning: "Score in novel games against the oracle's",
  },
  asymptoticOracleShare: {
    label: 'Of oracle, final',
    kind: 'ratio',
    meaning: 'The same in the final games',
  },
  recovered: {
    label: 'Recovered',
    kind: 'yes-no',
    meaning: 'Trials in which the agent came to win steadily',
  },
  recovery: { label: 'Games to recover', kind: 'games', meaning: 'Novel games before that' },
} as const satisfies Record<string, { label: string; kind: MetricKind; meaning: string }>;

export type MetricName = keyof typeof METRICS;
export const METRIC_NAMES = Object.keys(METRICS) as MetricName[];

/** Null where a metric is undefined for the trial, which is then left out of that figure. */
export type TrialMetrics = Record<MetricName, Ratio | null>;

type Games = readonly GameFigures[];

/** The last 10% of a trial, and at least two games. */
export function asymptoticWindow(games: number): number {
  return Math.max(2, Math.floor(games / 10));
}

export function measureTrial(games: Games): TrialMetrics {
  return { ...detection(games), ...adaptation(games) };
}

/** A value that is averaged over trials, each counting the same. */
function averaged(value: number | boolean | null): Ratio | null {
  return value === null ? null : [Number(value), 1];
}

/** Cases that are pooled over trials, so that longer trials count for more. */
function shareOf(games: Games, test: (game: GameFigures) => boolean | undefined): Ratio | null {
  const answers = games.map(test);
  if (games.length === 0 || answers.includes(undefined)) return null;
  return [answers.filter(Boolean).length, games.length];
}

function detection(
  games: Games,
): Pick<
  TrialMetrics,
  | 'cdt'
  | 'fp'
  | 'fnCdt'
  | 'fnCdtAll'
  | 'fnCdtShare'
  | 'delay'
  | 'amoc'
  | 'accuracy'
  | 'precision'
  | 'recall'
> {
  const normal = games.filter((game) => !game.novel);
  const novel = games.filter((game) => game.novel);
  const hasFalseAlarm = normal.some((game) => game.reported);
  const missed = novel.findIndex((game) => game.reported);
  const isCorrect = !hasFalseAlarm && missed >= 0;
  const unreported = novel.filter((game) => !game.reported).length;
  return {
    cdt: averaged(novel.length > 0 ? isCorrect : null),
    fp: averaged(normal.length > 0 ? hasFalseAlarm : null),
    fnCdt: averaged(isCorrect ? missed : null),
    fnCdtAll: averaged(isCorrect ? unreported : null),
    fnCdtShare: averaged(isCorrect ? unreported / novel.length : null),
    delay: averaged(isCorrect ? missed + 1 : null),
    amoc: averaged(novel.length > 0 ? amoc(games, normal.length) : null),
    accuracy: shareOf(games, (game) => game.reported === game.novel),
    precision: shareOf(
      games.filter((game) => game.reported),
      (game) => game.novel,
    ),
    recall: shareOf(novel, (game) => game.reported),
  };
}

/** As the threshold falls, each false alarm is a step along, at the timeliness reached so far. */
function amoc(games: Games, onset: number): number {
  const span = games.length - onset + 1;
  const alarms = [...games.entries()]
    .filter(([, { probability }]) => probability > 0)
    .sort(([, a], [, b]) => b.probability - a.probability);
  let timeliness = 0;
  const atFalseAlarms: number[] = [];
  for (const [index] of alarms) {
    if (index < onset) atFalseAlarms.push(timeliness);
    else timeliness = Math.max(timeliness, (span - (index - onset)) / span);
  }
  return divide(mean(atFalseAlarms) ?? timeliness, timeliness) ?? 0;
}

type Player = (game: GameFigures) => { won: boolean; score: number } | null;
const AGENT: Player = (game) => game;
const BASELINE: Player = (game) => game.baseline;
const ORACLE: Player = (game) => game.oracle;

function total(games: Games, player: Player): number | null {
  const scores = games.flatMap((game) => player(game)?.score ?? []);
  return scores.length > 0 ? sum(scores) : null;
}

function adaptation(games: Games): Omit<TrialMetrics, keyof ReturnType<typeof detection>> {
  const normal = games.filter((game) => !game.novel);
  const novel = games.filter((game) => game.novel);
  const window = Math.min(asymptoticWindow(games.length), novel.length);
  const final = novel.slice(novel.length - window);
  const judged = novel.length > 0 ? novel : games;
  const improvement = (part: Games): Ratio | null => {
    const [own, other] = [total(part, AGENT), total(part, BASELINE)];
    // Where neither scores, they tie.
    return averaged(own === null || other === null ? null : (divide(own, own + other) ?? 0.5));
  };
  const ofOracle = (part: Games): Ratio | null => {
    const [own, best] = [total(part, AGENT), total(part, ORACLE)];
    return own === null || best === null ? null : [own, best];
  };
  const passRate = (part: Games): Ratio | null =>
    averaged(mean(part.map((game) => Number(game.won))));
  const steadyFrom = novel.findIndex(
    (_game, start) =>
      start + window <= novel.length &&
      novel.slice(start, start + window).every((game) => game.won),
  );
  return {
    nrp: averaged(
      divide(divide(total(final, AGENT), window), divide(total(normal, BASELINE), normal.length)),
    ),
    otpi: improvement(novel),
    atpi: improvement(final),
    ap: passRate(final),
    aus: passRate(novel),
    winRate: shareOf(judged, (game) => game.won),
    baselineWinRate: shareOf(judged, (game) => game.baseline?.won),
    oracleWinRate: shareOf(judged, (game) => game.oracle?.won),
    oracleShare: ofOracle(judged),
    asymptoticOracleShare: ofOracle(final),
    recovered: averaged(novel.length > 0 ? steadyFrom >= 0 : null),
    recovery: averaged(steadyFrom >= 0 ? steadyFrom : null),
  };
}

/** The chance of a correct detection if the trial's reports had fallen on games drawn at random. */
export function chanceOfDetection(games: Games): number {
  const reports = games.filter((game) => game.reported).length;
  const novel = games.filter((game) => game.novel).length;
  let chance = reports > 0 ? 1 : 0;
  for (let i = 0; i < reports; i++) chance *= Math.max(0, novel - i) / (games.length - i);
  return chance;
}
