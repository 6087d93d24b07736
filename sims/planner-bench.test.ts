import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { FERRY_DOMAIN, FERRY_PROBLEM } from '../engine/testing/tasks.ts';
import { curveball, curveballJson } from './testing/cli.ts';

const folder = mkdtempSync(join(tmpdir(), 'curveball-'));
afterAll(() => rmSync(folder, { recursive: true }));

// A shell would split this name and run part of it.
const name = 'two cars $(exit 3)';
mkdirSync(join(folder, 'tasks/instances'), { recursive: true });
writeFileSync(join(folder, 'tasks/domain.pddl'), FERRY_DOMAIN);
writeFileSync(join(folder, `tasks/instances/${name}.pddl`), FERRY_PROBLEM);

const TRIP = (car) => ['REFUEL', `LOAD ${car} HOME`, 'SAIL HOME FAR', `UNLOAD ${car} FAR`];
const STEPS = [...TRIP('RED'), 'SAIL FAR HOME', 'REFUEL', ...TRIP('BLUE')];

function peer(id, output) {
  const script = join(folder, `${id}.cjs`);
  writeFileSync(
    script,
    `require('fs').readFileSync(process.argv[2]); console.log(${JSON.stringify(output)});`,
  );
  return ['--peer', `${id}="${process.execPath}" "${script}" {problem}`];
}

test('bench planner reads the plans of peers, checks them, and compares', () => {
  const numbered = STEPS.map((step, index) => `${index ? '    ' : 'step'} ${index}: ${step}`).join(
    '\n',
  );
  const { results } = curveballJson(
    ...['bench', 'planner', '--data', join(folder, 'tasks'), '--out', join(folder, 'plans')],
    ...['--optimize', '--time', 100],
    ...peer('sound', `${numbered}\n0.50 seconds searching, evaluating 100 states`),
    ...peer('sloppy', '0.0: (sail home far)'),
    ...peer('glum', 'Problem unsolvable'),
  );
  expect(Object.fromEntries(results.map(({ what, value }) => [what, value]))).toMatchObject({
    'curveball, solved': 1,
    'sound, solved': 1,
    'sound, evaluations': 200,
    'sloppy, solved': 0,
    'sloppy, invalid plans': 1,
    'glum, falsely called unsolvable': 1,
    'curveball-optimize, no dearer than the best peer': 1,
  });
  expect(readFileSync(join(folder, `plans/instances/${name}.sound.plan`), 'utf8')).toBe(
    STEPS.map((step) => `(${step.toLowerCase()})\n`).join(''),
  );
});

test('a peer without a place for the problem is refused', () => {
  const { status, stderr } = curveball('bench', 'planner', '--peer', 'ff=ff');
  expect([status, stderr]).toEqual([2, expect.stringContaining('write NAME=COMMAND')]);
});
