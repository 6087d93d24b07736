/** What it costs to cross each tile, and from where a target can be hit. */
import { own } from '../../../engine/base/json.ts';
import { mean } from '../../../engine/metrics/statistics.ts';
import type { Deed } from '../actions.ts';
import { centreOf, SIDE, tileOf } from '../floor.ts';
import { across, beyond, distance, nearest, signed, wayOf, type Spot } from '../geometry.ts';
import { TILE } from '../rulebook.ts';
import { PLAYER, type ArenaState, type Fighter, type Thing } from '../state.ts';
import type { Imagination } from './imagination.ts';
import type { Terminus } from './routes.ts';

/** A tile from which a shot in this heading would hit. */
export interface Stance extends Terminus {
  readonly heading?: number;
  /** The part of its cost that is for turning. */
  readonly turns: number;
}

/** In ticks. */
export interface Prices {
  readonly health: number;
  readonly ammo: number;
}

/** What is lost in an ordinary tick. */
export type Drain = Readonly<Record<'health' | 'ammo', number>>;

/** A tile beside an obstacle may still be passable, so it is only dear. */
const CROWDED = 8;
const LANE = { shortest: 64, longest: 640, step: 24, halfWidth: 12 };
/** In ticks for each unit: far targets slip out of the line more often. */
const PRICE_OF_RANGE = 0.006;
/** In ticks, for a place from which the rules are believed to forbid a shot. */
const BARRED = 60;
const MOST_TURNS = 5;

/** Health is dearer the less there is. */
export function pricesIn({ player }: ArenaState): Prices {
  return { health: player.health > 60 ? 0.7 : player.health > 30 ? 1.5 : 4, ammo: 5 };
}

function harmOf({ kind }: Thing, { rules }: Imagination, prices: Prices): number {
  const { health = 0, ammo = 0 } = own(rules.things, kind) ?? {};
  return Math.max(0, -health * prices.health - ammo * prices.ammo);
}

/** For each tile, the health that a tick there costs beyond what it costs anywhere. */
export function hazardsIn(state: ArenaState, imagination: Imagination): Float64Array {
  const hazards = new Float64Array(SIDE * SIDE);
  if (!imagination.hasEvents) return hazards;
  const { tiles } = imagination.floor;
  const health = 100;
  for (const tile of tiles) {
    const there = { ...state, player: { ...state.player, ...centreOf(tile), health } };
    hazards[tile] = imagination.meanLoss(there, 'nothing', 'health');
  }
  const least = Math.min(...tiles.map((tile) => hazards[tile] ?? 0));
  for (const tile of tiles) hazards[tile] = (hazards[tile] ?? 0) - least;
  return hazards;
}

export function tollsIn(
  state: ArenaState,
  imagination: Imagination,
  hazards?: Float64Array,
  aim?: string,
): Float64Array {
  const { rules, floor } = imagination;
  const prices = pricesIn(state);
  const ticks = TILE / Math.max(1, rules.player.step);
  const tolls = new Float64Array(SIDE * SIDE).fill(ticks);
  if (hazards && imagination.hasEvents)
    for (const tile of floor.tiles)
      tolls[tile] = ticks * (1 + prices.health * (hazards[tile] ?? 0));
  for (const thing of state.things) {
    const isSolid =
      thing.role === 'obstacle' || (thing.role === 'post' && imagination.bars(state, thing));
    const toll = isSolid ? CROWDED * ticks : harmOf(thing, imagination, prices) / 2;
    if (toll === 0 || thing.id === aim) continue;
    const reach = Math.max(isSolid ? rules.berth : 0, thing.radius + rules.player.radius);
    for (const tile of tilesNear(thing, reach)) tolls[tile] = (tolls[tile] ?? 0) + toll;
  }
  return tolls;
}

export function tilesNear(spot: Spot, reach: number): number[] {
  const tiles = new Set([tileOf(spot)]);
  for (let y = spot.y - reach; y < spot.y + reach + TILE; y += TILE)
    for (let x = spot.x - reach; x < spot.x + reach + TILE; x += TILE)
      if (distance(centreOf(tileOf({ x, y })), spot) < reach) tiles.add(tileOf({ x, y }));
  return [...tiles];
}

/** The headings that the player can come to face, each with the turns that it takes. */
function headingsFrom(state: ArenaState, imagination: Imagination): Map<number, number> {
  const headings = new Map([[state.player.angle, 0]]);
  for (const verb of ['turn-left', 'turn-right'] as const) {
    let turned = state;
    for (let turns = 1; turns <= MOST_TURNS; turns++) {
      turned = imagination.after(turned, verb);
      headings.set(
        turned.player.angle,
        Math.min(turns, headings.get(turned.player.angle) ?? turns),
      );
    }
  }
  return headings;
}

/** Firing positions lie along lanes that run back from the target, one for each heading. */
export function stancesFor(
  state: ArenaState,
  target: Fighter | Thing,
  imagination: Imagination,
  tolls: Float64Array,
): Stance[] {
  const { rules, floor } = imagination;
  const step = Math.max(1, rules.player.step);
  const isOther = ({ id }: Fighter | Thing): boolean => id !== target.id;
  const empty = {
    ...state,
    enemies: state.enemies.filter(isOther),
    things: state.things.filter(isOther),
  };
  const stances: Stance[] = [];
  for (const [heading, turns] of headingsFrom(state, imagination)) {
    const back = wayOf(heading + 180);
    const range = Math.min(
      ...[-LANE.halfWidth, LANE.halfWidth].map((aside) => {
        const { x, y } = beyond(target, wayOf(heading + 90), aside);
        return imagination.trace(empty, { id: PLAYER, x, y, angle: heading + 180, health: 0 })
          .range;
      }),
    );
    const longest = Math.min(
      LANE.longest,
      range - rules.player.radius,
      sureRange(target, imagination),
    );
    for (
      let length = Math.min(LANE.shortest, longest);
      length <= longest && length > rules.berth;
      length += LANE.step
    ) {
      const tile = tileOf(beyond(target, back, length));
      if (!floor.isOpen(tile)) continue;
      const player = { ...state.player, ...centreOf(tile), angle: heading };
      const isBarred = imagination.forbids({ ...state, player }, 'shoot');
      const aside = Math.abs(across(target, back, centreOf(tile))) / step;
      const stay = (isBarred ? BARRED : 0) + 2 * ((tolls[tile] ?? 0) - TILE / step);
      stances.push({ tile, heading, turns, cost: turns + aside + stay + PRICE_OF_RANGE * length });
    }
  }
  return stances;
}

export function turnsBetween(from: number, to: number, { rules }: Imagination): number {
  return Math.min(MOST_TURNS, Math.abs(signed(to - from)) / Math.max(1, rules.player.turn));
}

/** Up to here, a shot that strays still has half of the target to hit. */
function sureRange(target: Fighter | Thing, { rules }: Imagination): number {
  const radius = 'radius' in target ? target.radius : rules.enemies.radius;
  return Math.max(
    LANE.shortest,
    (0.55 * radius) / Math.max(0.001, Math.abs(wayOf(rules.player.spread).y)),
  );
}

/** What a tick costs on average, imagined for a player who paces about in the open. */
export function drainIn(start: ArenaState, imagination: Imagination): Drain {
  if (!imagination.hasEvents) return { health: 0, ammo: 0 };
  const { floor } = imagination;
  const middle = nearest({ x: 0, y: 0 }, floor.tiles.map(centreOf)) ?? start.player;
  const player = { ...start.player, ...middle, health: 150, ammo: 150 };
  const pacing: Deed[] = [
    'forward',
    'left',
    'backward',
    'right',
    'forward',
    'backward',
    'turn-left',
  ];
  const meanOf = (what: keyof Drain): number =>
    Math.max(
      0,
      mean(
        pacing.map((verb) => imagination.meanLoss({ ...start, player, things: [] }, verb, what)),
      ) ?? 0,
    );
  return { health: meanOf('health'), ammo: meanOf('ammo') };
}
