/** The library's ways to look at a novelty. */
import type { JsonObject } from '../base/json.ts';
import { createPace } from '../base/pace.ts';
import { FidelityJudge } from '../probes/fidelity.ts';
import type { CommonRules } from '../rules/common.ts';
import type { Novelty } from '../rules/novelty.ts';
import { Describer } from '../rules/sentences/index.ts';
import type { Action } from '../world/messages.ts';
import type { World } from '../world/world.ts';
import { noveltiesOf } from './trials.ts';

/** A novelty's rules in plain sentences. */
export async function sentences<Rules extends CommonRules, Observation, Act extends Action>(
  world: World<Rules, Observation, Act>,
  novelty: Novelty | string,
): Promise<string[]> {
  const [{ preset, rules } = { preset: undefined, rules: {} }] = noveltiesOf(world, { novelty });
  return (await Describer.of(world, preset)).texts(rules);
}

/** How well `guess`, a patch, predicts the games under `truth`: from 0 to 1, or null where neither changes anything. */
export async function fidelity<Rules extends CommonRules, Observation, Act extends Action>(
  world: World<Rules, Observation, Act>,
  truth: Novelty | string,
  guess: JsonObject,
): Promise<number | null> {
  const novelties = noveltiesOf(world, { novelty: truth });
  return (await FidelityJudge.of(world, novelties, { pace: createPace() })).fidelity(guess);
}
