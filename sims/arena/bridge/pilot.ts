/** Turns an errand into deeds: a route over the tiles, and a short search in the imagination for the next deed. */
import FlatQueue from 'flatqueue';
import { DEEDS, type Deed } from '../actions.ts';
import { tileOf } from '../floor.ts';
import { across, along, wayOf } from '../geometry.ts';
import type { ArenaState, Fighter, Thing } from '../state.ts';
import type { Imagination } from './imagination.ts';
import { Field } from './routes.ts';
import {
  drainIn,
  type Drain,
  hazardsIn,
  pricesIn,
  stancesFor,
  tilesNear,
  tollsIn,
  turnsBetween,
  type Prices,
  type Stance,
} from './terrain.ts';

/** With a `verb`, that is to be done while aiming at the target; without, the target is to be taken. */
export interface Errand {
  readonly target: Fighter | Thing;
  readonly verb?: Deed;
}

interface Node {
  readonly state: ArenaState;
  readonly cost: number;
  readonly first: Deed | undefined;
  readonly isDone: boolean;
}

const EXPANSIONS = 24;
/** How much more the way ahead counts than the way behind. */
const GREED = 1.25;
/** A search that runs out takes the node that is nearest to the goal, by this much more again. */
const RESOLVE = 4;
/** Enemies' lines of fire are heeded for so many ticks, after which they will have moved. */
const FORESIGHT = 2;
/** In ticks: a tile that the pilot lingers on gets dearer, which takes it out of dead ends. */
const TEDIUM = 0.4;
const DEATH = 1000;
const MANOEUVRES = DEEDS.filter((it) => it !== 'shoot');

export class Pilot {
  private readonly hazards: Float64Array;
  private readonly drain: Drain;
  private readonly lingered = new Map<number, number>();

  constructor(
    readonly imagination: Imagination,
    state: ArenaState,
  ) {
    this.hazards = hazardsIn(state, imagination);
    this.drain = drainIn(state, imagination);
  }

  /** To be called when it has got somewhere. */
  refresh(): void {
    this.lingered.clear();
  }

  fieldFor(state: ArenaState, { target, verb }: Errand): Field<Stance> {
    const { imagination } = this;
    const tolls = tollsIn(state, imagination, this.hazards, verb ? undefined : target.id);
    for (const [tile, ticks] of this.lingered)
      tolls[tile] = (tolls[tile] ?? 0) + TEDIUM * Math.max(0, ticks - 3);
    const stances = verb ? stancesFor(state, target, imagination, tolls) : [];
    const beside = tilesNear(target, 1).map((tile) => ({ tile, cost: 0, turns: 0 }));
    return new Field(imagination.floor, tolls, stances.length > 0 ? stances : beside, state.player);
  }

  /** Whether a shot would hit the target however it strays. */
  isAimedAt(state: ArenaState, target: Fighter | Thing): boolean {
    const { imagination } = this;
    const { player } = state;
    const { spread } = imagination.rules.player;
    const radius = 'radius' in target ? target.radius : imagination.rules.enemies.radius;
    return (
      Math.abs(across(player, wayOf(player.angle), target)) < radius &&
      [-spread, spread].every(
        (off) => imagination.trace(state, player, player.angle + off).hit?.id === target.id,
      )
    );
  }

  /** The state after a deed that does the errand, if there is one. A shot at an enemy has to harm it. */
  finish(state: ArenaState, { target, verb }: Errand): ArenaState | undefined {
    if (!verb || !this.isAimedAt(state, target)) return undefined;
    const after = this.imagination.after(state, verb);
    return 'kind' in target ||
      after.enemies.every(({ id, health }) => id !== target.id || health < target.health)
      ? after
      : undefined;
  }

  steer(start: ArenaState, errand: Errand): Deed {
    const { imagination } = this;
    const here = tileOf(start.player);
    this.lingered.set(here, (this.lingered.get(here) ?? 0) + 1);
    const [field, prices] = [this.fieldFor(start, errand), pricesIn(start)];
    const estimate = ({ player }: ArenaState): number => {
      const { cost, end } = field.from(player);
      if (!end) return DEATH;
      return (
        1 +
        (end.heading === undefined
          ? cost
          : cost - end.turns + turnsBetween(player.angle, end.heading, imagination))
      );
    };
    const open = new FlatQueue<Node>();
    const seen = new Set([this.keyOf(start)]);
    const greed = GREED * (1 + prices.health * this.drain.health + prices.ammo * this.drain.ammo);
    let best: { merit: number; first: Deed } = { merit: Infinity, first: 'nothing' };
    let node: Node = { state: start, cost: 0, first: undefined, isDone: false };
    for (let expanded = 0; expanded < EXPANSIONS && !node.isDone; expanded++) {
      const from = node;
      const add = (state: ArenaState, deed: Deed, isDone: boolean): void => {
        const cost = from.cost + this.priceOf(from.state, state, prices, state.tick - start.tick);
        const rest = isDone ? 0 : estimate(state);
        const next = { state, cost, first: from.first ?? deed, isDone };
        const merit = cost + RESOLVE * greed * rest;
        if (merit < best.merit) best = { merit, first: next.first };
        open.push(next, cost + greed * rest);
      };
      const finished = this.finish(from.state, errand);
      if (finished)
        add(
          { ...finished, player: { ...finished.player, ammo: from.state.player.ammo } },
          errand.verb ?? 'nothing',
          true,
        );
      for (const deed of MANOEUVRES) {
        const state = imagination.after(from.state, deed);
        const isTaken = !errand.verb && !state.things.some(({ id }) => id === errand.target.id);
        const key = this.keyOf(state);
        if (isTaken || !seen.has(key)) add(state, deed, isTaken);
        seen.add(key);
      }
      const next = open.pop();
      if (!next) break;
      node = next;
    }
    return node.isDone ? (node.first ?? best.first) : best.first;
  }

  private priceOf(
    before: ArenaState,
    { player, enemies }: ArenaState,
    prices: Prices,
    depth: number,
  ): number {
    const { player: own, enemies: theirs } = this.imagination.rules;
    if (player.health === 0) return DEATH;
    let harm = Math.max(0, before.player.health - player.health);
    if (depth <= FORESIGHT)
      for (const enemy of enemies) {
        const way = wayOf(enemy.angle);
        if (along(enemy, way, player) > 0 && Math.abs(across(enemy, way, player)) < own.radius)
          harm += (theirs.damage * Math.max(theirs.eagerness, theirs.habits.aim)) / depth;
      }
    return 1 + prices.health * harm + prices.ammo * Math.max(0, before.player.ammo - player.ammo);
  }

  private keyOf({ player: { x, y, angle }, tick }: ArenaState): number {
    const cell = (Math.round(x / 4) + 512) * 1024 + Math.round(y / 4) + 512;
    return (cell * 360 + angle) * 64 + (this.imagination.isTimed ? tick % 64 : 0);
  }
}
