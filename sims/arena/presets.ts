import type { JsonObject } from '../../engine/base/json.ts';
import type { World } from '../../engine/world/world.ts';

const room = (left: number, top: number, right: number, bottom: number): JsonObject => ({
  from: [left, top],
  to: [right, bottom],
});

export const count = (least: number, most = least): JsonObject => ({ least, most });

export const DEFAULT_RULES: JsonObject = {
  layout: {
    rooms: {
      middle: room(-10, -10, 10, 10),
      'east-west': room(-12, -2, 12, 2),
      'north-south': room(-2, -12, 2, 12),
      north: room(-10, -16, 10, -12),
      east: room(12, -10, 16, 10),
      south: room(-10, 12, 10, 16),
      west: room(-16, -10, -12, 10),
    },
    doorways: { north: [0, -11], east: [11, 0], south: [0, 11], west: [-11, 0] },
    room: 100,
    health: 100,
    ammo: 20,
    enemies: count(2, 4),
    enemyHealth: count(11, 20),
    things: { medkit: count(1, 4), clip: count(1, 4), trap: count(1, 4), pillar: count(1, 4) },
  },
  player: { radius: 16, step: 16, turn: 45, damage: 5, spread: 1 },
  enemies: { kind: 'drone', radius: 20, step: 16, turn: 45, damage: 5, spread: 1, eagerness: 0.5 },
  things: {
    medkit: { health: 10 },
    clip: { ammo: 1 },
    trap: { health: -25 },
    pillar: { role: 'obstacle', radius: 16 },
  },
  berth: 40,
  limits: { ticks: 2000 },
};

export const PRESETS: World['presets'] = {
  standard: { title: '2 to 4 enemies', rules: {} },
  'four-of-each': {
    title: '4 of everything',
    rules: {
      layout: { enemies: count(4), things: { medkit: count(4), clip: count(4), trap: count(4) } },
    },
  },
};
