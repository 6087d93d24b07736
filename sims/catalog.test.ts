import { describe, expect, test } from 'vitest';
import { mergePatch } from '../engine/rules/patch.ts';
import { makeScenario } from '../engine/runs/scenario.ts';
import { Session } from '../engine/runs/session.ts';
import { writeAction } from '../engine/world/actions.ts';
import { Registry } from '../engine/world/registry.ts';
import { checkWorld } from '../engine/world/conformance.ts';
import { CATALOG } from './catalog.ts';

const worlds = await new Registry(CATALOG).loadAll();

/** Later steps of a game are pinned by its hash alone. */
const STEPS_SHOWN = 80;
/** Random play meets little that is new after so many. */
const MOST_STEPS = 2000;

/** A normal game and two under the world's first novelty, with all that the agent thinks. */
async function playthrough(world) {
  const [novelty] = Object.values(world.novelties);
  const lines = [];
  const isShown = () => session.run.games.length === 0 || session.run.match.steps < STEPS_SHOWN;
  const onJournal = (entry) => {
    if (entry.type === 'plan' && isShown())
      lines.push(`      plan: ${entry.steps.map((step) => step.call).join(' ')}`);
    if (entry.type === 'surprise' || entry.type === 'give-up')
      lines.push(`      ${entry.type}: ${entry.text}`);
    if (entry.type === 'hypothesis') lines.push(`      ${entry.status}: ${entry.claim}`);
    if (entry.type === 'verdict')
      lines.push(`      verdict: ${entry.reported ? entry.explanation : 'normal'}`);
  };
  const scenario = makeScenario(world, { novelties: [{ novelty, onset: 1 }] });
  const session = new Session(world, scenario, world.agents.adaptive, { onJournal });
  for (let game = 0; game < 3; game++) {
    lines.push(`Game ${game}: ${game === 0 ? 'normal' : novelty.title}`);
    await session.startGame();
    const { match } = session.run;
    while (!match.outcome) {
      const action = await session.choose();
      const line = isShown() ? lines.push('') - 1 : undefined;
      const { result } = await session.take(action, false);
      if (line !== undefined)
        lines[line] =
          `${String(match.steps).padStart(4)}  ${writeAction(world.actions, action)}: ${result.cause ?? 'ok'}, cost ${result.cost.toFixed(1)}`;
    }
    lines.push(
      `${match.outcome.won ? 'Won' : 'Lost'}, score ${match.outcome.score.toFixed(1)}, hash ${match.hash()}\n`,
    );
  }
  return lines.join('\n');
}

describe.each(worlds)('$id', (world) => {
  test('conforms', async () => {
    const isLong = world.defaults.limits?.steps > MOST_STEPS;
    const defaults = mergePatch(world.defaults, isLong ? { limits: { steps: MOST_STEPS } } : {});
    expect(await checkWorld({ ...world, defaults })).toEqual([]);
  });

  test('plays as its recorded playthrough', async () => {
    await expect(await playthrough(world)).toMatchFileSnapshot(`${world.id}/playthrough.txt`);
  });
});

describe('the conformance suite catches', () => {
  const [sound] = worlds;
  const withGame = (spoil) => ({
    ...sound,
    novelties: {},
    createGame: (...args) => {
      const game = sound.createGame(...args);
      return Object.assign(game, spoil(Object.getPrototypeOf(game), game));
    },
  });
  let calls = 0;

  test.each([
    ['hidden state', withGame(() => ({ snapshot: () => calls++ })), 'twin runs differ'],
    [
      'an observation that is not JSON',
      withGame((base, game) => ({
        observe: (lens) => ({ ...base.observe.call(game, lens), extra: new Map() }),
      })),
      'does not survive JSON',
    ],
    ['a broken invariant', withGame(() => ({ faults: () => ['the sky fell'] })), 'the sky fell'],
    ['an unlisted cause', { ...sound, novelties: {}, causes: {} }, 'is not listed'],
    [
      'a novelty outside the schema',
      {
        ...sound,
        novelties: { odd: { world: sound.id, title: 'Odd', level: 'objects', rules: { odd: 1 } } },
      },
      'odd: unknown key',
    ],
  ])('%s', async (_name, world, fault) => {
    expect((await checkWorld(world)).join()).toContain(fault);
  });
});
