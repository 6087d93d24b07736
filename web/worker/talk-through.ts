import { agentOf } from '../../engine/agents/roster.ts';
import { Conversation } from '../../engine/dialog/conversation.ts';
import type { Scenario } from '../../engine/runs/recording.ts';
import { summarise, type GameSummary } from '../../engine/runs/run.ts';
import type { World } from '../../engine/world/world.ts';

/** The games that some orders lead to, each with what the agent said in it. */
export async function talkThrough(
  world: World,
  scenario: Scenario,
  orders: readonly string[],
): Promise<(GameSummary & { story: string })[]> {
  const conversation = new Conversation(world, scenario, agentOf(world.agents, scenario.agent));
  const { games } = conversation.session.run;
  const said: { game?: number; text: string }[] = [];
  for (const order of orders) {
    const replies = await conversation.say(order);
    said.push(...replies.map((text) => ({ game: games.at(-1)?.index, text })));
  }
  return summarise(games).map((it, index) => ({
    ...it,
    story: said.flatMap(({ game, text }) => (game === index ? text : [])).join('\n'),
  }));
}
