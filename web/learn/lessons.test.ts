import { describe, expect, test } from 'vitest';
import { Registry } from '../../engine/world/registry.ts';
import { CATALOG } from '../../sims/catalog.ts';
import { SandboxHost } from '../worker/sandbox-host.ts';
import { LESSONS } from './catalog.ts';
import handbook from './handbook.json';
import { LESSON } from './lesson.ts';
import { faultsOf, wishesOf } from './scenes.ts';
import { tally, TRIALS } from './widgets/alarms.ts';

const host = new SandboxHost(new Registry(CATALOG));
const play = (...args) => host.told(...args);

describe.each([...LESSONS])('the lesson %s', (_id, lesson) => {
  test('begins with play, has a prediction, ends with a check, and has notes', () => {
    const { pages, notes } = lesson;
    expect(pages[0].scene.byHand).toBe(true);
    expect(pages.some(({ question }) => question?.kind === 'predict')).toBe(true);
    expect(pages.at(-1).question.kind).toBe('check');
    expect(notes).not.toEqual([]);
    expect(
      pages.filter(({ scene, widget, claims }) => scene && !widget && claims.length === 0),
    ).toEqual([]);
  });

  test('claims only what really happens', async () => {
    expect(await faultsOf(lesson, play)).toEqual([]);
  });

  test('survives a link', () => {
    expect(LESSON.parse(LESSON.link(lesson, 'https://example.org/'))).toEqual(lesson);
  });
});

test('a claim that does not hold, and a scene that cannot be played, are found', async () => {
  const scene = { world: 'craft', seed: 1, games: 1, novelties: [] };
  const pages = [
    {
      scene,
      claims: [
        {
          games: [1, 2],
          won: false,
          reported: true,
          says: 'fence',
          neverSays: 'log',
          againstBaseline: 'above',
        },
      ],
    },
    { scene: { ...scene, novelties: [{ novelty: 'fence', from: 1 }] }, claims: [] },
  ];
  expect(await faultsOf({ pages }, play)).toEqual([
    'Page 1: in game 1 the agent wins',
    'Page 1: in game 1 the agent reports nothing',
    'Page 1: in game 1 the agent never says "fence"',
    'Page 1: in game 1 the agent says "log"',
    'Page 1: in game 1 the agent scores equal, not above, against the baseline',
    'Page 1: in game 2 the agent does not play',
    'Page 2: there is no novelty "fence". Did you mean "fences"?',
  ]);
});

test('no threshold has it all: a low one gives false alarms, and a high one is late or deaf', async () => {
  const { scene } = LESSONS.get('alarms').pages.find(({ widget }) => widget === 'threshold');
  const trials = [];
  while (trials.length < TRIALS)
    trials.push(await play({ ...wishesOf(scene), seed: scene.seed + trials.length }, scene.games));
  const tallies = Array.from({ length: 201 }, (_it, hundredths) => tally(trials, hundredths / 100));
  expect(tallies.some(({ detected, delay }) => detected === TRIALS && delay === 1)).toBe(false);
  expect(tallies[0].falseAlarms).toBeGreaterThan(TRIALS / 2);
  expect(tallies.at(-1).missed).toBe(TRIALS);
  expect(tallies.some(({ detected, delay }) => detected >= TRIALS / 2 && delay > 1)).toBe(true);
});

test('the class lasts 50 minutes, and gives each lesson its time', () => {
  expect(handbook.plan.reduce((sum, { minutes }) => sum + minutes, 0)).toBe(50);
  for (const { address, title, minutes } of handbook.plan.filter((it) =>
    it.address.startsWith('#learn/'),
  ))
    expect(LESSONS.get(address.replace('#learn/', ''))).toMatchObject({ title, minutes });
});
