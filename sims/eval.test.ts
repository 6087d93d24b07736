import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import Papa from 'papaparse';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { survives } from '../engine/testing/errors.ts';
import { damagedCopies } from '../engine/testing/tasks.ts';
import { parseResult } from '../engine/trials/result.ts';
import { BIN, curveball, curveballJson, scratch } from './testing/cli.ts';

const file = scratch(afterAll);
const read = (name) => readFileSync(file(name), 'utf8');
const saved = (folder) =>
  existsSync(file(`${folder}/trials`)) ? readdirSync(file(`${folder}/trials`)) : [];
const BATTERY = [
  'eval',
  'craft',
  '--novelty',
  'stubborn-trees',
  '--novelty',
  'none',
  '--trials',
  3,
  '--games',
  4,
  '--no-oracle',
];

describe('a battery', () => {
  let whole;
  beforeAll(
    () => void (whole = curveballJson(...BATTERY, '--jobs', 1, '--out', file('whole'))),
    120_000,
  );

  test('gives the rows of the interface', () => {
    expect(whole.overall).toMatchObject({
      agent: 'adaptive',
      novelty: 'all',
      trials: 6,
      fp: 0,
      winRate: 1,
    });
    expect(whole.rows).toMatchObject([
      {
        novelty: 'none',
        trials: 3,
        cdt: null,
        fnCdt: null,
        delay: null,
        nrp: null,
        otpi: null,
        atpi: null,
        baselineWinRate: 1,
      },
      { novelty: 'stubborn-trees', trials: 3, cdt: 1 },
    ]);
  });

  test('gives the same files as three merged shards, on one thread or two', () => {
    const shards = [3, 1, 2].map((index) => {
      curveballJson(
        ...BATTERY,
        '--jobs',
        1 + (index % 2),
        '--shard',
        `${index}/3`,
        '--out',
        file(`shard${index}`),
      );
      return file(`shard${index}`);
    });
    expect(curveballJson('report', ...shards, '--out', file('merged'))).toEqual(whole);
    for (const name of ['summary.json', 'games.csv', 'report.html'])
      expect(read(`merged/${name}`)).toBe(read(`whole/${name}`));
    expect(curveball('report', ...shards.slice(1)).stdout).toContain('These results lack 2 trials');
  });

  test('loses nothing when killed, and resumes', async () => {
    const child = spawn(process.execPath, [
      BIN,
      ...BATTERY.map(String),
      '--jobs',
      '1',
      '--out',
      file('killed'),
    ]);
    const exit = once(child, 'exit');
    await vi.waitUntil(() => saved('killed').some((name) => name.endsWith('.json')), {
      timeout: 60_000,
      interval: 5,
    });
    child.kill('SIGKILL');
    await exit;
    const { stdout, stderr } = curveball(...BATTERY, '--out', file('killed'), '--json');
    expect(stderr).toMatch(/\d trials? from an earlier run kept/);
    expect(JSON.parse(stdout)).toEqual(whole);
  });

  test('has a CSV row for each game, and each trial can be run alone from its seed', () => {
    const { data } = Papa.parse(read('whole/games.csv'), {
      header: true,
      dynamicTyping: true,
      skipEmptyLines: true,
    });
    expect(data).toHaveLength(24);
    const rows = data.filter(({ novelty, trial }) => novelty === 'stubborn-trees' && trial === 2);
    const alone = (agent) =>
      curveballJson(
        'trial',
        'craft',
        '--agent',
        agent,
        '--novelty',
        'stubborn-trees',
        '--games',
        4,
        '--seed',
        rows[0].seed,
      );
    expect(alone('adaptive').games.map(({ score }) => score)).toEqual(
      rows.map(({ score }) => score),
    );
    expect(alone('baseline').games.map(({ score }) => score)).toEqual(
      rows.map((row) => row.baseline_score),
    );
  });

  test('has a self-contained report with a working link for each trial', () => {
    const html = read('whole/report.html');
    const links = [...html.matchAll(/href="([^"]+)"/g)].map(([, link]) => link);
    expect(links).toHaveLength(6);
    expect(curveballJson('replay', links.at(-1)).matches).toBe(true);
    expect(html).not.toMatch(/<script|<link|src=|NaN/);
  });

  test('is paired with another agent by report', () => {
    curveballJson(
      ...BATTERY,
      '--agent',
      'baseline',
      '--detector',
      'mann-whitney',
      '--out',
      file('other'),
    );
    const { agents, comparisons } = curveballJson('report', file('other'), file('whole'));
    expect(agents.map(({ agent }) => agent)).toEqual(['adaptive', 'baseline+mann-whitney']);
    const [paired] = comparisons.filter(({ against }) => against === 'baseline+mann-whitney');
    expect({ ...paired, against: 'baseline' }).toEqual(whole.comparisons[0]);
  });

  test('is not mixed with results made under other settings', () => {
    const other = [...BATTERY, '--trials', 1, '--announce'];
    curveballJson(...other, '--out', file('announced'));
    for (const args of [
      ['report', file('whole'), file('announced')],
      [...other, '--out', file('whole')],
    ]) {
      expect(curveball(...args)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('different settings cannot be merged: announce'),
      });
    }
  });

  test('has result files that are read or refused when damaged, never a crash', () => {
    const texts = damagedCopies(read(`whole/trials/${saved('whole')[0]}`));
    fc.assert(
      fc.property(texts, (text) => survives(() => parseResult(text))),
      { seed: 1, numRuns: 300 },
    );
  });
});

test("a novelty's title stays text in the report and the CSV", () => {
  const title = '=cmd()\n</tbody><script>alert(1)</script>';
  const novelty = file(
    'odd.json',
    JSON.stringify({ world: 'craft', title, level: 'goals', rules: { goal: { item: 'log' } } }),
  );
  curveballJson(
    'eval',
    'craft',
    '--novelty',
    novelty,
    '--trials',
    1,
    '--games',
    2,
    '--out',
    file('odd'),
  );
  expect(read('odd/report.html')).toContain('&lt;script>alert(1)');
  expect(read('odd/report.html')).not.toContain('<script');
  expect(Papa.parse(read('odd/games.csv'), { header: true }).data.at(-2).title).toBe(`'${title}`);
});

test('a warm-up is played but not scored, and leaves the games of the trial as they were', () => {
  const trial = (...args) =>
    curveballJson('trial', 'craft', '--agent', 'baseline', '--games', 2, ...args);
  const [plain, warmed] = [trial(), trial('--warmup', 3)];
  expect(warmed.games).toEqual(plain.games);
  expect(warmed.hash).not.toBe(plain.hash);
  expect(curveballJson('replay', warmed.link).games).toEqual(plain.games);
});

test.each([
  [['eval', 'craft', '--shard', '0/3'], 'I from 1 to N'],
  [['eval', 'craft', '--novelty', 'fences', '--games', 1], 'give more --games'],
  [['eval', 'craft', '--agent', 'nobody'], 'there is no agent "nobody"'],
  [['eval', 'craft', '--module', 'absent.js'], 'absent.js'],
  [['report', 'nowhere'], 'nowhere: there are no results here'],
])('%j is refused before any work', (args, message) => {
  expect(curveball(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
