/** What a rulebook predicts at each step of a game that is played under another. */
import { canonicalJson, isJsonObject } from '../base/json.ts';
import type { Rulebook } from '../rules/rulebook.ts';
import { Match } from '../world/match.ts';
import type { Action } from '../world/messages.ts';
import type { World } from '../world/world.ts';
import { coupledDice } from './coupled-dice.ts';
import type { ProbeGame } from './probe-games.ts';

/** All that can be seen of the start of a game, or of the changes in one step, as a text to compare. */
export type Prediction = string;

/** Plays a probe game's actions, with no noise in the senses. */
export class Replica {
  readonly match: Match;
  private facts: ReadonlySet<string> = new Set();

  constructor(world: World, rulebook: Rulebook, { seed, index }: ProbeGame) {
    this.match = new Match(world, withoutNoise(rulebook), seed, { index, diceFor: coupledDice });
  }

  /** What has changed in the observation since it last looked. At first, all of it. */
  look(): Prediction {
    const [before, now] = [this.facts, new Set(factsOf(this.match.observe(), ''))];
    this.facts = now;
    const lacking = (these: ReadonlySet<string>, those: ReadonlySet<string>): string[] =>
      [...these].filter((it) => !those.has(it)).sort();
    return JSON.stringify([lacking(before, now), lacking(now, before)]);
  }

  act(action: Action): Prediction {
    const result = this.match.act(action);
    return canonicalJson([result, this.match.outcome ?? null]) + this.look();
  }
}

/**
 * The predictions of `guess` for the start and for each step. After a wrong one it goes on from the
 * true state, with its own counters and delayed effects, so that one mistake counts once.
 */
export function* predictionsOf(
  world: World,
  guess: Rulebook,
  truth: Rulebook,
  game: ProbeGame,
  happened: readonly Prediction[],
): Generator<Prediction, void> {
  let replica = new Replica(world, guess, game);
  for (let step = 0; step < happened.length; step++) {
    const action = game.actions[step - 1];
    const prediction = action ? replica.act(action) : replica.look();
    yield prediction;
    if (prediction === happened[step] || step + 1 === happened.length) continue;
    // A game cannot be copied, so the true state is reached by playing up to it.
    const { runner } = replica.match;
    replica = new Replica(world, truth, game);
    for (const it of game.actions.slice(0, step)) replica.match.act(it);
    replica.match.runner.continueFrom(runner);
    replica.match.changeRules(withoutNoise(guess), true);
    replica.look();
  }
}

export function whatHappens(
  replica: Replica,
  { actions }: ProbeGame,
  afterStep?: () => void,
): Prediction[] {
  const step = (action: Action): Prediction => {
    const seen = replica.act(action);
    afterStep?.();
    return seen;
  };
  return [replica.look(), ...actions.map(step)];
}

function withoutNoise(rulebook: Rulebook): Rulebook {
  const { rules } = rulebook;
  return { ...rulebook, rules: { ...rules, senses: { ...rules.senses, noise: 0 } } };
}

/** The entries of a list of objects count in any order. */
function factsOf(value: unknown, path: string): string[] {
  if (isJsonObject(value))
    return Object.entries(value).flatMap(([key, it]) => factsOf(it, `${path}.${key}`));
  const entries: unknown[] = Array.isArray(value) && value.some(isJsonObject) ? value : [value];
  return entries.map((it) => `${path}=${canonicalJson(it)}`);
}
