import { describe, expect, test } from 'vitest';
import { DETECTORS } from '../agents/detectors.ts';
import { Random } from '../base/random.ts';
import { drawOnset } from '../trials/protocol.ts';
import { coverageOf } from './coverage.ts';
import { binomialInterval, boundedInterval } from './intervals.ts';
import { chanceOfAtLeast, median, rankCorrelation, signFlipTest } from './statistics.ts';
import { computeMetrics } from './summary.ts';
import { asymptoticWindow } from './trial-metrics.ts';
import { kolmogorovSmirnov, mannWhitney, permutationTest } from './two-samples.ts';

const SETTINGS = {
  world: 'w',
  rulesVersion: 1,
  seed: 1,
  games: 6,
  onset: null,
  announce: false,
  warmup: 0,
  preset: null,
  oracle: true,
};

/** `verdicts` has a letter for each game, R for a report, and "|" at the onset. A score above 0 is a win. */
function trialOf(
  verdicts,
  {
    scores,
    baseline,
    oracle,
    probabilities,
    agent = 'a',
    id = 'n',
    level = 'objects',
    trial = 0,
  } = {},
) {
  const onset = verdicts.includes('|') ? verdicts.indexOf('|') : Infinity;
  const played = (list, game) => ({ won: (list?.[game] ?? 10) > 0, score: list?.[game] ?? 10 });
  return {
    settings: SETTINGS,
    planned: 1,
    agent: { id: agent, version: 1 },
    novelty: onset === Infinity ? null : { id, title: id, level, difficulty: 'easy', hash: id },
    trial,
    hash: verdicts,
    games: [...verdicts.replace('|', '')].map((letter, game) => ({
      novel: game >= onset,
      ...played(scores, game),
      reported: letter === 'R',
      probability: probabilities?.[game] ?? Number(letter === 'R'),
      baseline: played(baseline, game),
      oracle: played(oracle, game),
    })),
  };
}

const numbered = (trials) => trials.map((it, trial) => ({ ...it, trial }));
const overall = (...trials) => computeMetrics(numbered(trials)).overall;

describe('detection', () => {
  test('four trials: prompt, late by two, a false alarm, and a miss', () => {
    const row = overall(...['..|RRRR', '..|..RR', '.R|RRRR', '..|....'].map((it) => trialOf(it)));
    expect(row).toMatchObject({ trials: 4, cdt: 2 / 4, fp: 1 / 4, fnCdt: (0 + 2) / 2, delay: 2 });
    expect(row).toMatchObject({
      accuracy: (6 + 4 + 5 + 2) / 24,
      precision: 10 / 11,
      recall: 10 / 16,
    });
  });

  test('an agent that always reports has fine per-game figures, and detects nothing', () => {
    expect(overall(trialOf('RR|RRRRRRRR'))).toMatchObject({
      accuracy: 0.8,
      precision: 0.8,
      recall: 1,
      cdt: 0,
    });
  });

  test("the paper's FN_CDT counts the novel games after the first report too", () => {
    const row = overall(...['..|.R..', '..|RRRR', '.R|....'].map((it) => trialOf(it)));
    expect(row).toMatchObject({ fnCdt: 0.5, fnCdtAll: 1.5, fnCdtShare: 3 / 8 });
  });

  test('controls expose an agent that reports by the clock, and change no other figure', () => {
    const [novel, control] = [trialOf('..|.RRR'), { ...trialOf('...RRR'), control: true }];
    const { controls, agentControls, ...rest } = computeMetrics([novel, control]);
    expect(controls).toMatchObject({ novelty: 'none', trials: 1, fp: 1 });
    expect(agentControls).toEqual([controls]);
    expect({ ...rest, controls: null, agentControls: [] }).toEqual(computeMetrics([novel]));
    expect(rest.overall).toMatchObject({ trials: 1, cdt: 1, fp: 0 });
  });

  test('AMOC', () => {
    // Five places in the span. By falling probability: game 3 (timeliness 4/5), a false alarm,
    // game 2 (5/5), a false alarm. The area is (4/5 + 5/5) / 2.
    expect(
      overall(trialOf('..|....', { probabilities: [0.7, 0.2, 0.5, 0.9, 0, 0] })).amoc,
    ).toBeCloseTo(0.9, 12);
    expect(overall(trialOf('..|RRRR')).amoc).toBe(1);
    expect(overall(trialOf('R.|RRRR')).amoc).toBe(0);
    expect(overall(trialOf('..|....')).amoc).toBe(0);
  });

  test('the chance detector', () => {
    // Two reports fall on the four novel games of six with chance (4/6)(3/5) = 0.4.
    const row = overall(trialOf('..|..RR'), trialOf('..|RR..'));
    expect(row.chanceCdt).toBeCloseTo(0.4, 12);
    expect(row.detectionP).toBeCloseTo(0.16, 12);
  });
});

describe('adaptation', () => {
  const dip = trialOf('..|RRRR', {
    scores: [9, 9, 0, 0, 6, 10],
    baseline: [8, 12, 0, 0, 4, 0],
    oracle: [10, 10, 10, 10, 10, 10],
  });

  test('one trial with a dip and a recovery', () => {
    expect(overall(dip)).toMatchObject({
      nrp: 8 / 10,
      otpi: 16 / 20,
      atpi: 16 / 20,
      ap: 1,
      aus: 0.5,
      winRate: 0.5,
      baselineWinRate: 0.25,
      oracleShare: 16 / 40,
      asymptoticOracleShare: 16 / 20,
      recovered: 1,
      recovery: 2,
    });
  });

  test('AUS averages over trials, while the win rate pools games', () => {
    const row = overall(dip, trialOf('....|RR'));
    expect([row.aus, row.winRate]).toEqual([(0.5 + 1) / 2, 4 / 6]);
  });

  test('the asymptotic window is a tenth of the trial and at least two games', () => {
    expect([4, 20, 29, 30, 100].map(asymptoticWindow)).toEqual([2, 2, 2, 3, 10]);
    expect(overall(trialOf('.....|R', { scores: [9, 9, 9, 9, 9, 0] })).ap).toBe(0);
  });
});

describe('undefined values', () => {
  const hopeless = trialOf('..|....', {
    scores: [1, 1, 0, 0, 0, 0],
    baseline: [0, 0, 0, 0, 0, 0],
    oracle: [0, 0, 0, 0, 0, 0],
  });

  test('are null, 0/0 included', () => {
    const row = overall(hopeless);
    expect(row).toMatchObject({
      cdt: 0,
      fnCdt: null,
      delay: null,
      precision: null,
      nrp: null,
      oracleShare: null,
      recovery: null,
    });
    expect(JSON.parse(JSON.stringify(row))).toEqual(row);
    expect(overall(trialOf('|RRRRRR'))).toMatchObject({ cdt: 1, fp: null, nrp: null });
  });

  test('do not include a trial in which neither agent scores, which is a tie', () => {
    const ahead = trialOf('..|RRRR', { baseline: [9, 9, 0, 0, 0, 0] });
    expect(overall(hopeless, ahead)).toMatchObject({ otpi: 0.75, atpi: 0.75 });
  });

  test('are not counted in n', () => {
    expect(overall(hopeless, trialOf('..|.RRR')).n).toMatchObject({
      cdt: 2,
      otpi: 2,
      nrp: 1,
      delay: 1,
    });
  });

  test('are left out of means', () => {
    expect(overall(hopeless, trialOf('..|.RRR'))).toMatchObject({ otpi: 0.5, fnCdt: 1, nrp: 1 });
  });

  test('trials without novelty bear on false alarms, and on wins only among themselves', () => {
    const normal = trialOf('...R..', { scores: [0, 0, 0, 1, 1, 1] });
    expect(overall(normal)).toMatchObject({
      cdt: null,
      fp: 1,
      nrp: null,
      otpi: null,
      winRate: 0.5,
      detectionP: null,
    });
    expect(overall(normal, trialOf('..|RRRR'))).toMatchObject({ cdt: 1, fp: 0.5, winRate: 1 });
  });
});

describe('a summary', () => {
  const trials = numbered([
    trialOf('..|RRRR', { id: 'x', scores: [1, 2, 3, 4, 5, 6] }),
    trialOf('...|.RR', { id: 'x', scores: [1, 2, 3, 8, 9, 9] }),
    trialOf('..|....', { id: 'y', level: 'events' }),
  ]);

  test('breaks down by novelty, level and difficulty', () => {
    const { rows, byLevel, byDifficulty } = computeMetrics(trials);
    expect(rows.map((row) => [row.novelty, row.cdt])).toEqual([
      ['x', 1],
      ['y', 0],
    ]);
    expect(byLevel.map((row) => [row.level, row.trials])).toEqual([
      ['objects', 2],
      ['events', 1],
    ]);
    expect(byDifficulty.map((row) => [row.difficulty, row.trials])).toEqual([['easy', 3]]);
  });

  test('aligns curves at the onset', () => {
    const { points } = computeMetrics(trials).curves.find(({ novelty }) => novelty === 'x');
    expect(points.find(({ offset }) => offset === 0)).toMatchObject({
      trials: 2,
      score: (3 + 8) / 2,
      reported: 0.5,
    });
  });

  test('depends on neither order nor repeats', () => {
    expect(computeMetrics([...trials.toReversed(), trials[0]])).toEqual(computeMetrics(trials));
  });

  test('pairs two agents by trial', () => {
    const scored = (agent, list) =>
      numbered(list.map((score) => trialOf('..|RRRR', { agent, scores: Array(6).fill(score) })));
    const { comparisons } = computeMetrics([
      ...scored('a', [5, 7, 9, 4]),
      ...scored('b', [4, 5, 6]),
    ]);
    // Differences 1, 2 and 3: two of the eight sign patterns are as extreme.
    expect(comparisons[0]).toMatchObject({
      agent: 'a',
      against: 'b',
      measure: 'score',
      pairs: 3,
      difference: 2,
      p: 2 / 8,
    });
  });

  test.each([
    [{ settings: { ...SETTINGS, games: 7 } }, 'games is 7 here, but 6 elsewhere'],
    [{ agent: { id: 'a', version: 2 } }, 'two versions or commands of the agent "a"'],
    [{ novelty: { ...trials[0].novelty, hash: 'other' } }, 'two novelties with the id "x"'],
    [{ hash: 'other' }, 'is there twice, with different games'],
    [{ games: trialOf('R.|RRRR', { scores: [1, 2, 3, 4, 5, 6] }).games }, 'different verdicts'],
    [{ gamesHash: 'other words' }, 'different verdicts'],
  ])('refuses to mix in %j', (change, message) => {
    expect(() => computeMetrics([trials[0], { ...trials[0], ...change }])).toThrow(message);
  });
});

describe('statistics', () => {
  test.each([
    [5, 10, '0.1871 0.8129'],
    [20, 20, '0.8316 1.0000'],
    [0, 2, '0.0000 0.8419'],
    [1, 10, '0.0025 0.4450'],
    [50_000, 100_000, '0.4969 0.5031'],
  ])('the Clopper-Pearson interval of %d in %d', (successes, count, expected) => {
    expect(
      binomialInterval(successes, count)
        .map((it) => it.toFixed(4))
        .join(' '),
    ).toBe(expected);
  });

  test('the bounded interval of zeros and ones is that interval', () => {
    const ratios = Array.from({ length: 10 }, (_, i) => [Number(i < 5), 1]);
    const [low, high] = boundedInterval(ratios, [0, 1], new Random(1));
    expect(Math.abs(low - 0.1871) + Math.abs(high - 0.8129)).toBeLessThan(0.03);
  });

  test('the bounded interval is no wider than it need be with many trials', () => {
    const random = new Random(1);
    const ratios = Array.from({ length: 1000 }, () => [random.next(), 1]);
    const [low, high] = boundedInterval(ratios, [0, 1], random);
    const normalWidth = 2 * 1.96 * Math.sqrt(1 / 12 / 1000);
    expect(Math.abs((high - low) / normalWidth - 1)).toBeLessThan(0.1);
  });

  // An agent that now and then fails altogether is what defeats the bootstrap and Student's interval.
  test.each([2, 5, 10])('every interval covers the truth with %d trials', (size) => {
    const random = new Random(1);
    const population = Array.from({ length: 200 }, () => {
      const scores = (skill) =>
        Array.from({ length: 6 }, () => (random.chance(skill) ? random.between(5, 15) : 0));
      const fails = random.chance(0.1);
      const verdicts = fails ? ['..|....', '.R|...R', '...|..R'] : ['..|RRRR', '...|.RR'];
      return trialOf(random.pick(verdicts), {
        scores: scores(fails ? 0.1 : 0.95),
        baseline: scores(0.7),
      });
    });
    const coverage = coverageOf(population, size, 100, random);
    expect(coverage).toHaveLength(22);
    expect(coverage.filter(({ covered }) => covered < 0.95)).toEqual([]);
  });

  test('the median of an even count lies between the middle two', () => {
    expect([median([4, 1, 3, 2]), median([3, 1, 2]), median([])]).toEqual([2.5, 2, NaN]);
  });

  test('the tail of a sum of unequal chances', () => {
    expect(chanceOfAtLeast(2, [0.5, 0.2, 0.1])).toBeCloseTo(0.09 + 0.04 + 0.01 + 0.01, 12);
  });

  test('the sampled sign-flip test agrees with the binomial one', () => {
    // 15 of 20 in one direction has a two-sided p of 0.0414.
    expect(signFlipTest([...Array(15).fill(1), ...Array(5).fill(-1)], new Random(1))).toBeCloseTo(
      0.0414,
      2,
    );
    expect(signFlipTest([0, 0], new Random(1))).toBe(1);
  });

  test('two-sample statistics', () => {
    expect(kolmogorovSmirnov([1, 2, 3, 4], [3, 5])).toBe(0.5);
    expect(mannWhitney([1, 2, 3, 4], [3, 5])).toBe(Math.abs(1.5 - 4));
    // Two of the 20 ways to split six values in half are this far apart.
    expect(permutationTest(mannWhitney, [1, 2, 3], [4, 5, 6], new Random(1))).toBeCloseTo(0.1, 1);
  });
});

test.each(Object.keys(DETECTORS))(
  'the %s detector fires on a collapse of scores, and not without one',
  (name) => {
    const steady = [100, 103, 98, 101, 99, 102, 97, 100, 101, 99, 100, 102];
    expect(DETECTORS[name](steady, new Random(1)).fires).toBe(false);
    expect(DETECTORS[name]([...steady, 0, 0, 0, 0, 0], new Random(1)).fires).toBe(true);
    expect(DETECTORS[name](steady.slice(0, 3), new Random(1))).toBeUndefined();
  },
);

test.each([
  [2, 1, 1],
  [6, 2, 3],
  [20, 4, 10],
])('in %d games the onset is drawn evenly from %d to %d', (games, low, high) => {
  const counts = new Map();
  for (let seed = 0; seed < 7000; seed++)
    counts.set(drawOnset(seed, games), (counts.get(drawOnset(seed, games)) ?? 0) + 1);
  expect([...counts.keys()].sort((a, b) => a - b)).toEqual(
    Array.from({ length: high - low + 1 }, (_, i) => low + i),
  );
  for (const count of counts.values())
    expect(Math.abs((count * counts.size) / 7000 - 1)).toBeLessThan(0.1);
});

test("Spearman's correlation gives ties their mean rank, and takes infinity as last", () => {
  expect(rankCorrelation([1, 2, 3], [Infinity, 5, 1])).toBeCloseTo(-1);
  // The centred ranks are (−1.5, 0, 0, 1.5) and (−1.5, −0.5, 1.5, 0.5).
  expect(rankCorrelation([1, 2, 2, 3], [1, 2, 4, 3])).toBeCloseTo(3 / Math.sqrt(4.5 * 5));
  expect(rankCorrelation([1, 2], [7, 7])).toBeNull();
});
