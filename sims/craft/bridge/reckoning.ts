/** Dead reckoning: what the player's own actions should have brought about, seen or not. */
import { own } from '../../../engine/base/json.ts';
import { callOf } from '../../../engine/pddl/syntax.ts';
import type { CraftAction } from '../actions.ts';
import { samePoint } from '../geometry.ts';
import type { CraftObservation, SeenThing } from '../observation.ts';
import type { Amounts, CraftRules, Exchange } from '../rulebook.ts';
import { blockRule, placedAs, total } from '../queries.ts';
import type { Survey } from './survey.ts';

export interface Reckoning {
  readonly held: Amounts;
  readonly placed: readonly SeenThing[];
}

/** After an action that succeeded. `survey` is from before it. */
export function reckon(
  { held, placed }: Reckoning,
  action: CraftAction,
  rules: CraftRules,
  survey: Survey,
): Reckoning {
  const { takes = {}, gives = {} } = exchangeOf(action, rules, survey) ?? {};
  const next = { ...held };
  for (const item in takes) next[item] = Math.max(0, (own(next, item) ?? 0) - (takes[item] ?? 0));
  for (const item in gives) next[item] = (own(next, item) ?? 0) + (gives[item] ?? 0);
  const kind = action.verb === 'place' ? placedAs(rules, action.item) : undefined;
  if (kind !== undefined) return { held: next, placed: [...placed, { kind, at: survey.front }] };
  const isBroken = ({ at }: SeenThing): boolean =>
    action.verb === 'break' && samePoint(at, survey.front);
  return { held: next, placed: placed.filter((it) => !isBroken(it)) };
}

/** An observation with the reckoned amounts, and placed blocks, of the `unseen` fluents' kinds. */
export function withUnseen(
  observation: CraftObservation,
  { held, placed }: Reckoning,
  unseen: readonly string[],
): CraftObservation {
  if (unseen.length === 0) return observation;
  const kinds = unseen.flatMap((key) => callOf(key).args);
  const { blocks, inventory } = observation;
  const isMissed = ({ kind, at }: SeenThing): boolean =>
    kinds.includes(kind) && !blocks.some((it) => samePoint(it.at, at));
  const counts = Object.entries(held).filter(([kind, count]) => kinds.includes(kind) && count > 0);
  return {
    ...observation,
    inventory: { ...Object.fromEntries(counts), ...inventory },
    blocks: [...blocks, ...placed.filter(isMissed)],
  };
}

function exchangeOf(
  action: CraftAction,
  rules: CraftRules,
  survey: Survey,
): Partial<Exchange> | undefined {
  const thing = survey.solidAt(survey.front);
  switch (action.verb) {
    case 'break':
      return thing && { gives: blockRule(rules, thing.kind).drops };
    case 'craft':
      return own(survey.observation.recipes, action.recipe);
    case 'place':
      return { takes: { [action.item]: 1 } };
    case 'trade':
      return thing && 'offers' in thing.seen ? own(thing.seen.offers, action.offer) : undefined;
    case 'extract': {
      const saps = survey.solidsBeside(survey.front).map(({ kind }) => blockRule(rules, kind).tap);
      return { gives: saps.find((it) => total(it) > 0) };
    }
    default:
      return undefined;
  }
}
