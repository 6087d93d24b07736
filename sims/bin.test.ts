import { readFileSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import { needSharedData, sharedPath } from '../engine/testing/shared-data.ts';
import { FERRY_DOMAIN, FERRY_PROBLEM } from '../engine/testing/tasks.ts';
import { curveball, curveballJson, scratch } from './testing/cli.ts';

const file = scratch(afterAll);
const AXE = JSON.stringify({
  world: 'craft',
  title: 'Bäume need an axe',
  level: 'objects',
  rules: { blocks: { tree: { needs: 'axe' } }, layout: { axe: { count: 1 } } },
});

test('list names worlds, agents and novelties', () => {
  const [world] = curveballJson('list', 'craft').worlds;
  expect(world.agents).toEqual(expect.arrayContaining(['adaptive', 'baseline', 'random']));
  expect(world.novelties).toContainEqual(
    expect.objectContaining({ id: 'fences', level: 'objects' }),
  );
  expect(curveball('list').stdout).toContain('Fences surround the trees');
});

test('rules prints the rulebook, and a schema in which every number has a unit, a range and a meaning', () => {
  expect(curveballJson('rules', 'craft')).toMatchObject({
    goal: { item: 'pogo_stick', count: 1 },
    blocks: { tree: { breakable: true, breakCost: 3600 } },
  });
  const numbers = [];
  JSON.stringify(curveballJson('rules', 'craft', '--schema'), (_key, node) => {
    if (node?.type === 'number' || node?.type === 'integer') numbers.push(node);
    return node;
  });
  expect(numbers.length).toBeGreaterThan(25);
  for (const node of numbers) {
    expect(Object.keys(node)).toEqual(
      expect.arrayContaining(['unit', 'minimum', 'maximum', 'description']),
    );
  }
});

test('a trial replays from its link and from its file, and a tampered one does not', () => {
  const out = file('run.json');
  const trial = curveballJson(
    'trial',
    'craft',
    '--novelty',
    'fences',
    '--games',
    3,
    '--onset',
    2,
    '--out',
    out,
  );
  expect(trial).toMatchObject({ world: 'craft', agent: 'adaptive', seed: 1, onset: 2 });
  expect(trial.games.map(({ novel, reported }) => [novel, reported]).join(' ')).toBe(
    'false,false false,false true,true',
  );
  for (const source of [trial.link, out, file('link.txt', `${trial.link}\n`)]) {
    expect(curveballJson('replay', source)).toEqual({
      matches: true,
      differs: null,
      warnings: [],
      hash: trial.hash,
      games: trial.games,
    });
  }
  const tampered = curveball(
    'replay',
    file('bad.json', readFileSync(out, 'utf8').replace('"break"', '"use"')),
    '--json',
  );
  expect([tampered.status, JSON.parse(tampered.stdout).matches]).toEqual([1, false]);
  const recording = JSON.parse(readFileSync(out, 'utf8'));
  const branches = [{ name: 'Other', shared: 1, games: [{ ...recording.games[1], hash: '0' }] }];
  expect(
    curveball('replay', file('branch.json', JSON.stringify({ ...recording, branches }))),
  ).toMatchObject({ status: 1, stdout: expect.stringContaining('in the branch "Other"') });
});

test('a novelty file reads the same as UTF-16 with CRLF', () => {
  const trial = (path) =>
    curveballJson('trial', 'craft', '--novelty', path, '--games', 2, '--agent', 'baseline');
  const wide = Buffer.from(`\uFEFF${AXE.replaceAll(',', ',\r\n')}`, 'utf16le');
  expect(trial(file('wide.JSON', wide))).toEqual(trial(file('axe.json', AXE)));
});

describe('plan and validate', () => {
  test.for([
    ['counters', 'pfile1'],
    ['farmland', 'pfile1'],
    ['rover', 'pfile1'],
    ['depots', 'instance-1'],
    ['zenotravel', 'pfile1'],
  ])('%s %s', ([domain, problem], context) => {
    needSharedData(context);
    const task = ['domain', problem].map((name) =>
      sharedPath('pddl/numeric', domain, `${name}.pddl`),
    );
    const { status, stdout } = curveball('plan', ...task);
    expect(status).toBe(0);
    expect(curveball('validate', ...task, file('plan.txt', stdout)).status).toBe(0);
    const steps = stdout.split('\n').filter((line) => line.startsWith('('));
    expect(
      curveball('validate', ...task, file('cut.txt', steps.slice(0, -1).join('\n'))).status,
    ).toBe(1);
  });

  const domain = file('domain.pddl', FERRY_DOMAIN);
  const problem = file('problem.pddl', FERRY_PROBLEM);

  test('--optimize reaches the least cost', () => {
    expect(curveballJson('plan', domain, problem, '--optimize')).toMatchObject({
      status: 'solved',
      cost: 7.5,
    });
  });

  test('no plan is exit status 1, with comments only', () => {
    const { status, stdout } = curveball(
      'plan',
      domain,
      file('wide.pddl', FERRY_PROBLEM.replaceAll('2.5', '9')),
    );
    expect([status, stdout]).toEqual([1, expect.stringMatching(/^; No plan exists.\n(;.*\n)*$/)]);
  });

  test('validate names the first step that fails', () => {
    const { status, stdout } = curveball(
      'validate',
      domain,
      problem,
      file('plan.txt', '(refuel)\n\n(sail far home)'),
    );
    expect([status, stdout]).toEqual([
      1,
      expect.stringContaining('step 2, (sail far home) on line 3, fails'),
    ]);
  });
});

test.each([
  [['trial', 'krafts'], 'there is no world "krafts". Did you mean "craft"?'],
  [['trial', 'craft', '--agent', 'adaptiv'], 'Did you mean "adaptive"?'],
  [['trial', 'craft', '--novelty', 'fence'], 'Did you mean "fences"?'],
  [['trial', 'craft', '--games', '0'], 'Give a whole number from 1'],
  [['trial', 'craft', '--novelty', 'fences', '--games', '3', '--onset', '3'], '--onset'],
  [
    ['trial', 'craft', '--novelty', file('typo.json', AXE.replace('needs', 'neds'))],
    /typo\.json: .*blocks\.tree\.neds: unknown key. Did you mean "needs"/,
  ],
  [
    ['trial', 'craft', '--games', '1', '--out', file('plain.txt', '') + '/run.json'],
    'not a folder',
  ],
  [['replay', 'absent.json'], 'absent.json: there is no such file'],
  [['replay', 'http://127.0.0.1/#run=1.900.abcdef12.AAAA'], 'cut off after 4 of 900 characters'],
  [
    ['plan', file('broken.pddl', '(define (domain d)\n  (:action'), file('empty.pddl', '')],
    /broken\.pddl: line 2, column 3/,
  ],
  [['frobnicate'], 'unknown command'],
])('bad input %# is exit status 2 with a message and no stack', (args, message) => {
  const { status, stdout, stderr } = curveball(...args);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/\n\s+at /);
});
