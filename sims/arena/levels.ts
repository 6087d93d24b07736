import { own, sortedEntries } from '../../engine/base/json.ts';
import { Random } from '../../engine/base/random.ts';
import { centreOf, type Floor } from './floor.ts';
import { distance, type Spot } from './geometry.ts';
import { TILE, type ArenaRules, type Range, type ThingRules } from './rulebook.ts';
import { PLAYER, type ArenaState, type Enemy, type Thing } from './state.ts';

/** After so many draws, a crowded map settles for any spot that the body fits in. */
const TRIES = 200;
const OBSTACLES_APART = 200;

/** Uniform over the floor, among the spots that are `apt`. */
export function spotOn(
  floor: Floor,
  radius: number,
  dice: Random,
  isApt: (spot: Spot) => boolean,
): Spot {
  for (let tries = 0; ; tries++) {
    const { x, y } = centreOf(dice.pick(floor.tiles));
    const off = (): number => dice.between(-TILE / 2, TILE / 2 - 1);
    const spot = { x: x + off(), y: y + off() };
    if (floor.fits(spot.x, spot.y, radius) && (tries >= TRIES || isApt(spot))) return spot;
  }
}

/** Each kind of thing has its own stream, so that more of one pickup leaves all else where it was. */
export function startOf(rules: ArenaRules, floor: Floor, seed: number): ArenaState {
  const { layout } = rules;
  const dice = new Random(seed, 'fighters');
  const taken: Spot[] = sortedEntries(layout.doorways).map(([, [x, y]]) => ({
    x: x * TILE,
    y: y * TILE,
  }));
  const isRoomy = (spot: Spot): boolean => taken.every((it) => distance(it, spot) >= layout.room);
  const stance = (radius: number): Spot & { angle: number } => {
    const spot = spotOn(floor, radius, dice, isRoomy);
    taken.push(spot);
    return { ...spot, angle: 45 * dice.between(0, 7) };
  };
  const player = {
    id: PLAYER,
    ...stance(rules.player.radius),
    health: layout.health,
    ammo: layout.ammo,
  };
  const enemies = Array.from({ length: drawn(layout.enemies, dice) }, (_, index): Enemy => ({
    id: `e${index + 1}`,
    ...stance(rules.enemies.radius),
    health: drawn(layout.enemyHealth, dice),
    did: 'nothing',
  }));

  const things: Thing[] = [];
  for (const [kind, range] of sortedEntries(layout.things)) {
    const { role, radius, armour } = own(rules.things, kind) as ThingRules;
    const stream = new Random(seed, 'things', kind);
    const count = drawn(range, stream);
    const isApart = (spot: Spot): boolean =>
      role === 'pickup' ||
      things.every((it) => it.role === 'pickup' || distance(it, spot) >= OBSTACLES_APART);
    for (let index = 0; index < count; index++)
      things.push({
        id: `t${things.length + 1}`,
        kind,
        role,
        ...spotOn(floor, radius, stream, (spot) => isRoomy(spot) && isApart(spot)),
        radius,
        armour: Math.round(
          armour.least + ((armour.most - armour.least) * index) / Math.max(1, count - 1),
        ),
      });
  }
  return { tick: 0, kills: 0, player, enemies, things, shots: [] };
}

function drawn({ least, most }: Range, dice: Random): number {
  return dice.between(least, most);
}
