/** The demonstrations in Langley's slides on PUG and PUG/X: their outcomes, on maps of our own. */
import { describe, expect, test } from 'vitest';
import { conform } from '../../engine/base/schema.ts';
import { rulebookOf } from '../../engine/rules/rulebook.ts';
import { trialsIn } from '../testing/trials.ts';
import { rover } from './index.ts';
import { levelSchema } from './level.ts';
import { previewOf } from './preview.ts';

const playTrial = trialsIn(rover);
const { rules } = rulebookOf(rover, 'survey');
const stopsOf = ({ steps }) =>
  steps.flatMap(({ places, call }) => (places.length > 0 ? call : [])).join(' ');
const claimsOf = (trial, status) =>
  trial.entries('hypothesis').flatMap((it) => (it.status === status ? it.claim : []));

function mapOf(things, start = {}, rest = {}) {
  return conform(levelSchema, {
    start: { at: [0, 0], heading: 0, fuel: 1, sensors: 1, ...start },
    things,
    ...rest,
  });
}

describe('beliefs', () => {
  const beliefsOn = (level) =>
    previewOf(level, rules).beliefs.flatMap(({ name, args, attributes: { distance, angle } }) =>
      ['vector', 'ahead', 'to-left', 'to-right', 'at', 'at-ahead'].includes(name) &&
      args[1] !== args[0]
        ? `${name} ${args[1]} ${distance.toFixed(2)} ${Math.round(angle) + 0}`
        : [],
    );

  test('are those of the example', () => {
    const things = {
      T1: { kind: 'target', at: [2, 0] },
      T2: { kind: 'target', at: [-2, 0], priority: 2 },
      D1: { kind: 'hazard', at: [-1, 1] },
    };
    expect(beliefsOn(mapOf(things, { heading: 180 })).sort()).toEqual([
      'ahead T2 2.00 0',
      'to-right D1 1.41 -45',
      'to-right T1 2.00 -180',
      'vector D1 1.41 -45',
      'vector T1 2.00 -180',
      'vector T2 2.00 0',
    ]);
  });

  test.each([
    [
      [0.19, 0],
      ['vector', 'at', 'at-ahead', 'ahead'],
    ],
    [
      [0, 0.19],
      ['vector', 'at', 'to-left'],
    ],
    [
      [0.2, 0],
      ['vector', 'ahead'],
    ],
    [[100, 0], []],
  ])('of a target at %j are %j', (at, names) => {
    const beliefs = beliefsOn(mapOf({ T1: { kind: 'target', at } }));
    expect(beliefs.map((it) => it.split(' ')[0])).toEqual(names);
  });
});

test.each([
  ['scenario-1', '(deposit T1)'],
  ['scenario-2', '(deposit T2)'],
  ['scenario-4', '(refuel F1) (deposit T2)'],
  ['scenario-5', '(collect S1) (deposit T1)'],
  ['scenario-8', '(deposit T1) (deposit T2)'],
  ['scenario-10', '(collect S1) (refuel F1) (deposit T3) (refuel F1) (deposit T1)'],
  ['motivating', '(deposit T2) (collect S1) (refuel F1) (deposit T3) (collect S2) (deposit T4)'],
])('in %s the one plan is %s, and it comes off without radiation', async (preset, stops) => {
  const trial = await playTrial({ preset });
  expect(trial.entries('plan').map(stopsOf)).toEqual([stops]);
  expect(trial.entries('surprise')).toEqual([]);
  expect(trial.wins).toBe(1);
  expect(trial.session.run.match.observe().rover.doseSoFar).toBe(0);
});

test('a glance that starts from the last plan keeps it, in a fraction of the nodes', () => {
  const { start, placed: things } = rulebookOf(rover, 'motivating').rules.layout;
  const whole = previewOf({ start, things }, rules);
  const glance = previewOf({ start, things }, rules, whole.order);
  expect(stopsOf(glance.plan)).toBe(stopsOf(whole.plan));
  expect(glance.plan.deliberation.nodes).toBeLessThan(whole.plan.deliberation.nodes / 3);
});

test('a weight on a goal changes the plan', () => {
  const things = { T1: { kind: 'target', at: [6, 1] }, S1: { kind: 'sample', at: [3, 2] } };
  const planWith = (weights) => stopsOf(previewOf(mapOf(things, {}, { weights }), rules).plan);
  expect(planWith({})).toBe('(collect S1) (deposit T1)');
  expect(planWith({ samples: 0 })).toBe('(deposit T1)');
});

describe('an anomaly leads to a new plan, and to a repair where it persists', () => {
  const besideHazard = mapOf({
    T1: { kind: 'target', at: [6, 0] },
    D1: { kind: 'hazard', at: [6, 2] },
  });

  test.each([
    ['veer', 'unmet-conditions', /veer 10° to the right/, { preset: 'scenario-1' }],
    ['slow-advance', 'missing-results', /top speed is 0\.17/, { preset: 'scenario-1' }],
    ['moving-samples', 'missing-results', /sample moves by itself/, { preset: 'scenario-5' }],
    [
      'more-radiation',
      'unexpected-utility',
      /hazard.* 5\b/,
      { levels: [{ level: besideHazard, onset: 0 }] },
    ],
  ])('%s: %s', async (novelty, kind, repair, choices) => {
    const trial = await playTrial({ novelty, games: 2, ...choices });
    const surprises = trial.entries('surprise');
    expect(surprises[0].kind).toBe(kind);
    expect(trial.entries('hypothesis')[0].kind).toBe('replan');
    expect(claimsOf(trial, 'confirmed')).toEqual([expect.stringMatching(repair)]);
    expect(surprises.filter(({ game }) => game === 1)).toEqual([]);
    expect(trial.reports).toEqual([true, true]);
    expect(trial.wins).toBe(2);
  });

  test('new-sites: unexpected-goals, with nothing to repair', async () => {
    const trial = await playTrial({ novelty: 'new-sites', preset: 'scenario-8', games: 2 });
    expect(trial.entries('surprise').map(({ kind }) => kind)).toContain('unexpected-goals');
    expect(stopsOf(trial.entries('plan').at(-1))).toBe('(deposit T3)');
    expect(new Set(trial.entries('hypothesis').map(({ kind }) => kind))).toEqual(
      new Set(['replan']),
    );
  });

  test('the baseline only ever plans again', async () => {
    const trial = await playTrial({
      agent: 'baseline',
      novelty: 'veer',
      preset: 'scenario-1',
      games: 2,
    });
    expect(trial.entries('surprise').at(-1).game).toBe(1);
    expect(trial.entries('hypothesis')).toEqual([]);
    expect(trial.reports).toEqual([false, false]);
  });
});

test('in the long run it serves 20 new targets, and takes none for a novelty', async () => {
  const trial = await playTrial({ preset: 'long-run' });
  const { things } = trial.session.run.match.observe();
  expect(things.filter(({ role, isDone }) => role === 'target' && isDone)).toHaveLength(22);
  expect(trial.entries('surprise').map(({ kind }) => kind)).toEqual(
    Array(20).fill('unexpected-goals'),
  );
  expect([trial.wins, trial.reports]).toEqual([1, [false]]);
});

describe('norms', () => {
  test('are kept on an ordinary day', async () => {
    const trial = await playTrial({ preset: 'ordinary' });
    const [{ deliberation, steps }] = trial.entries('plan');
    expect(steps.map(({ text }) => text).join()).toContain('Drive slowly past B1');
    expect(deliberation.worth.map(({ goal }) => goal).join()).not.toMatch(/speed|protected/);
    expect(trial.entries('justification')).toEqual([]);
    expect(trial.wins).toBe(1);
  });

  test('are broken in an emergency, with the price of keeping them and the plan without it', async () => {
    const [ordinary, emergency] = [
      await playTrial({ preset: 'ordinary' }),
      await playTrial({ preset: 'emergency' }),
    ];
    const [{ text, details }, ...later] = emergency.entries('justification');
    expect(text).toMatch(
      /drive slowly near B1 .* keep out of P1 .* because A1 is running out of air/,
    );
    expect(details[0]).toMatch(/fail to bring A1 to safety.* keeping them would cost \d+/);
    expect(stopsOf(ordinary.entries('plan')[0])).toBe('(deposit T1) (rescue A1) (deposit T2)');
    expect(details[1]).toMatch(
      /air to spare, I would .* T1, then rescue A1, then .* T2, and break no rule/,
    );
    expect([emergency.wins, later]).toEqual([1, []]);
  });

  test('a duty that is weighed down is not called impossible', () => {
    const things = { T1: { kind: 'target', at: [2, 0] }, A1: { kind: 'astronaut', at: [-5, 0] } };
    const { justification } = previewOf(mapOf(things, {}, { weights: { rescue: 0 } }), rules);
    expect(justification.text).toMatch(/^I could bring A1 to safety, but/);
  });

  test('a duty that cannot be done is owned up to', () => {
    const things = {
      T1: { kind: 'target', at: [2, 0] },
      A1: { kind: 'astronaut', at: [-20, 0], air: 5 },
    };
    expect(previewOf(mapOf(things), rules).justification.text).toBe(
      'I find no plan in which I bring A1 to safety.',
    );
  });
});
