import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { needSharedData, sharedPath } from '../engine/testing/shared-data.ts';
import { FERRY_DOMAIN, FERRY_PROBLEM } from '../engine/testing/tasks.ts';
import { curveball, curveballJson, scratch } from './testing/cli.ts';

const file = scratch(afterAll);
const [domain, problem] = [file('ferry.pddl', FERRY_DOMAIN), file('cars.pddl', FERRY_PROBLEM)];
const ferry = [domain, '--problem', problem];

test('novelties are generated for a PDDL task, filtered, and grouped by their measures in a battery', () => {
  const only = ['--only', 'relevant,winnable', '--games', 8];
  const { novelties } = curveballJson(
    'generate',
    domain,
    problem,
    '--count',
    3,
    ...only,
    '--out',
    file('ideas'),
  );
  expect(readdirSync(file('ideas'))).toEqual(novelties.map(({ id }) => `${id}.json`).sort());
  expect(novelties.map(({ findings }) => findings.relevant && findings.winnable)).toEqual([
    true,
    true,
    true,
  ]);
  expect(JSON.parse(readFileSync(novelties[0].file, 'utf8')).measures).toEqual(
    novelties[0].measures,
  );

  const battery = ['--trials', 1, '--games', 3, '--no-oracle', '--jobs', 1];
  const { byMeasure, forecasts } = curveballJson(
    'eval',
    ...ferry,
    '--novelty',
    file('ideas'),
    ...battery,
  );
  expect(JSON.stringify(byMeasure)).toContain(`viability: ${novelties[0].measures.viability}`);
  expect(forecasts).toMatchObject([
    { difficulty: 'detection', against: 'delay', trials: 3 },
    { difficulty: 'adaptation', against: 'recovery', trials: 3 },
  ]);
});

test('a trial of a task replays from its link alone', () => {
  const { link, hash, games } = curveballJson('trial', ...ferry, '--games', 2);
  expect(games.map(({ won }) => won)).toEqual([true, true]);
  expect(curveballJson('replay', link).hash).toBe(hash);
});

test('filter ranks what it is given', () => {
  const { stdout } = curveball(
    'filter',
    'domain',
    '--novelty',
    'back-home',
    '--novelty',
    'one-at-a-time',
    '--games',
    4,
    '--jobs',
    1,
  );
  expect(stdout).toMatch(/one-at-a-time +relations +high .* RNCW .*\nback-home /);
});

test('a fault names its file and line, and a trial asks for a problem', () => {
  const broken = file('broken.pddl', FERRY_PROBLEM.replace('(moored home)', '(moored home home)'));
  expect(curveball('trial', domain, '--problem', broken)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/broken\.pddl.*line 4/),
  });
  expect(curveball('trial', domain)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--problem'),
  });
});

test('of the public TSAL files, blocksworld plays, and the other two can be mutated', (context) => {
  needSharedData(context);
  const path = (name, part) => sharedPath('tsal', name, `${part}.tsal`);
  const blocks = [path('blocksworld', 'domain'), '--problem', path('blocksworld', 'problem')];
  expect(curveballJson('trial', ...blocks, '--games', 1).games).toMatchObject([{ won: true }]);
  for (const name of ['monopoly', 'viz_doom']) {
    const { status, stderr } = curveball('generate', path(name, 'domain'), '--out', file(name));
    expect([status, readdirSync(file(name)).length]).toEqual([0, 20]);
    expect(stderr).toContain('not declared');
  }
});
