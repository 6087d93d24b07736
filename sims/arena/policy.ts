/** How enemies choose what to do. */
import { cos, DEGREE } from '../../engine/base/trig.ts';
import { DEEDS, MOVES, type Deed, type Move } from './actions.ts';
import type { Fight } from './fight.ts';
import { across, along, beyond, distance, nearest, rangeTo, wayOf, type Spot } from './geometry.ts';
import { HABITS, type Habit } from './rulebook.ts';
import type { Enemy, Player } from './state.ts';

/** The cosine of the widest angle at which an enemy faces the player. */
const FACING = cos(22.5 * DEGREE);
/** An enemy holds its fire while another is this near its line. */
const LINE_OF_FIRE = 30;
/** How far behind an obstacle an enemy hides. */
const COVER = 64;
const SHOOT = DEEDS.indexOf('shoot');

export function faces({ x, y, angle }: Enemy, player: Player): boolean {
  const way = wayOf(angle);
  const [dx, dy] = [player.x - x, player.y - y];
  return dx * way.x + dy * way.y >= FACING * Math.sqrt(dx * dx + dy * dy);
}

export function holdsFire({ x, y, angle }: Enemy, { state }: Fight): boolean {
  const way = wayOf(angle);
  for (const it of state.enemies)
    if (rangeTo(way, it.x - x, it.y - y, LINE_OF_FIRE) < Infinity) return true;
  return false;
}

/** The chance of each of the first seven `DEEDS`: an enemy never does nothing. */
export function oddsOf(enemy: Enemy, fight: Fight): number[] {
  const { eagerness, habits } = fight.rules.enemies;
  const eager = faces(enemy, fight.state.player) ? eagerness : 0;
  const even = (1 - eager) / (SHOOT + 1);
  const held = holdsFire(enemy, fight) ? eager + even : 0;
  const move = even + held / MOVES.length;
  let odds = [move, move, move, move, even, even, eager + even - held];
  if (habits.chase + habits.scatter + habits.hide + habits.aim === 0) return odds;
  for (const habit of HABITS) {
    const urge = habits[habit] > 0 ? urgeOf(habit, enemy, fight) : undefined;
    if (urge)
      odds = odds.map(
        (it, index) => (1 - habits[habit]) * it + (DEEDS[index] === urge ? habits[habit] : 0),
      );
  }
  return odds;
}

/** What a habit would have an enemy do now, if anything. */
export function urgeOf(habit: Habit, enemy: Enemy, { state, rules }: Fight): Deed | undefined {
  const { player, enemies, things } = state;
  switch (habit) {
    case 'chase':
      return moveTowards(enemy, player);
    case 'scatter': {
      const mean = (axis: 'x' | 'y'): number =>
        enemies.reduce((all, it) => all + it[axis], 0) / enemies.length;
      const away = { x: 2 * enemy.x - mean('x'), y: 2 * enemy.y - mean('y') };
      return enemies.length > 1 ? moveTowards(enemy, away) : undefined;
    }
    case 'hide': {
      const cover = nearest(
        enemy,
        things.filter(({ role }) => role === 'obstacle'),
      );
      if (!cover) return undefined;
      const length = Math.max(1, distance(player, cover));
      const way = { x: (cover.x - player.x) / length, y: (cover.y - player.y) / length };
      return moveTowards(enemy, beyond(cover, way, COVER));
    }
    case 'aim': {
      const aside = across(enemy, wayOf(enemy.angle), player);
      if (!faces(enemy, player)) return aside > 0 ? 'turn-left' : 'turn-right';
      return Math.abs(aside) < rules.player.radius ? 'shoot' : aside > 0 ? 'left' : 'right';
    }
  }
}

function moveTowards(enemy: Enemy, goal: Spot): Move {
  const way = wayOf(enemy.angle);
  const [ahead, aside] = [along(enemy, way, goal), across(enemy, way, goal)];
  if (Math.abs(ahead) >= Math.abs(aside)) return ahead >= 0 ? 'forward' : 'backward';
  return aside > 0 ? 'left' : 'right';
}
