/** Short games under a novelty, in several styles, so that its rules are met from several sides. */
import { agentOf, findAgent } from '../agents/roster.ts';
import type { Pace } from '../base/pace.ts';
import { deriveSeed, Random } from '../base/random.ts';
import type { Novelty } from '../rules/novelty.ts';
import { rulebookOf } from '../rules/rulebook.ts';
import { makeScenario } from '../runs/scenario.ts';
import { AgentFailure } from '../runs/seat.ts';
import { Session } from '../runs/session.ts';
import { parseAction } from '../world/actions.ts';
import type { Action } from '../world/messages.ts';
import type { World } from '../world/world.ts';
import { coupledDice } from './coupled-dice.ts';

export interface ProbeGame {
  /** Of the game, as a `Match` takes it. */
  readonly seed: number;
  readonly index: number;
  readonly actions: readonly Action[];
}

export interface ProbeOptions {
  readonly preset?: string;
  readonly seed?: number;
  readonly pace?: Pace;
}

interface Style {
  readonly agent: string;
  /** How often it tries something at random. */
  readonly curiosity: number;
}

/** Naive, exploring, skilled, and mostly exploring. They take turns. */
const STYLES: readonly Style[] = [
  { agent: 'baseline', curiosity: 0 },
  { agent: 'baseline', curiosity: 0.25 },
  { agent: 'adaptive', curiosity: 0 },
  { agent: 'baseline', curiosity: 0.8 },
];
const MOST_STEPS = 300;
/** Of an agent's thinking in one game. An agent that finds no way to win can think for long. */
const MOST_SLICES = 150;
const LAST_TRIES = 10;
const ENDINGS = ['give-up', 'finish'];
const OUT_OF_SLICES = new Error('the agent is taking too long');

/** It never ends. Each game is on a fresh level, and has the next index. */
export async function* probeGames(
  world: World,
  novelties: readonly Novelty[],
  { preset, seed = 1, pace }: ProbeOptions = {},
): AsyncGenerator<ProbeGame, never> {
  const memories = new Map<Style, Session['memory']>();
  for (let index = 0; ; index++) {
    const style = STYLES[index % STYLES.length] as Style;
    const agent = findAgent(world.agents, style.agent)
      ? style.agent
      : (Object.keys(world.agents)[0] ?? '');
    const scenario = makeScenario(world, {
      agent,
      preset,
      seed: deriveSeed(seed, 'probes'),
      warmup: 0,
      clearSenses: false,
      novelties: novelties.map((novelty) => ({ novelty, onset: index })),
    });
    let slices = 0;
    const session = new Session(world, scenario, agentOf(world.agents, agent), {
      past: { games: index, novelties: [] },
      memory: memories.get(style),
      diceFor: coupledDice,
      pace() {
        if (++slices > MOST_SLICES) throw OUT_OF_SLICES;
        return pace?.();
      },
    });
    if (await play(session, style, new Random(seed, 'curiosity', index), pace))
      memories.set(style, session.memory);
    await session.close();
    const actions = session.run.game.actions.map((it) => parseAction(world.actions, it));
    yield { seed: deriveSeed(scenario.seed, 'game', index), index, actions };
  }
}

/** Returns whether the agent saw the game to its end. Where it cannot go on, a little exploring does. */
async function play(
  session: Session,
  { curiosity }: Style,
  dice: Random,
  pace?: Pace,
): Promise<boolean> {
  const { run } = session;
  const explore = explorerOf(session, dice);
  const goesOn = (): boolean => !run.match.outcome && run.match.steps < MOST_STEPS;
  try {
    await session.startGame();
    while (goesOn()) {
      const tries = dice.chance(curiosity) ? await explore() : [];
      if (tries.length === 0) await session.step();
      for (const action of tries) if (goesOn()) await session.stepByHand(action);
      await pace?.();
    }
    return run.match.outcome !== undefined;
  } catch (error) {
    if (error !== OUT_OF_SLICES && !(error instanceof AgentFailure)) throw error;
  }
  for (let round = 0; round < LAST_TRIES && goesOn(); round++)
    for (const action of await explore()) if (goesOn()) run.act(action);
  return false;
}

function explorerOf({ run }: Session, dice: Random): () => Promise<readonly Action[]> {
  const { world, scenario } = run;
  const random = findAgent(world.agents, 'random')?.create({
    world: world.id,
    preset: scenario.preset,
    rules: rulebookOf(world, scenario.preset).rules,
    seed: deriveSeed(scenario.seed, 'explorer', dice.next()),
    record: () => undefined,
  });
  // A random agent may leave out what does nothing under the normal rules, such as waiting.
  const plain = Object.entries(world.actions).flatMap(([verb, { args }]) =>
    Object.keys(args).length === 0 && !ENDINGS.includes(verb) ? { verb } : [],
  );
  return async () => {
    const seen = run.match.observe();
    if (world.explore) return world.explore(seen, dice);
    if (plain.length > 0 && dice.chance(0.3))
      return Array<Action>(dice.between(1, 4)).fill(dice.pick(plain));
    return random ? [await random.decide(seen)] : [];
  };
}
