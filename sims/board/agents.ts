import type { AgentDefinition } from '../../engine/agents/agent.ts';
import { randomAgent } from '../../engine/agents/random-agent.ts';
import type { Random } from '../../engine/base/random.ts';
import { inductiveAgents } from '../../engine/induction/agents.ts';
import { ESTATE_VERBS, NO_DEEDS, type BoardAction } from './actions.ts';
import { HABITAT } from './bridge/index.ts';
import type { BoardObservation } from './observation.ts';
import type { BoardRules } from './rulebook.ts';

export const AGENTS: Record<string, AgentDefinition<BoardRules, BoardObservation, BoardAction>> = {
  ...inductiveAgents(HABITAT),
  random: randomAgent(anyAction),
};

/** Half of the time it passes. */
function anyAction(
  { phase, squares, owners, you, bid, cash }: BoardObservation,
  dice: Random,
): BoardAction {
  if (dice.chance(0.5)) return { verb: 'pass' };
  if (phase === 'buy') return { verb: 'buy' };
  if (phase === 'answer') return { verb: 'accept' };
  if (phase === 'bid') return { verb: 'bid', amount: bid + dice.between(1, 100) };
  const mine = squares.filter((_, index) => owners[index] === you);
  const square = dice.pick(mine.length > 0 ? mine : squares).name;
  return dice.pick<BoardAction>([
    ...ESTATE_VERBS.map((verb) => ({ verb, square })),
    { verb: 'pay-fine' },
    { verb: 'use-pardon' },
    {
      verb: 'offer',
      to: dice.between(0, cash.length - 1),
      give: square,
      take: NO_DEEDS,
      cash: -dice.between(1, 300),
    },
  ]);
}
