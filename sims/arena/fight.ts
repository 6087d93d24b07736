/** What a tick does. The game runs it, and so does an agent's imagination. */
import { own } from '../../engine/base/json.ts';
import type { Herald } from '../../engine/world/world.ts';
import { MOVES, type Cause, type Deed, type Move } from './actions.ts';
import type { Floor } from './floor.ts';
import { beyond, distance, rangeTo, rounded, wayOf, wrapped, type Spot } from './geometry.ts';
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
  deedOf(enemy: Enemy, fight: Fight): Deed;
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
    state.enemies = state.enemies.map((it) => doing(it, fate.deedOf(it, this)));
    let cause = deed === 'shoot' ? this.playerShoots() : undefined;
    for (const enemy of state.enemies) if (enemy.did === 'shoot') this.enemyShoots(enemy);
    if (deed === 'turn-left' || deed === 'turn-right') {
      this.setPlayer({ angle: turned(state.player, deed, this.rules.player) });
      this.herald?.announce('turned');
    } else if (deed !== 'shoot' && deed !== 'nothing') cause = this.playerMoves(deed);
    for (const enemy of state.enemies) this.enemyMoves(enemy);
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
    let range = this.floor.range(shooter, way);
    let hit: Fighter | Thing | undefined;
    const meet = (it: Fighter | Thing, radius: number): void => {
      const to = it.id === shooter.id ? Infinity : rangeTo(shooter, way, it, radius);
      if (to >= range) return;
      range = to;
      hit = it;
    };
    meet(state.player, rules.player.radius);
    for (const it of state.enemies) meet(it, rules.enemies.radius);
    for (const it of state.things) if (it.role !== 'pickup') meet(it, it.radius);
    return { range, hit };
  }

  /** Whether a fighter could go from where it is to a spot. It may always back away. */
  admits(mover: Fighter, to: Spot): boolean {
    const { state, rules } = this;
    const { radius } = mover.id === PLAYER ? rules.player : rules.enemies;
    const bars = (it: Fighter | Thing, berth: number): boolean =>
      it.id !== mover.id && distance(it, to) < berth && distance(it, to) < distance(it, mover);
    if (!this.floor.fits(to, radius) && this.floor.fits(mover, radius)) return false;
    if (!this.floor.fits(to, 1) || bars(state.player, rules.berth)) return false;
    for (const it of state.enemies) if (bars(it, rules.berth)) return false;
    for (const it of state.things)
      if (it.role === 'obstacle' && bars(it, Math.max(rules.berth, it.radius + radius)))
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
      const gap = distance(thing, to);
      if (
        thing.role === 'obstacle' ||
        gap >= thing.radius + rules.player.radius ||
        gap > distance(thing, from)
      )
        continue;
      if (!this.allows('touched', thing.id, thing.kind)) return 'blocked';
      const { health = 0, ammo = 0 } = own(rules.things, thing.kind) ?? {};
      this.remove(thing.id);
      this.setPlayer({ health: state.player.health + health, ammo: state.player.ammo + ammo });
    }
    this.setPlayer(to);
    this.herald?.announce('moved');
    return undefined;
  }

  private enemyMoves(enemy: Enemy): void {
    const { id, did } = enemy;
    if (did === 'shoot' || did === 'nothing') return;
    const rules = this.rules.enemies;
    const change =
      did === 'turn-left' || did === 'turn-right'
        ? { angle: turned(enemy, did, rules) }
        : this.stride(enemy, did, rules);
    if (change) this.setEnemy(id, change);
  }

  /** A blocked move slides along y alone, or else along x alone. */
  private stride(mover: Fighter, move: Move, { step }: FighterRules): Spot | undefined {
    const way = wayOf(mover.angle + MOVES[move]);
    const [x, y] = [rounded(mover.x + way.x * step), rounded(mover.y + way.y * step)];
    if (this.admits(mover, { x, y })) return { x, y };
    if (x === mover.x || y === mover.y) return undefined;
    return [
      { x: mover.x, y },
      { x, y: mover.y },
    ].find((it) => this.admits(mover, it));
  }
}

function doing(enemy: Enemy, did: Deed): Enemy {
  const { id, x, y, angle, health } = enemy;
  return enemy.did === did ? enemy : { id, x, y, angle, health, did };
}

function turned(
  { angle }: Fighter,
  deed: 'turn-left' | 'turn-right',
  { turn }: FighterRules,
): number {
  return wrapped(deed === 'turn-left' ? angle + turn : angle - turn);
}

function within(value: number, most: number): number {
  return Math.max(0, Math.min(most, Math.round(value)));
}
