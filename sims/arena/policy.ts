/** How enemies choose what to do. */
import { cos, DEGREE } from '../../engine/base/trig.ts';
import { DEEDS, type Deed, type Move } from './actions.ts';
import type { Fight } from './fight.ts';
import { across, along, beyond, distance, nearest, wayOf, type Spot } from './geometry.ts';
import { HABITS, type Habit } from './rulebook.ts';
import type { Enemy } from './state.ts';

/** The cosine of the widest angle at which an enemy faces the player. */
const FACING = cos(22.5 * DEGREE);
/** An enemy holds its fire while another is this near its line. */
const LINE_OF_FIRE = 30;
/** How far behind an obstacle an enemy hides. */
const COVER = 64;
const [MOVE_COUNT, SHOOT] = [4, DEEDS.indexOf('shoot')];

export function faces(enemy: Enemy, spot: Spot): boolean {
  return along(enemy, wayOf(enemy.angle), spot) >= FACING * distance(enemy, spot);
}

export function holdsFire(enemy: Enemy, { state }: Fight): boolean {
  const way = wayOf(enemy.angle);
  return state.enemies.some(
    (it) => along(enemy, way, it) > 0 && Math.abs(across(enemy, way, it)) <= LINE_OF_FIRE,
  );
}

/** The chance of each of the first seven `DEEDS`: an enemy never does nothing. */
export function oddsOf(enemy: Enemy, fight: Fight): number[] {
  const { eagerness, habits } = fight.rules.enemies;
  const eager = faces(enemy, fight.state.player) ? eagerness : 0;
  const even = (1 - eager) / (SHOOT + 1);
  const held = holdsFire(enemy, fight) ? eager + even : 0;
  const move = even + held / MOVE_COUNT;
  let odds = [move, move, move, move, even, even, eager + even - held];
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
