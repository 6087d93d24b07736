import { describe, expect, test } from 'vitest';
import { rulebookOf } from '../../engine/rules/rulebook.ts';
import { Match } from '../../engine/world/match.ts';
import { noveltyIn } from '../testing/trials.ts';
import { Fight } from './fight.ts';
import { Floor } from './floor.ts';
import { distance } from './geometry.ts';
import { arena } from './index.ts';
import { oddsOf } from './policy.ts';

const rulebookWith = (patch = {}) => rulebookOf(arena, undefined, [noveltyIn(arena, patch)]);
const { rules } = rulebookOf(arena);
const floor = Floor.of(Object.values(rules.layout.rooms));

const enemy = (x, y, more) => ({
  id: `e${x}`,
  x,
  y,
  angle: 180,
  health: 15,
  did: 'nothing',
  ...more,
});
const thing = (kind, x, y) => ({ id: kind, kind, x, y, ...rules.things[kind], armour: 0 });

/** The player stands in the middle and faces east. Enemies do `deed`, and shots fly true. */
function fightWith({ player, enemies = [], things = [], deed = 'nothing' }) {
  const own = { id: 'player', x: 0, y: 0, angle: 0, health: 100, ammo: 20, ...player };
  const fate = { deedOf: () => deed, headingOf: ({ angle }) => angle };
  return new Fight(
    { tick: 0, kills: 0, player: own, enemies, things, shots: [] },
    rules,
    floor,
    fate,
  );
}

describe('a move', () => {
  test.each([
    ['forward', { x: 16, y: 0 }],
    ['left', { x: 0, y: -16 }],
    ['turn-right', { x: 0, y: 0, angle: 315 }],
  ])('%s', (deed, pose) => {
    const fight = fightWith({});
    expect(fight.tick(deed)).toBeUndefined();
    expect(fight.state.player).toMatchObject(pose);
  });

  test('slides along a wall, and fails head on', () => {
    const sliding = fightWith({ player: { x: 300, y: 200, angle: 45 } });
    sliding.tick('forward');
    expect(sliding.state.player).toMatchObject({ x: 300, y: 188.69 });
    expect(fightWith({ player: { x: 300, y: 200 } }).tick('forward')).toBe('blocked');
  });

  test('stops 40 short of an obstacle, and takes what it touches', () => {
    expect(fightWith({ things: [thing('pillar', 55, 0)] }).tick('forward')).toBe('blocked');
    const fight = fightWith({ things: ['medkit', 'trap', 'clip'].map((it) => thing(it, 50, 0)) });
    fight.tick('forward');
    expect(fight.state).toMatchObject({ player: { health: 85, ammo: 21 }, things: [] });
  });
});

test.each([
  ['passes a pickup', { things: [thing('medkit', 100, 0)] }, 10],
  ['is stopped by an obstacle', { things: [thing('pillar', 100, 0)] }, 15],
  ['is stopped by a wall', { player: { y: 100 }, enemies: [enemy(450, 100)] }, 15],
  ['goes through a doorway', { enemies: [enemy(450, 0)] }, 10],
  ['hits before the enemy moves', { deed: 'left' }, 10],
])('a shot %s', (_name, scene, health) => {
  const fight = fightWith({ enemies: [enemy(200, 19)], ...scene });
  fight.tick('shoot');
  expect([fight.state.enemies[0].health, fight.state.player.ammo]).toEqual([health, 19]);
});

test('an enemy is eager to shoot when it faces the player, unless another is in its line', () => {
  const shotsOf = (...enemies) => oddsOf(enemies[0], fightWith({ enemies })).at(-1);
  expect(shotsOf(enemy(200, 0, { angle: 90 }))).toBeCloseTo(1 / 7);
  expect(shotsOf(enemy(200, 0))).toBeCloseTo(0.5 + 0.5 / 7);
  expect(shotsOf(enemy(200, 0), enemy(100, 25))).toBe(0);
});

test('a level keeps its things away from the fighters', () => {
  for (let seed = 0; seed < 20; seed++) {
    const { player, enemies, things } = new Match(arena, rulebookWith(), seed).observe();
    const gaps = [player, ...enemies].flatMap((it) => things.map((other) => distance(it, other)));
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(100);
  }
});

test('time running out is a loss', () => {
  const match = new Match(arena, rulebookWith({ limits: { ticks: 2 } }), 1);
  while (!match.outcome) match.act({ verb: 'nothing' });
  expect([match.steps, match.outcome]).toEqual([2, { won: false, score: 0, truncated: true }]);
});

test('a turned view turns places and headings alike', () => {
  const [plain, turned] = [0, 1].map(
    (rotate) => new Match(arena, rulebookWith({ senses: { rotate } }), 1).observe().player,
  );
  expect(turned).toMatchObject({ x: -plain.y, y: plain.x, angle: (plain.angle + 270) % 360 });
});

test.each([
  [{ layout: { things: { bomb: { least: 1, most: 1 } } } }, 'layout.things.bomb: "things" has no'],
  [{ layout: { enemies: { least: 5 } } }, 'layout.enemies: least (5) is above most (4)'],
  [{ layout: { rooms: { middle: null } } }, 'layout.rooms: one room must be'],
  [{ events: { odd: { on: 'moved', forbid: true } } }, 'or one "on" a preventable event'],
])('%j is refused', (patch, message) => {
  expect(() => rulebookWith(patch)).toThrow(message);
});
