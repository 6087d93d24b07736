import { describe, expect, test } from 'vitest';
import { NOVELTY_LEVELS } from '../../engine/rules/novelty.ts';
import { birds } from './index.ts';
import { block, levelOf, pig, playTrial, slab } from './testing/play.ts';

/** One bird, and a pig that only a good lob gets at. */
const COURTYARD = [slab(-1.2, -2.2, 0.3, 2.6), slab(1.2, -2.9, 0.3, 1.2), pig(0)];
const lob = (...more) => levelOf(['red'], ...COURTYARD, ...more);
/** The pig is behind a block that has to be struck. */
const alley = (kind, shape = 'circle') =>
  levelOf(
    ['red'],
    slab(-3, -2.9, 4, 1.2),
    slab(-2.5, -1.2, 3.4, 0.3),
    slab(-0.9, -2, 0.3, 1.5),
    block(kind, shape, -4.4, -1.9),
    pig(-2.6, 'small', -2.05),
  );
const patchesOf = ({ held }) => held.map(({ patch }) => patch);
const about = (value, digits = 0) => expect.closeTo(value, digits);

test('the catalog has at least 20 novelties, over all ten levels', () => {
  const levels = Object.values(birds.novelties).map(({ level }) => level);
  expect([levels.length >= 20, new Set(levels)]).toEqual([true, new Set(NOVELTY_LEVELS)]);
});

test('collapsing towers raise no alarm', async () => {
  const { wins, reports } = await playTrial({ games: 4, seed: 2 });
  expect([wins, reports]).toEqual([Array(4).fill(true), Array(4).fill(false)]);
});

describe('from one flight, the guess is the true patch', () => {
  test.each([
    { gravity: [0, -6.4] },
    { gravity: [-2, -12] },
    { launchSpeed: 8.7 },
    { wind: [-0.8, 0] },
    { birds: { red: { drag: 0.2 } } },
  ])('%j', async (novelty) => {
    const trial = await playTrial({ novelty, level: lob(), games: 2 });
    expect([trial.reports, trial.wins, patchesOf(trial)]).toEqual([
      [true, true],
      [false, true],
      [novelty],
    ]);
    expect(trial.held[0].status).toBe('confirmed');
  });

  test('even where two things change at once', async () => {
    const trial = await playTrial({
      novelty: { launchSpeed: 11, wind: [-1, 0] },
      level: lob(),
      games: 2,
    });
    expect([trial.wins[1], Object.assign({}, ...patchesOf(trial))]).toEqual([
      true,
      { launchSpeed: 11, wind: [-1, 0] },
    ]);
  });
});

test('the baseline and the agent without model repair stay down; the oracle never falls', async () => {
  const winsOf = async (agent) =>
    (await playTrial({ agent, novelty: 'weak-gravity', level: lob(), games: 2 })).wins;
  expect([
    await winsOf('baseline'),
    await winsOf('adaptive+no-model-repair'),
    await winsOf('oracle'),
  ]).toEqual([
    [false, false],
    [false, false],
    [true, true],
  ]);
});

test('the pig shooter hits a pig in the open', async () => {
  expect(
    (await playTrial({ agent: 'pig-shooter', level: levelOf(['red'], pig(2)), games: 4 })).wins,
  ).toEqual(Array(4).fill(true));
});

describe('force zones are found in the residuals of a path', () => {
  test('one that nothing marks', async () => {
    const novelty = { forces: { gust: { box: [-9, -3, -7, 20], push: [0, 3] } } };
    const [{ forces }] = patchesOf(await playTrial({ novelty, level: levelOf(['red'], pig(0)) }));
    expect(Object.values(forces)).toMatchObject([
      { push: [0, about(3)], box: [about(-9), expect.anything(), about(-7), expect.anything()] },
    ]);
  });

  test('a known one that has changed', async () => {
    const trial = await playTrial({
      novelty: { forces: { updraught: { push: [0, -2] } } },
      level: lob(slab(-8, 5, 2, 16, 'updraught')),
      games: 2,
    });
    expect([trial.wins[1], patchesOf(trial)]).toMatchObject([
      true,
      [{ forces: { updraught: { push: [0, -2] } } }],
    ]);
  });

  test('a pull towards a block that looks like any other', async () => {
    const novelty = { ...birds.novelties.magnet.rules, layout: {} };
    const [{ forces }] = patchesOf(
      await playTrial({
        novelty,
        level: levelOf(
          ['red'],
          slab(2, -2.5, 1, 2),
          pig(2, 'small', -1.25),
          block('magnet', 'circle', -3),
        ),
      }),
    );
    expect(Object.values(forces)).toMatchObject([
      { source: 'wood', sourceShape: 'circle', radius: 4, pull: about(15, -0.5) },
    ]);
  });
});

describe('collisions are repaired', () => {
  test('bounce', async () => {
    const trial = await playTrial({ novelty: 'bouncy-birds', level: alley('wood'), games: 2 });
    expect(trial.reports[1]).toBe(true);
    expect(JSON.stringify(patchesOf(trial))).toMatch(/"bounce":0\.[89]/);
  });

  test('life', async () => {
    const trial = await playTrial({ novelty: 'tough-wood', level: alley('wood', 'square-hole') });
    expect(trial.reports).toEqual([true]);
    expect(patchesOf(trial)[0].materials.wood.life).toBeGreaterThan(1.4);
  });
});

test.each([
  ['upside-down', { senses: { rotate: 2 } }],
  [
    'greyscale',
    {
      senses: {
        recolour: expect.objectContaining({ small: expect.stringMatching(/^#(..)\1\1$/) }),
      },
    },
  ],
  ['pigs-in-disguise', { pigs: expect.anything() }],
  ['sling-on-the-right', { layout: { slingSide: 'right' } }],
])('%s is seen through before the first shot', async (novelty, patch) => {
  const trial = await playTrial({ novelty, level: lob() });
  expect([trial.wins, trial.reports, patchesOf(trial)]).toEqual([[true], [true], [patch]]);
});

describe('where no repair fits', () => {
  const open = (...more) =>
    levelOf(['red', 'red', 'red', 'red'], slab(2, -2.5, 1, 2), pig(2, 'small', -1.25), ...more);
  const kindsIn = ({ entries }, status) =>
    entries('hypothesis')
      .filter((it) => it.status === status)
      .map(({ kind }) => kind);

  test('Bad Args spares the birds that an invulnerable pig would take', async () => {
    const trial = await playTrial({ novelty: 'iron-pig', level: open(), games: 2, seed: 2 });
    expect([trial.wins, kindsIn(trial, 'testing')]).toEqual([
      [true, true],
      expect.arrayContaining(['bad-args']),
    ]);
  });

  test('Remove Novelty finds what protects the pigs', async () => {
    const trial = await playTrial({ novelty: 'totem', level: open(), games: 2 });
    expect([trial.wins[1], kindsIn(trial, 'confirmed')]).toEqual([
      true,
      expect.arrayContaining(['remove-novelty']),
    ]);
  });

  test('Do Anything takes over when the pigs are gone and the game goes on', async () => {
    const crates = [-8, -7, -6, -5].map((x) => block('ice', 'square-tiny', x, -3.39));
    const trial = await playTrial({
      novelty: { materials: { ice: { isTarget: true } } },
      level: open(...crates),
    });
    expect(kindsIn(trial, 'testing')).toContain('do-anything');
  });
});

test('a block that is really a pig is found out', async () => {
  const trial = await playTrial({
    novelty: 'pig-in-a-box',
    level: levelOf(['red', 'red'], slab(2, -2.5, 1, 2), pig(2, 'small', -1.25)),
    games: 2,
  });
  expect([trial.wins, JSON.stringify(patchesOf(trial))]).toEqual([
    [true, true],
    expect.stringContaining('"isTarget":true'),
  ]);
});

test('a plan orders shots across birds, with the expected path and the shots passed over', async () => {
  const { entries, wins } = await playTrial({
    novelty: { layout: { levels: 'trapdoor' } },
    seed: 2,
  });
  const [{ steps, alternatives }] = entries('plan');
  expect([wins, steps.length, steps[0].path.length > 5, alternatives.length > 3]).toEqual([
    [true],
    2,
    true,
    true,
  ]);
});

test('where steep shots are refused, it learns to keep low', async () => {
  const novelty = { events: { low: { before: 'shoot', if: '(> (angle) 35)', forbid: true } } };
  const trial = await playTrial({ novelty, level: levelOf(['red'], pig(0)), games: 2 });
  expect(trial.wins).toEqual([true, true]);
});
