import { findAgent } from '../agents/roster.ts';
import { InputError, quote, within } from '../base/errors.ts';
import type { Json } from '../base/json.ts';
import { conform } from '../base/schema.ts';
import type { CommonRules } from '../rules/common.ts';
import { defaultPreset, presetNeeded, rulebookOf } from '../rules/rulebook.ts';
import { levelFilesOf } from '../world/level-files.ts';
import type { World } from '../world/world.ts';
import { scenarioSchema, type Scenario } from './recording.ts';

export const DEFAULT_AGENT = 'adaptive';

export type ScenarioChoices = Partial<Omit<Scenario, 'world' | 'rulesVersion' | 'domain'>>;

/** A checked scenario. The preset defaults to the one that a novelty needs, else the world's first. */
export function makeScenario(world: World, choices: ScenarioChoices = {}): Scenario {
  const { novelties = [], agent = DEFAULT_AGENT } = choices;
  const needed = presetNeeded(novelties.map(({ novelty }) => novelty));
  const scenario = conform(scenarioSchema, {
    world: world.id,
    rulesVersion: world.rulesVersion,
    ...(world.domain && { domain: world.domain }),
    preset: choices.preset ?? needed ?? defaultPreset(world),
    seed: choices.seed ?? 1,
    agent,
    novelties,
    ...(choices.levels?.length && { levels: choices.levels }),
    announce: choices.announce ?? false,
    warmup: choices.warmup ?? world.warmup ?? 0,
    clearSenses: choices.clearSenses ?? findAgent(world.agents, agent)?.isOracle ?? false,
  });
  checkScenario(world, scenario);
  return scenario;
}

/** Refuses at once a scenario that would fail only when its novelty begins. */
export function checkScenario(world: World, scenario: Scenario): void {
  if (scenario.rulesVersion !== world.rulesVersion) {
    const advice =
      scenario.rulesVersion > world.rulesVersion ? ' Update Curveball to open it.' : '';
    throw new InputError(
      `this run was made under version ${scenario.rulesVersion} of the ${quote(world.id)} rules, but this copy of Curveball has version ${world.rulesVersion}.${advice}`,
    );
  }
  const inOrder = scenario.novelties.toSorted((a, b) => a.onset - b.onset);
  const rulesAt = (game: number): CommonRules => {
    const due = inOrder.filter(({ onset }) => onset <= game).map(({ novelty }) => novelty);
    return rulebookOf(world, scenario.preset, due).rules;
  };
  rulesAt(Infinity);
  for (const { level, onset } of scenario.levels ?? []) {
    within('its level', () => levelFilesOf(world).check(level, rulesAt(onset)));
  }
}

/** The level given for a game, if any. The warm-up has that of the first game. */
export function levelAt({ levels = [] }: Scenario, game: number): Json | undefined {
  const due = levels.filter(({ onset }) => onset <= Math.max(0, game));
  return due.toSorted((a, b) => a.onset - b.onset).at(-1)?.level;
}
