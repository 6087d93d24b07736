import { agentOf } from '../../engine/agents/roster.ts';
import { rulebookOf } from '../../engine/rules/rulebook.ts';
import { makeScenario } from '../../engine/runs/scenario.ts';
import { Session } from '../../engine/runs/session.ts';
import { parseAction } from '../../engine/world/actions.ts';
import { Match } from '../../engine/world/match.ts';
import { craft } from '../craft/index.ts';
import { thingsIn } from '../craft/observation.ts';

export const noveltyOf = (rules) => ({ world: 'craft', title: 'Test', level: 'objects', rules });

/** A game to play by typed actions. */
export function gameWith(rules = {}, seed = 1, preset = undefined) {
  const match = new Match(craft, rulebookOf(craft, preset, [noveltyOf(rules)]), seed);
  const act = (text) => match.act(parseAction(craft.actions, text));
  const all = (kind) => thingsIn(match.observe()).filter((it) => it.kind === kind);
  return {
    match,
    act,
    all,
    see: () => match.observe(),
    goTo: (kind, index = 0) => act(`teleport ${all(kind)[index].at.join(' ')}`),
  };
}

/** Plays a trial in which a novelty, given by id or as a patch, holds from `onset`. */
export async function playTrial({ agent = 'adaptive', novelty, onset = 0, games = 1, ...choices }) {
  const chosen =
    typeof novelty === 'string' ? craft.novelties[novelty] : novelty && noveltyOf(novelty);
  const novelties = chosen ? [{ novelty: chosen, onset }] : [];
  const journal = [];
  const scenario = makeScenario(craft, { agent, novelties, ...choices });
  const session = new Session(craft, scenario, agentOf(craft.agents, agent), {
    onJournal: (it) => journal.push(it),
  });
  for (let game = 0; game < games; game++) await session.playGame();
  const played = session.run.games;
  return {
    session,
    journal,
    games: played,
    wins: played.filter((it) => it.outcome.won).length,
    scores: played.map((it) => it.outcome.score),
    reports: played.map((it) => it.report.reported),
    entries: (type) => journal.filter((it) => it.type === type),
  };
}
