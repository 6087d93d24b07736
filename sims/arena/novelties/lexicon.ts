/** How the studio makes novelties for the arena. */
import { COLOURS, MISTAKEN_THINGS } from '../../../engine/studio/generator/edits.ts';
import { field, type Draw, type Lexicon, type Phrase } from '../../../engine/studio/lexicon.ts';
import { count } from '../presets.ts';
import type { ArenaRules } from '../rulebook.ts';

type Drawing = Draw<ArenaRules>;

const PUSHES = [
  ['east', 'increase (x)'],
  ['west', 'decrease (x)'],
  ['south', 'increase (y)'],
  ['north', 'decrease (y)'],
] as const;

function below(quantity: string, limits: readonly number[]) {
  return (draw: Drawing, limit = draw.pick(limits)): Phrase => ({
    if: `(< (${quantity}) ${limit})`,
    level: 'relations',
  });
}

function changing(quantity: 'health' | 'ammo', amounts: readonly number[]) {
  return (draw: Drawing, amount = draw.pick(amounts)): Phrase => ({
    do: `(${amount < 0 ? 'decrease' : 'increase'} (${quantity}) ${Math.abs(amount)})`,
  });
}

export const LEXICON: Lexicon<ArenaRules> = {
  names: ({ things }) => ({
    thing: Object.keys(things),
    pickup: Object.keys(things).filter((kind) => things[kind]?.role === 'pickup'),
  }),
  fields: [
    field('player.step', 'actions'),
    field('player.turn', 'actions', { range: [15, 90] }),
    field('player.damage', 'attributes'),
    field('player.spread', 'actions', {
      range: [2, 8],
    }),
    field('enemies.step', 'agents'),
    field('enemies.radius', 'attributes'),
    field('enemies.damage', 'agents', {
      range: [8, 40],
    }),
    field('enemies.habits.*', 'agents', { range: [0.3, 0.9] }),
    field('things.{pickup}.health', 'attributes', { range: [-50, 50] }),
    field('things.{pickup}.ammo', 'attributes', { range: [-5, 15] }),
    field('things.{thing}.radius', 'attributes'),
    field('limits.ticks', 'goals', { range: [60, 200] }),
    field('layout.health', 'attributes'),
    field('layout.ammo', 'attributes'),
    field('layout.enemies.most', 'agents'),
    field('layout.things.{thing}.most', 'objects', { range: [8, 30] }),
    ...MISTAKEN_THINGS,
  ],
  inventions: [
    (draw) => {
      const [name, role] = [
        draw.fresh(),
        draw.pick(['pickup', 'pickup', 'obstacle', 'post'] as const),
      ];
      return {
        name,
        level: role === 'post' ? 'goals' : 'objects',
        rules: {
          things: { [name]: { role, colour: draw.pick(COLOURS) } },
          layout: { things: { [name]: count(draw.dice.between(2, role === 'pickup' ? 12 : 4)) } },
        },
      };
    },
  ],
  deeds: [
    () => ({ verb: 'shoot' }),
    (draw, verb = draw.pick(['forward', 'backward', 'left', 'right'])) => ({
      verb,
    }),
    (draw, side = draw.pick(['left', 'right'])) => ({
      verb: `turn-${side}`,
    }),
  ],
  conditions: [
    below('clearance', [40, 60, 100]),
    below('nearest', [100, 200, 300]),
    below('x', [-150, 0, 150]),
    below('y', [-150, 0, 150]),
    () => ({ if: '(< (health) 100)' }),
    () => ({ if: '(> (kills) 0)', level: 'events' }),
  ],
  effects: [
    changing('health', [-10, -5, -2, -1, 2]),
    changing('ammo', [-2, -1, 1]),
    (draw, angle = draw.pick([15, 30, 45, 90, 180])) => ({
      do: `(increase (angle) ${angle})`,
    }),
    (draw) => {
      const [[, change], length] = [draw.pick(PUSHES), draw.pick([8, 16, 32])];
      return { do: `(${change} ${length})` };
    },
    () => ({ pick: '?other - enemy', do: '(send-away ?other)' }),
  ],
  moments: [
    () => ({ on: 'moved' }),
    () => ({ on: 'turned' }),
    () => ({ on: 'hit' }),
    () => ({ on: 'hurt' }),
    () => ({ on: 'killed' }),
  ],
  essentials: [() => ({ verb: 'shoot' })],
  spares: [() => ({ verb: 'nothing' }), () => ({ verb: 'backward' })],
  misorders: [
    (draw, sign = draw.pick(['<', '>'])) => ({
      verb: 'shoot',
      if: `(exists (?other - enemy) (${sign} (away ?other) (away ?enemy)))`,
    }),
  ],
  misplacements: [
    (draw) => ({ verb: 'shoot', if: `(> (away ?enemy) ${draw.pick([120, 200])})` }),
    (draw) => ({ verb: 'shoot', if: `(lies ?enemy ${draw.pick(PUSHES)[0]})` }),
  ],
  formulas: [
    (draw) => ({ do: `(decrease (health) (floor (/ (away ?enemy) ${draw.pick([40, 80])})))` }),
  ],
  goals: [
    (draw) => ({ if: `(< (+ (abs (x)) (abs (y))) ${draw.pick([60, 100])})` }),
    (draw) => ({ if: `(>= (kills) ${draw.pick([1, 2])})` }),
  ],
  periods: [2, 40],
  transformations: [
    {
      id: 'add-wind',
      weight: 0.5,
      draft(draw) {
        const [[way, change], length] = [draw.pick(PUSHES), draw.pick([4, 8, 12])];
        return {
          level: 'environments',
          rules: { events: { [`wind-${way}`]: { every: 1, do: `(${change} ${length})` } } },
        };
      },
    },
  ],
};
