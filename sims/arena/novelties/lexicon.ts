/** How the studio makes novelties for the arena. */
import { capitalise, oneOf, spoken } from '../../../engine/base/text.ts';
import { COLOURS, MISTAKEN_THINGS } from '../../../engine/studio/generator/edits.ts';
import { percent } from '../../../engine/studio/generator/new-rules.ts';
import { field, type Draw, type Lexicon, type Phrase } from '../../../engine/studio/lexicon.ts';
import { count } from '../presets.ts';
import type { ArenaRules, Habit } from '../rulebook.ts';

type Drawing = Draw<ArenaRules>;

const HABITS: Readonly<Record<Habit, string>> = {
  chase: 'head for the player',
  scatter: 'keep away from each other',
  hide: 'hide behind obstacles',
  aim: 'take aim',
};
const PUSHES = [
  ['east', 'increase (x)'],
  ['west', 'decrease (x)'],
  ['south', 'increase (y)'],
  ['north', 'decrease (y)'],
] as const;

const gives = (amount: number, what: string): string =>
  `${amount < 0 ? 'takes' : 'gives'} ${Math.abs(amount)} ${what}`;

function below(quantity: string, text: string, limits: readonly number[]) {
  return (draw: Drawing, limit = draw.pick(limits)): Phrase => ({
    if: `(< (${quantity}) ${limit})`,
    text: text.replace('#', String(limit)),
    level: 'relations',
  });
}

function changing(quantity: 'health' | 'ammo', amounts: readonly number[]) {
  return (draw: Drawing, amount = draw.pick(amounts)): Phrase => ({
    do: `(${amount < 0 ? 'decrease' : 'increase'} (${quantity}) ${Math.abs(amount)})`,
    text: `the player ${amount < 0 ? 'loses' : 'gains'} ${Math.abs(amount)} ${quantity}`,
  });
}

export const LEXICON: Lexicon<ArenaRules> = {
  names: ({ things }) => ({
    thing: Object.keys(things),
    pickup: Object.keys(things).filter((kind) => things[kind]?.role === 'pickup'),
  }),
  fields: [
    field('player.step', 'actions', (step) => `the player's step is ${step} long`),
    field('player.turn', 'actions', (turn) => `the player turns by ${turn}°`, { range: [15, 90] }),
    field('player.damage', 'attributes', (damage) => `the player's shots take ${damage} health`),
    field('player.spread', 'actions', (spread) => `the player's shots stray by up to ${spread}°`, {
      range: [2, 8],
    }),
    field('enemies.step', 'agents', (step) => `an enemy's step is ${step} long`),
    field('enemies.radius', 'attributes', (radius) => `an enemy's radius is ${radius}`),
    field('enemies.damage', 'agents', (damage) => `an enemy's shot takes ${damage} health`, {
      range: [8, 40],
    }),
    field(
      'enemies.habits.*',
      'agents',
      (share, habit) => `enemies ${HABITS[habit as Habit]} ${percent(share)} of the time`,
      { range: [0.3, 0.9] },
    ),
    field(
      'things.{pickup}.health',
      'attributes',
      (amount, kind = '') => `${oneOf(kind)} ${gives(amount, 'health')}`,
      { range: [-50, 50] },
    ),
    field(
      'things.{pickup}.ammo',
      'attributes',
      (amount, kind = '') => `${oneOf(kind)} ${gives(amount, 'ammo')}`,
      { range: [-5, 15] },
    ),
    field(
      'things.{thing}.radius',
      'attributes',
      (radius, kind = '') => `${oneOf(kind)} has a radius of ${radius}`,
    ),
    field('limits.ticks', 'goals', (ticks) => `a game lasts ${ticks} ticks`, { range: [60, 200] }),
    field('layout.health', 'attributes', (health) => `the player starts with ${health} health`),
    field('layout.ammo', 'attributes', (ammo) => `the player starts with ${ammo} ammo`),
    field('layout.enemies.most', 'agents', (most) => `there are up to ${most} enemies`),
    field(
      'layout.things.{thing}.most',
      'objects',
      (most, kind = '') => `the most that a map has of “${spoken(kind)}” is ${most}`,
      { range: [8, 30] },
    ),
    ...MISTAKEN_THINGS,
  ],
  inventions: [
    (draw) => {
      const [name, role] = [
        draw.fresh(),
        draw.pick(['pickup', 'pickup', 'obstacle', 'post'] as const),
      ];
      const text = { pickup: 'lie about', obstacle: 'stand in the way', post: 'must be captured' }[
        role
      ];
      return {
        name,
        title: capitalise(`things called “${name}” ${text}`),
        level: role === 'post' ? 'goals' : 'objects',
        rules: {
          things: { [name]: { role, colour: draw.pick(COLOURS) } },
          layout: { things: { [name]: count(draw.dice.between(2, role === 'pickup' ? 12 : 4)) } },
        },
      };
    },
  ],
  deeds: [
    () => ({ verb: 'shoot', text: 'shooting' }),
    (draw, verb = draw.pick(['forward', 'backward', 'left', 'right'])) => ({
      verb,
      text: `stepping ${verb}`,
    }),
    (draw, side = draw.pick(['left', 'right'])) => ({
      verb: `turn-${side}`,
      text: `turning ${side}`,
    }),
  ],
  conditions: [
    below('clearance', 'a wall or obstacle is within #', [40, 60, 100]),
    below('nearest', 'an enemy is within #', [100, 200, 300]),
    below('x', 'the player is west of x = #', [-150, 0, 150]),
    below('y', 'the player is north of y = #', [-150, 0, 150]),
    () => ({ if: '(< (health) 100)', text: 'the player is wounded' }),
    () => ({ if: '(> (kills) 0)', text: 'an enemy is out already', level: 'events' }),
  ],
  effects: [
    changing('health', [-10, -5, -2, -1, 2]),
    changing('ammo', [-2, -1, 1]),
    (draw, angle = draw.pick([15, 30, 45, 90, 180])) => ({
      do: `(increase (angle) ${angle})`,
      text: `the player swings ${angle}° to the left`,
    }),
    (draw) => {
      const [[way, change], length] = [draw.pick(PUSHES), draw.pick([8, 16, 32])];
      return { do: `(${change} ${length})`, text: `the player is pushed ${length} to the ${way}` };
    },
    () => ({ pick: '?other - enemy', do: '(send-away ?other)', text: 'an enemy jumps far away' }),
  ],
  moments: [
    () => ({ on: 'moved', text: 'the player moves' }),
    () => ({ on: 'turned', text: 'the player turns' }),
    () => ({ on: 'hit', text: 'an enemy is hit' }),
    () => ({ on: 'hurt', text: 'the player is hit' }),
    () => ({ on: 'killed', text: 'an enemy is put out' }),
  ],
  periods: [2, 40],
  transformations: [
    {
      id: 'add-wind',
      weight: 0.5,
      draft(draw) {
        const [[way, change], length] = [draw.pick(PUSHES), draw.pick([4, 8, 12])];
        return {
          title: `A wind pushes the player ${length} to the ${way} in every tick`,
          level: 'environments',
          rules: { events: { [`wind-${way}`]: { every: 1, do: `(${change} ${length})` } } },
        };
      },
    },
  ],
};
