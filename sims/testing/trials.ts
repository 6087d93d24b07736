import { agentOf } from '../../engine/agents/roster.ts';
import { makeScenario } from '../../engine/runs/scenario.ts';
import { Session } from '../../engine/runs/session.ts';

export const noveltyIn = (world, rules) => ({
  world: world.id,
  title: 'Test',
  level: 'objects',
  rules,
});

/** Gives a function that plays a trial in which a novelty, given by id or as a patch, holds from `onset`. */
export function trialsIn(world) {
  return async ({ agent = 'adaptive', novelty, onset = 0, games = 1, ...choices }) => {
    const chosen =
      typeof novelty === 'string' ? world.novelties[novelty] : novelty && noveltyIn(world, novelty);
    const novelties = chosen ? [{ novelty: chosen, onset }] : [];
    const journal = [];
    const scenario = makeScenario(world, { agent, novelties, ...choices });
    const session = new Session(world, scenario, agentOf(world.agents, agent), {
      onJournal: (it) => journal.push(it),
    });
    for (let game = -scenario.warmup; game < games; game++) await session.playGame();
    const played = session.run.games.slice(scenario.warmup);
    return {
      session,
      journal,
      games: played,
      wins: played.filter((it) => it.outcome.won).length,
      scores: played.map((it) => it.outcome.score),
      reports: played.map((it) => it.report.reported),
      entries: (type) => journal.filter((it) => it.type === type),
    };
  };
}
