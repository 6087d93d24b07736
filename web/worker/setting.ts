import { findAgent } from '../../engine/agents/roster.ts';
import { InputError } from '../../engine/base/errors.ts';
import { lookUp } from '../../engine/base/suggest.ts';
import { parseNovelty } from '../../engine/rules/novelty.ts';
import { rulebookOf, waitsForNextGame } from '../../engine/rules/rulebook.ts';
import type { Scenario } from '../../engine/runs/recording.ts';
import { makeScenario } from '../../engine/runs/scenario.ts';
import type { World } from '../../engine/world/world.ts';
import type { Card, Setting, Wishes } from './messages.ts';

export function scenarioOf(world: World, { novelties = [], ...choices }: Wishes): Scenario {
  return makeScenario(world, {
    ...choices,
    novelties: novelties.map(({ novelty, onset }) => ({
      novelty: typeof novelty === 'string' ? lookUp(world.novelties, novelty, 'novelty') : novelty,
      onset,
    })),
  });
}

export function settingOf(world: World, scenario: Scenario): Setting {
  const cards = Object.entries(world.novelties);
  const deck = cards
    .filter(([, { preset = scenario.preset }]) => preset === scenario.preset)
    .map(([id, novelty]) => ({ id, novelty, waitsForNextGame: waitsForNextGame(world, novelty) }));
  return {
    scenario,
    agentVersion: findAgent(world.agents, scenario.agent)?.version,
    agents: Object.entries(world.agents).map(([id, { summary }]) => ({ id, summary })),
    presets: Object.entries(world.presets).map(([id, { title }]) => ({ id, title })),
    usualWarmup: world.warmup ?? 0,
    deck,
    hasOtherCards: deck.length < cards.length,
  };
}

export function ownCards(
  world: World,
  preset: string,
  files: readonly { id: string; text: string }[],
): Card[] {
  return files.flatMap(({ id, text }) => {
    try {
      const novelty = parseNovelty(text);
      rulebookOf(world, preset, [novelty]);
      return { id, novelty, waitsForNextGame: waitsForNextGame(world, novelty) };
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
}
