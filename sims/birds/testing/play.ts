import { agentOf } from '../../../engine/agents/roster.ts';
import { rulebookOf } from '../../../engine/rules/rulebook.ts';
import { makeScenario } from '../../../engine/runs/scenario.ts';
import { Session } from '../../../engine/runs/session.ts';
import { Match } from '../../../engine/world/match.ts';
import { birds } from '../index.ts';
import { EMPTY_LEVEL } from '../level.ts';

export const noveltyOf = (rules) => ({ world: 'birds', title: 'Test', level: 'objects', rules });
export const levelOf = (flock, ...pieces) => ({ ...EMPTY_LEVEL, birds: flock, pieces });
export const pig = (x, kind = 'small', y = -3) => ({ kind, x, y, angle: 0 });
export const block = (kind, shape, x, y = -3.05) => ({ kind, shape, x, y, angle: 0 });
export const slab = (x, y, width, height, kind = 'platform') => ({
  kind,
  size: [width, height],
  x,
  y,
  angle: 0,
});

/** A game on a given level, seen without noise unless the patch asks for it. */
export function gameOn(level, rules = {}, preset = undefined) {
  const match = new Match(
    birds,
    rulebookOf(birds, preset, [{ senses: { noise: 0 } }, rules].map(noveltyOf)),
    1,
    { level },
  );
  return {
    match,
    shoot(degrees, power = 100, tap = 0) {
      match.act({ verb: 'shoot', angle: Math.round(degrees * 10), power, tap });
      return match.observe().shot;
    },
  };
}

/** Plays a trial in which a novelty, given by id or as a patch, holds throughout. */
export async function playTrial({ agent = 'adaptive', novelty, level, games = 1, ...choices }) {
  const chosen =
    typeof novelty === 'string' ? birds.novelties[novelty] : novelty && noveltyOf(novelty);
  const journal = [];
  const scenario = makeScenario(birds, {
    agent,
    novelties: chosen ? [{ novelty: chosen, onset: 0 }] : [],
    levels: level && [{ level, onset: 0 }],
    ...choices,
  });
  const session = new Session(birds, scenario, agentOf(birds.agents, agent), {
    onJournal: (it) => journal.push(it),
  });
  for (let game = 0; game < games; game++) await session.playGame();
  const entries = (type) => journal.filter((it) => it.type === type);
  const last = new Map(entries('hypothesis').map((it) => [it.id, it]));
  return {
    session,
    entries,
    wins: session.run.games.map((it) => it.outcome.won),
    reports: session.run.games.map((it) => it.report.reported),
    held: [...last.values()].filter(({ status }) => status === 'testing' || status === 'confirmed'),
  };
}
