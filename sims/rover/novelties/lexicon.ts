/** How the studio makes novelties for the rover world. */
import { COLOURS, MISTAKEN_THINGS, TURNED_VIEW } from '../../../engine/studio/generator/edits.ts';
import { field, type Draw, type Lexicon } from '../../../engine/studio/lexicon.ts';
import type { RoverRules } from '../rulebook.ts';

type Drawing = Draw<RoverRules>;

const share = (draw: Drawing): number => draw.pick([0.05, 0.1, 0.2, 0.3]);

export const LEXICON: Lexicon<RoverRules> = {
  names: ({ kinds }) => {
    const having = (test: (kind: RoverRules['kinds'][string]) => boolean): string[] =>
      Object.entries(kinds).flatMap(([name, it]) => (test(it) ? name : []));
    return {
      thing: Object.keys(kinds),
      zone: having(({ radius }) => radius > 0),
      loose: having(({ role }) =>
        ['target', 'sample', 'depot', 'hazard', 'reserve'].includes(role),
      ),
    };
  },
  fields: [
    field('rover.speed', 'actions'),
    field('rover.turn', 'actions'),
    field('rover.veer', 'actions', {
      range: [-20, 20],
    }),
    field('rover.burn', 'attributes'),
    field('rover.turnBurn', 'attributes', {
      range: [0.005, 0.04],
    }),
    field('rover.refuel', 'interactions'),
    field('slope', 'environments', { range: [-0.1, 0.1] }),
    field('kinds.{zone}.radiation', 'attributes', { range: [1, 10] }),
    field('kinds.{zone}.radius', 'relations', { range: [1, 6] }),
    field('kinds.{loose}.drift', 'agents', { range: [-0.05, 0.05] }),
    field('mission.sample', 'goals'),
    field('mission.time', 'goals'),
    field('mission.doseLimit', 'goals'),
    field('mission.speedLimit', 'goals'),
    field('layout.scattered.{loose}', 'objects'),
    field('layout.start.fuel', 'attributes'),
    field('layout.start.sensors', 'goals'),
    field('senses.noise', 'representations', { range: [0.02, 0.2] }),
    ...MISTAKEN_THINGS,
    TURNED_VIEW,
  ],
  inventions: [
    (draw) => {
      const [name, role, count] = [
        draw.fresh(),
        draw.pick(['target', 'sample', 'depot', 'hazard', 'reserve']),
        draw.pick([1, 2]),
      ];
      const radius = ['hazard', 'reserve'].includes(role) ? draw.pick([1.5, 2, 3]) : 0;
      return {
        name,
        level: 'objects',
        rules: {
          kinds: { [name]: { role, radius, colour: draw.pick(COLOURS) } },
          layout: { scattered: { [name]: count } },
        },
      };
    },
  ],
  deeds: ['drive', 'deposit', 'collect', 'refuel'].map((verb) => () => ({ verb })),
  conditions: [
    (draw, kind = draw.name('loose')) => ({
      if: `(near ${kind})`,
      level: 'relations',
    }),
    (draw, fuel = draw.pick([0.3, 0.5, 0.7])) => ({
      if: `(> (fuel) ${fuel})`,
    }),
    (draw, x = draw.pick([-5, 0, 5])) => ({
      if: `(> (x) ${x})`,
      level: 'relations',
    }),
  ],
  effects: [
    (draw, lost = share(draw)) => ({
      do: `(decrease (fuel) ${lost})`,
    }),
    (draw, by = draw.pick([20, 45, 90])) => ({
      do: `(increase (heading) ${by})`,
    }),
    (draw, kind = draw.name('loose')) => ({ do: `(put ${kind})` }),
    (draw, role = draw.pick(['target', 'sample', 'depot'])) => ({
      pick: `(?it - ${role})`,
      do: '(remove ?it)',
    }),
  ],
  moments: [() => ({ on: 'done' })],
  essentials: [() => ({ verb: 'deposit' })],
  spares: [() => ({ verb: 'wait' })],
  misorders: [
    (draw, sign = draw.pick(['<', '>'])) => ({
      verb: 'deposit',
      if: `(exists (?other - target) (${sign} (priority ?other) (priority ?thing)))`,
    }),
  ],
  misplacements: [(draw) => ({ verb: 'deposit', if: `(${draw.pick(['<', '>'])} (heading) 0)` })],
  formulas: [
    (draw) => ({
      do: `(decrease (fuel) (* ${draw.pick([0.01, 0.02])} (abs (${draw.pick(['x', 'y'])}))))`,
    }),
  ],
  goals: [
    (draw) => ({ if: `(near ${draw.pick(['base', 'depot'])})` }),
    (draw) => ({ if: `(>= (fuel) ${draw.pick([0.6, 0.8])})` }),
  ],
  periods: [15, 80],
};
