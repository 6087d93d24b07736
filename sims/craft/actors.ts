/** The other actors' turns. */
import { own } from '../../engine/base/json.ts';
import type { Random } from '../../engine/base/random.ts';
import type { Point } from '../../engine/rules/lens.ts';
import { directionTo, nearest, neighbours } from './geometry.ts';
import { fell } from './growth.ts';
import type { ActorRule, Chore, CraftRules } from './rulebook.ts';
import { blockRule, choresOf, isTap, sortOf, tapItem } from './queries.ts';
import type { CraftState, Deed, Progress, Thing } from './state.ts';

export function takeTurns(state: CraftState, rules: CraftRules, chance: Random): void {
  if (state.actors.size === 0) return;
  for (const [actor, progress] of [...state.actors]) {
    const rule = own(rules.actors, actor.kind);
    progress.did = (rule && new Turn(actor, state, rules, chance).take(rule, progress)) ?? null;
  }
}

/** One actor's turn. Actors keep to their room, and reach any cell of it in one turn. */
class Turn {
  constructor(
    private readonly actor: Thing,
    private readonly state: CraftState,
    private readonly rules: CraftRules,
    private readonly chance: Random,
  ) {}

  take(rule: ActorRule, progress: Progress): Deed | undefined {
    if (rule.wanders > 0 && this.chance.chance(rule.wanders)) return this.wander();
    const chores = choresOf(rule);
    // A chore that cannot be done is passed over, at no cost of time.
    for (let tried = 0; tried < chores.length; tried++) {
      if (rule.repeats) progress.chore %= chores.length;
      const chore = chores[progress.chore];
      if (!chore) break;
      const deed = this.work(chore);
      if (!deed || (deed.verb !== 'go' && ++progress.done >= chore.times)) {
        progress.chore++;
        progress.done = 0;
      }
      if (deed) return deed;
    }
    return undefined;
  }

  private wander(): Deed | undefined {
    const cells = this.freeSides(this.actor.at);
    if (cells.length === 0) return undefined;
    this.state.shift(this.actor, this.chance.pick(cells));
    return { verb: 'wander', target: null };
  }

  private work({ do: verb, target = '' }: Chore): Deed | undefined {
    const { state, rules } = this;
    if (verb === 'craft' || verb === 'rest') return { verb, target: null };
    if (verb === 'plant') return this.plant(target, this.actor.at) ? { verb, target } : undefined;
    if (verb === 'steal' || verb === 'give') return this.meetPlayer(verb, target);
    const isProper = ({ kind, at, sort }: Thing): boolean =>
      kind === target &&
      (verb !== 'break' || (sort !== 'actor' && blockRule(rules, kind).breakable)) &&
      (this.isBeside(at) || this.freeSides(at).length > 0);
    const thing = nearest([...state.things].filter(isProper), this.actor.at, ({ at }) => at);
    if (!thing) return undefined;
    if (!this.isBeside(thing.at)) return this.goTo(thing.at);
    if (verb === 'break') fell(thing, state, rules, this.chance);
    if (verb === 'tap') {
      const tap = tapItem(rules);
      if (tap === undefined || !this.plant(tap, thing.at)) return undefined;
    }
    return { verb, target };
  }

  /** A thief with no target takes anything. */
  private meetPlayer(verb: 'steal' | 'give', wanted: string): Deed | undefined {
    const { state } = this;
    if (!this.isBeside(state.at)) return this.goTo(state.at);
    const loot = [...state.inventory.keys()].filter((item) => !wanted || item === wanted).sort();
    if (verb === 'steal' && loot.length === 0) return undefined;
    const target = verb === 'steal' ? this.chance.pick(loot) : wanted;
    state.setHeld(target, state.held(target) + (verb === 'steal' ? -1 : 1));
    return { verb, target };
  }

  private plant(kind: string, beside: Point): boolean {
    const [cell] = this.freeSides(beside);
    if (cell)
      this.state.put(kind, cell, isTap(this.rules, kind) ? 'block' : sortOf(this.rules, kind));
    return cell !== undefined;
  }

  private goTo(cell: Point): Deed | undefined {
    const side = nearest(this.freeSides(cell), this.actor.at, (it) => it);
    if (!side) return undefined;
    this.state.shift(this.actor, side);
    return { verb: 'go', target: null };
  }

  private isBeside(cell: Point): boolean {
    return directionTo(this.actor.at, cell) !== undefined;
  }

  private freeSides(cell: Point): Point[] {
    const { state } = this;
    const room = state.roomAt(this.actor.at);
    return neighbours(cell).filter((side) => state.isEmpty(side) && state.roomAt(side) === room);
  }
}
