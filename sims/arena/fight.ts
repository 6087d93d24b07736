/** What a tick does. The game runs it, and so does an agent's imagination. */
import { own } from '../../engine/base/json.ts';
import { clamp } from '../../engine/base/numbers.ts';
import type { Herald } from '../../engine/world/world.ts';
import type { Cause, Deed, Move } from './actions.ts';
import type { Floor } from './floor.ts';
import { beyond, rangeTo, rounded, wayOf, wrapped, type Spot } from './geometry.ts';
import { MOST, type ArenaRules, type FighterRules } from './rulebook.ts';
import {
  PLAYER,
  type ArenaState,
  type Enemy,
  type Fighter,
  type Player,
  type Shot,
  type Thing,
} from './state.ts';

/** All that is left to chance. */
export interface Fate {
  /** Without it, enemies stand still. */
  deedOf?(enemy: Enemy, fight: Fight): Deed;
  /** Of a shot. */
  headingOf(shooter: Fighter, spread: number): number;
  /** Of an enemy that is sent far away. */
  landingOf(enemy: Enemy, fight: Fight): Spot;
}

/** How far an enemy that is sent away goes, at the least. */
export const FAR = 300;

const NO_SHOTS: readonly Shot[] = [];

export class Fight {
  herald: Herald | undefined;

  constructor(
    public state: ArenaState,
    public rules: ArenaRules,
    readonly floor: Floor,
    private readonly fate: Fate,
  ) {}

  /** Shots come before moves, and the player's before the enemies'. Returns the cause if the player's deed fails. */
  tick(deed: Deed): Cause | undefined {
    const { state, fate } = this;
    state.tick++;
    state.shots = NO_SHOTS;
    if (fate.deedOf) {
      const enemies: Enemy[] = [];
      for (const it of state.enemies) {
        const { id, x, y, angle, health } = it;
        enemies.push({ id, x, y, angle, health, did: fate.deedOf(it, this) });
      }
      state.enemies = enemies;
    }
    let cause = deed === 'shoot' ? this.playerShoots() : undefined;
    if (fate.deedOf)
      for (const enemy of state.enemies) if (enemy.did === 'shoot') this.enemyShoots(enemy);
    if (deed === 'turn-left' || deed === 'turn-right') {
      this.setPlayer({ angle: turned(state.player, deed, this.rules.player) });
      this.herald?.announce('turned');
    } else if (deed !== 'shoot' && deed !== 'nothing' && state.player.health > 0)
      cause = this.playerMoves(deed);
    if (fate.deedOf) for (const enemy of state.enemies) this.enemyMoves(enemy);
    return cause;
  }

  get isWon(): boolean {
    const { enemies, things } = this.state;
    return enemies.length === 0 && things.every(({ role }) => role !== 'post');
  }

  /** What a shot would meet first. */
  trace(shooter: Fighter, heading: number): { range: number; hit?: Fighter | Thing } {
    const { state, rules } = this;
    const way = wayOf(heading);
    const { x, y, id } = shooter;
    const { player } = state;
    let range = this.floor.range(shooter, way);
    let hit: Fighter | Thing | undefined;
    let to =
      id === PLAYER ? Infinity : rangeTo(way, player.x - x, player.y - y, rules.player.radius);
    if (to < range) [range, hit] = [to, player];
    for (const it of state.enemies)
      if (it.id !== id && (to = rangeTo(way, it.x - x, it.y - y, rules.enemies.radius)) < range)
        [range, hit] = [to, it];
    for (const it of state.things)
      if (it.role !== 'pickup' && (to = rangeTo(way, it.x - x, it.y - y, it.radius)) < range)
        [range, hit] = [to, it];
    return { range, hit };
  }

  /** Whether a fighter could go from where it is to a spot. It may always back away. */
  admits(mover: Fighter, x: number, y: number): boolean {
    const { state, rules, floor } = this;
    const { player } = state;
    const { radius } = mover.id === PLAYER ? rules.player : rules.enemies;
    if (!floor.fits(x, y, radius) && (floor.fits(mover.x, mover.y, radius) || !floor.fits(x, y, 1)))
      return false;
    const dx = x - mover.x;
    const dy = y - mover.y;
    if (closesIn(x - player.x, y - player.y, dx, dy, rules.berth)) return false;
    for (const it of state.enemies)
      if (closesIn(x - it.x, y - it.y, dx, dy, rules.berth)) return false;
    for (const it of state.things)
      if (
        it.role === 'obstacle' &&
        closesIn(x - it.x, y - it.y, dx, dy, Math.max(rules.berth, it.radius + radius))
      )
        return false;
    return true;
  }

  setPlayer(changes: Partial<Player>): void {
    const { player } = this.state;
    const {
      x = player.x,
      y = player.y,
      angle = player.angle,
      health = player.health,
      ammo = player.ammo,
    } = changes;
    this.state.player = {
      id: PLAYER,
      x,
      y,
      angle,
      health: within(health, MOST.health),
      ammo: within(ammo, MOST.ammo),
    };
  }

  /** One that is left with no health is out. */
  setEnemy(id: string, changes: Partial<Enemy>): void {
    const { state } = this;
    const index = state.enemies.findIndex((it) => it.id === id);
    const old = state.enemies[index];
    if (!old) return;
    const { x = old.x, y = old.y, angle = old.angle, health = old.health } = changes;
    const enemy = { id, x, y, angle, health: within(health, MOST.health), did: old.did };
    state.enemies =
      enemy.health > 0 ? state.enemies.with(index, enemy) : state.enemies.toSpliced(index, 1);
    if (enemy.health > 0) return;
    state.kills++;
    this.herald?.announce('killed');
  }

  enemy(id: string | undefined): Enemy | undefined {
    return this.state.enemies.find((it) => it.id === id);
  }

  thing(id: string | undefined): Thing | undefined {
    return this.state.things.find((it) => it.id === id);
  }

  remove(id: string): void {
    this.state.things = this.state.things.filter((it) => it.id !== id);
  }

  sendAway(enemy: Enemy): void {
    const { x, y } = this.fate.landingOf(enemy, this);
    this.setEnemy(enemy.id, { x, y });
  }

  private allows(event: string, ...args: string[]): boolean {
    return this.herald?.announce(event, ...args) ?? true;
  }

  private fire(shooter: Fighter, { spread }: FighterRules): Fighter | Thing | undefined {
    const heading = this.fate.headingOf(shooter, spread);
    const { range, hit } = this.trace(shooter, heading);
    const from = { x: shooter.x, y: shooter.y };
    const shot = {
      by: shooter.id,
      heading,
      from,
      to: beyond(from, wayOf(heading), range),
      hit: hit?.id ?? null,
    };
    this.state.shots = [...this.state.shots, shot];
    return hit;
  }

  private playerShoots(): Cause | undefined {
    const { state, rules } = this;
    if (state.player.ammo === 0) return 'no-ammo';
    this.setPlayer({ ammo: state.player.ammo - 1 });
    const hit = this.fire(state.player, rules.player);
    if (hit && 'kind' in hit) this.herald?.announce('struck', hit.id, hit.kind);
    else if (hit && this.allows('hit', hit.id))
      this.setEnemy(hit.id, { health: (this.enemy(hit.id)?.health ?? 0) - rules.player.damage });
    return undefined;
  }

  private enemyShoots(enemy: Enemy): void {
    const { state, rules } = this;
    if (this.fire(enemy, rules.enemies)?.id === PLAYER && this.allows('hurt', enemy.id))
      this.setPlayer({ health: state.player.health - rules.enemies.damage });
  }

  private playerMoves(move: Move): Cause | undefined {
    const { state, rules } = this;
    const from = state.player;
    const to = this.stride(from, move, rules.player);
    if (!to) return 'blocked';
    for (const thing of state.things) {
      const reach = thing.radius + rules.player.radius;
      if (
        thing.role === 'obstacle' ||
        !closesIn(to.x - thing.x, to.y - thing.y, to.x - from.x, to.y - from.y, reach)
      )
        continue;
      if (!this.allows('touched', thing.id, thing.kind)) return 'blocked';
      const { health = 0, ammo = 0 } = own(rules.things, thing.kind) ?? {};
      this.remove(thing.id);
      this.setPlayer({ health: state.player.health + health, ammo: state.player.ammo + ammo });
    }
    // A rule on the touch may have put the player elsewhere.
    if (state.player.x === from.x && state.player.y === from.y) this.setPlayer(to);
    this.herald?.announce('moved');
    return undefined;
  }

  /** Each enemy is this tick's own copy, and so may be changed in place. */
  private enemyMoves(enemy: { -readonly [Key in keyof Enemy]: Enemy[Key] }): void {
    const { did } = enemy;
    const rules = this.rules.enemies;
    if (did === 'turn-left' || did === 'turn-right') enemy.angle = turned(enemy, did, rules);
    else if (did !== 'shoot' && did !== 'nothing') {
      const { x, y } = this.stride(enemy, did, rules) ?? enemy;
      enemy.x = x;
      enemy.y = y;
    }
  }

  /** A blocked move slides along y alone, or else along x alone. */
  private stride(mover: Fighter, move: Move, { step }: FighterRules): Spot | undefined {
    const way = wayOf(mover.angle + directionOf(move));
    const x = rounded(mover.x + way.x * step);
    const y = rounded(mover.y + way.y * step);
    if (this.admits(mover, x, y)) return { x, y };
    if (x === mover.x || y === mover.y) return undefined;
    if (this.admits(mover, mover.x, y)) return { x: mover.x, y };
    return this.admits(mover, x, mover.y) ? { x, y: mover.y } : undefined;
  }
}

/** Whether a move by (dx, dy) that ends at (x, y) from some centre has come nearer to it, and within `berth`. */
function closesIn(x: number, y: number, dx: number, dy: number, berth: number): boolean {
  const square = x * x + y * y;
  return square < berth * berth && square < (x - dx) * (x - dx) + (y - dy) * (y - dy);
}

/** In degrees to the left of the facing. */
function directionOf(move: Move): number {
  return move === 'forward' ? 0 : move === 'left' ? 90 : move === 'backward' ? 180 : 270;
}

function turned(
  { angle }: Fighter,
  deed: 'turn-left' | 'turn-right',
  { turn }: FighterRules,
): number {
  return wrapped(deed === 'turn-left' ? angle + turn : angle - turn);
}

function within(value: number, most: number): number {
  return clamp(Math.round(value), 0, most);
}
