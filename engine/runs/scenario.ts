import { findAgent } from '../agents/roster.ts';
import { InputError, quote } from '../base/errors.ts';
import { conform } from '../base/schema.ts';
import { defaultPreset, rulebookOf } from '../rules/rulebook.ts';
import type { World } from '../world/world.ts';
import { scenarioSchema, type Scenario } from './recording.ts';

export const DEFAULT_AGENT = 'adaptive';

export type ScenarioChoices = Partial<Omit<Scenario, 'world' | 'rulesVersion'>>;

/** A checked scenario. The preset defaults to the one that a novelty needs, else the world's first. */
export function makeScenario(world: World, choices: ScenarioChoices = {}): Scenario {
  const { novelties = [], agent = DEFAULT_AGENT } = choices;
  const needed = novelties.find(({ novelty }) => novelty.preset)?.novelty.preset;
  const scenario = conform(scenarioSchema, {
    world: world.id,
    rulesVersion: world.rulesVersion,
    preset: choices.preset ?? needed ?? defaultPreset(world),
    seed: choices.seed ?? 1,
    agent,
    novelties,
    announce: choices.announce ?? false,
    warmup: choices.warmup ?? 0,
    clearSenses: choices.clearSenses ?? findAgent(world.agents, agent)?.isOracle ?? false,
  });
  checkScenario(world, scenario);
  return scenario;
}

/** Refuses at once a scenario that would fail only when its novelty begins. */
export function checkScenario(world: World, scenario: Scenario): void {
  if (scenario.rulesVersion !== world.rulesVersion) {
    throw new InputError(
      `this run was made under version ${scenario.rulesVersion} of the ${quote(world.id)} rules, but this copy of Curveball has version ${world.rulesVersion}. Update Curveball to open it.`,
    );
  }
  const inOrder = scenario.novelties.toSorted((a, b) => a.onset - b.onset);
  rulebookOf(
    world,
    scenario.preset,
    inOrder.map(({ novelty }) => novelty),
  );
}
