import type { AgentDefinition } from '../../engine/agents/agent.ts';
import { randomAgent } from '../../engine/agents/random-agent.ts';
import { plainLearner, supervisedLearner } from '../../engine/learning/learning-agent.ts';
import { tabularOracle } from '../../engine/learning/oracle.ts';
import { MOVES, type CornersAction } from './actions.ts';
import { boardOf } from './board.ts';
import { TERRAIN } from './bridge/index.ts';
import type { CornersObservation } from './observation.ts';
import type { CornersRules } from './rulebook.ts';

type CornersAgent = AgentDefinition<CornersRules, CornersObservation, CornersAction>;

const oracle: CornersAgent = tabularOracle(TERRAIN, (rules: CornersRules) => {
  const { landings, odds } = boardOf(rules);
  return landings.map((ways) =>
    odds.map((chances) =>
      ways.map(({ reward, next }, way) => ({ reward, next, chance: chances[way] ?? 0 })),
    ),
  );
});

export const AGENTS: Record<string, CornersAgent> = {
  adaptive: supervisedLearner(TERRAIN, 'q-learning'),
  baseline: plainLearner(TERRAIN, 'q-learning'),
  oracle,
  random: randomAgent((_observation, dice) => dice.pick(MOVES)),
  sarsa: plainLearner(TERRAIN, 'sarsa'),
  'sarsa-loop': supervisedLearner(TERRAIN, 'sarsa'),
  sweeping: plainLearner(TERRAIN, 'sweeping'),
  'sweeping-loop': supervisedLearner(TERRAIN, 'sweeping'),
};
