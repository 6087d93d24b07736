import { rulebookOf } from '../../engine/rules/rulebook.ts';
import { parseAction } from '../../engine/world/actions.ts';
import { Match } from '../../engine/world/match.ts';
import { craft } from '../craft/index.ts';
import { thingsIn } from '../craft/observation.ts';
import { noveltyIn, trialsIn } from './trials.ts';

export const noveltyOf = (rules) => noveltyIn(craft, rules);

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

export const playTrial = trialsIn(craft);
