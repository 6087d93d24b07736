/** Whole trials, for lessons and for the agent's side of a blind trial. */
import type { JournalEntry } from '../../engine/agents/journal.ts';
import { agentOf } from '../../engine/agents/roster.ts';
import type { Pace } from '../../engine/base/pace.ts';
import { storyOf } from '../../engine/explain/story.ts';
import type { Scenario } from '../../engine/runs/recording.ts';
import { summarise, type GameSummary } from '../../engine/runs/run.ts';
import type { SessionOptions } from '../../engine/runs/session.ts';
import { playTrial } from '../../engine/trials/protocol.ts';
import type { World } from '../../engine/world/world.ts';
import { talkThrough } from './talk-through.ts';

export async function trialGames(
  world: World,
  scenario: Scenario,
  games: number,
  options: SessionOptions,
): Promise<GameSummary[]> {
  const agent = agentOf(world.agents, scenario.agent);
  return summarise((await playTrial(world, scenario, agent, games, options)).games);
}

/** With the agent's own account of each. `extent` is a number of games, or the orders that it is to carry out. */
export async function toldGames(
  world: World,
  scenario: Scenario,
  extent: number | readonly string[],
  pace: Pace,
): Promise<(GameSummary & { story: string })[]> {
  if (typeof extent !== 'number') return talkThrough(world, scenario, extent);
  const journal: JournalEntry[] = [];
  const played = await trialGames(world, scenario, extent, {
    pace,
    onJournal: (it) => journal.push(it),
  });
  return played.map((it, game) => ({
    ...it,
    story: storyOf(journal.filter((entry) => entry.game === game)).join('\n'),
  }));
}
