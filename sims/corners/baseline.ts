/** The yardsticks against which an adaptive agent is measured. */
import type { AgentDefinition } from '../../engine/agents/agent.ts';
import { randomAgent } from '../../engine/agents/random-agent.ts';
import { plainLearner } from '../../engine/learning/learning-agent.ts';
import { tabularOracle } from '../../engine/learning/oracle.ts';
import { MOVES, type CornersAction } from './actions.ts';
import { boardOf } from './board.ts';
import { TERRAIN } from './bridge.ts';
import type { CornersObservation } from './observation.ts';
import type { CornersRules } from './rulebook.ts';

type CornersAgent = AgentDefinition<CornersRules, CornersObservation, CornersAction>;

export const baseline: CornersAgent = plainLearner(TERRAIN, 'q-learning');
export const random: CornersAgent = randomAgent((_observation, dice) => dice.pick(MOVES));

export const oracle: CornersAgent = tabularOracle(TERRAIN, (rules: CornersRules) => {
  const { landings, odds } = boardOf(rules);
  return landings.map((ways) =>
    odds.map((chances) =>
      ways.map(({ reward, next }, way) => ({ reward, next, chance: chances[way] ?? 0 })),
    ),
  );
});
