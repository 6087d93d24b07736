/** What the other actors have done: the changes that they made, and whether normal ones would. */
import type { Oddity } from '../../../engine/agents/bridge.ts';
import { own } from '../../../engine/base/json.ts';
import type { Point } from '../../../engine/rules/lens.ts';
import { axisDistance, directionTo, samePoint } from '../geometry.ts';
import type { ActorRule } from '../rulebook.ts';
import { choresOf, isTap } from '../queries.ts';
import type { Deed } from '../state.ts';
import { spoken } from '../wording.ts';
import type { Knowledge } from './knowledge.ts';
import type { Tracked, Tracking } from './tracking.ts';

/** By actor: the chore that it was last seen at, and how often it has been seen to do it. */
export type Routines = Readonly<Record<string, readonly [chore: number, done: number]>>;

const DEEDS: Readonly<Record<Deed['verb'], string>> = {
  break: 'breaks',
  tap: 'taps',
  craft: 'crafts',
  trade: 'trades with',
  steal: 'steals',
  give: 'hands me',
  plant: 'plants',
  rest: 'rests',
  go: 'sets off',
  wander: 'wanders about',
};

/**
 * The changes that the player did not make. `actors` are those in view; `handled` is the cell that
 * the player acted on, where a change is its own.
 */
export function sideEffectsOf(
  knowledge: Knowledge,
  { appeared, vanished }: Tracking,
  actors: readonly Tracked[],
  handled: Point | undefined,
): Map<string, boolean | number> {
  const changes = new Map<string, boolean | number>();
  const credit = (
    things: readonly Tracked[],
    how: boolean,
    fits: (thing: Tracked) => boolean,
  ): void => {
    const thing = things.find(
      (it) =>
        !changes.has(`present ${it.name}`) && !(handled && samePoint(it.at, handled)) && fits(it),
    );
    if (thing) changes.set(`present ${thing.name}`, how);
  };
  for (const { at, seen } of actors) {
    const { verb, target } = ('did' in seen && seen.did) || { verb: 'rest', target: null };
    const isTarget = (it: Tracked): boolean =>
      it.kind === target && directionTo(at, it.at) !== undefined;
    if (verb === 'break') credit(vanished, false, isTarget);
    if (verb === 'plant') credit(appeared, true, isTarget);
    if (verb === 'tap')
      credit(
        appeared,
        true,
        (it) => isTap(knowledge.rules, it.kind) && axisDistance(at, it.at) <= 2,
      );
    if ((verb === 'steal' || verb === 'give') && target !== null) {
      changes.set(
        `held ${target}`,
        Number(changes.get(`held ${target}`) ?? 0) + (verb === 'give' ? 1 : -1),
      );
    }
  }
  for (const { name, kind } of appeared)
    if (knowledge.leavings.has(kind)) changes.set(`present ${name}`, true);
  return changes;
}

/** `hasMissedTurns`: the player has been out of the room, so that any chore may have gone unseen. */
export function watchActors(
  { normal }: Knowledge,
  actors: readonly Tracked[],
  earlier: Routines,
  wasStill: ReadonlySet<string>,
  hasMissedTurns: boolean,
): { routines: Routines; oddities: Oddity[] } {
  const routines = { ...earlier };
  const oddities: Oddity[] = [];
  for (const { name, kind, at, seen } of actors) {
    const [rule, deed] = [own(normal.actors, kind), 'did' in seen ? seen.did : null];
    const next = rule && follow(rule, own(routines, name) ?? [0, 0], deed, hasMissedTurns);
    // Everyone stands still once the game is over, so it takes a second turn to tell.
    const isFirstPause = !deed && !wasStill.has(name);
    if (next) routines[name] = next;
    if (next || isFirstPause || (!rule && (!deed || deed.verb === 'go'))) continue;
    const what = deed
      ? `${DEEDS[deed.verb]}${deed.target === null ? '' : ` ${deed.verb === 'trade' ? 'the' : 'a'} ${spoken(deed.target)}`}`
      : 'stands idle';
    const text = `The ${spoken(kind)} ${what}${rule ? ', which is not its usual way' : ''}.`;
    oddities.push({
      kind: 'unusual-behaviour',
      key: `${kind} ${deed?.verb} ${deed?.target}`,
      text,
      places: [at],
    });
  }
  return { routines, oddities };
}

/** Where a normal actor would be in its chores after this deed; undefined if none would do it now. */
function follow(
  rule: ActorRule,
  [chore, done]: Routines[string],
  deed: Deed | null,
  hasMissedTurns: boolean,
): Routines[string] | undefined {
  const chores = choresOf(rule);
  if (deed?.verb === 'wander') return rule.wanders > 0 ? [chore, done] : undefined;
  if (rule.repeats || deed?.verb === 'go') return chore < chores.length ? [chore, done] : undefined;
  for (let index = chore; index < chores.length; index++) {
    const { do: verb, target, times } = chores[index] as (typeof chores)[number];
    const count = index === chore ? done : 0;
    if (deed?.verb === verb && (target === undefined || target === deed.target))
      return count + 1 < times ? [index, count + 1] : [index + 1, 0];
    // Any other chore may be passed over for want of its target.
    if ((verb === 'craft' || verb === 'rest') && !hasMissedTurns) return undefined;
  }
  return deed ? undefined : [chore, done];
}
