/** How the studio makes novelties for the rover world. */
import { oneOf, spoken } from '../../../engine/base/text.ts';
import { COLOURS, MISTAKEN_THINGS, TURNED_VIEW } from '../../../engine/studio/generator/edits.ts';
import { field, type Draw, type Lexicon } from '../../../engine/studio/lexicon.ts';
import type { RoverRules } from '../rulebook.ts';

type Drawing = Draw<RoverRules>;

const DEEDS = {
  drive: 'driving',
  deposit: 'placing a sensor',
  collect: 'collecting a sample',
  refuel: 'refuelling',
};
const vector = ([x, y]: readonly number[]): string => `${x} east and ${y} north`;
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
    field('rover.speed', 'actions', (it) => `the top speed is ${it}`),
    field('rover.turn', 'actions', (it) => `the sharpest turn, in degrees, is ${it}`),
    field('rover.veer', 'actions', (it) => `the veer to the left, in degrees a metre, is ${it}`, {
      range: [-20, 20],
    }),
    field('rover.burn', 'attributes', (it) => `the fuel burnt in a step is ${it}`),
    field('rover.turnBurn', 'attributes', (it) => `the fuel burnt in a sharp turn is ${it}`, {
      range: [0.005, 0.04],
    }),
    field('rover.refuel', 'interactions', (it) => `the fuel that a depot gives in a step is ${it}`),
    field<number[]>(
      'slope',
      'environments',
      (it) => `the rover slides ${vector(it)} as it drives`,
      { range: [-0.1, 0.1] },
    ),
    field(
      'kinds.{zone}.radiation',
      'attributes',
      (it, kind = '') => `the radiation of ${oneOf(kind)} is ${it}`,
      { range: [1, 10] },
    ),
    field(
      'kinds.{zone}.radius',
      'relations',
      (it, kind = '') => `the radius of ${oneOf(kind)} is ${it}`,
      { range: [1, 6] },
    ),
    field<number[]>(
      'kinds.{loose}.drift',
      'agents',
      (it, kind = '') => `each ${spoken(kind)} moves ${vector(it)} in a step`,
      { range: [-0.05, 0.05] },
    ),
    field('mission.sample', 'goals', (it) => `a sample is worth ${it}`),
    field('mission.time', 'goals', (it) => `a step costs ${it}`),
    field(
      'mission.doseLimit',
      'goals',
      (it) => `the most radiation that the rover survives is ${it}`,
    ),
    field('mission.speedLimit', 'goals', (it) => `the speed limit near the base is ${it}`),
    field(
      'layout.scattered.{loose}',
      'objects',
      (it, kind = '') => `the number of ${spoken(kind)}s is ${it}`,
    ),
    field('layout.start.fuel', 'attributes', (it) => `the share of a tank at the start is ${it}`),
    field('layout.start.sensors', 'goals', (it) => `the number of sensors to place is ${it}`),
    field(
      'senses.noise',
      'representations',
      (it) => `the most by which things seem out of place is ${it}`,
      { range: [0.02, 0.2] },
    ),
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
        title: `${count === 1 ? 'One' : 'Two'} of a new kind of ${role}, the ${name}, ${count === 1 ? 'lies' : 'lie'} about`,
        level: 'objects',
        rules: {
          kinds: { [name]: { role, radius, colour: draw.pick(COLOURS) } },
          layout: { scattered: { [name]: count } },
        },
      };
    },
  ],
  deeds: Object.entries(DEEDS).map(([verb, text]) => () => ({ verb, text })),
  conditions: [
    (draw, kind = draw.name('loose')) => ({
      if: `(near ${kind})`,
      text: `${oneOf(kind)} is near`,
      level: 'relations',
    }),
    (draw, fuel = draw.pick([0.3, 0.5, 0.7])) => ({
      if: `(> (fuel) ${fuel})`,
      text: `the tank is over ${100 * fuel}% full`,
    }),
    (draw, x = draw.pick([-5, 0, 5])) => ({
      if: `(> (x) ${x})`,
      text: `the rover is east of ${x}`,
      level: 'relations',
    }),
  ],
  effects: [
    (draw, lost = share(draw)) => ({
      do: `(decrease (fuel) ${lost})`,
      text: `${100 * lost}% of a tank is lost`,
    }),
    (draw, by = draw.pick([20, 45, 90])) => ({
      do: `(increase (heading) ${by})`,
      text: `the rover is spun by ${by}°`,
    }),
    (draw, kind = draw.name('loose')) => ({ do: `(put ${kind})`, text: `${oneOf(kind)} turns up` }),
    (draw, role = draw.pick(['target', 'sample', 'depot'])) => ({
      pick: `(?it - ${role})`,
      do: '(remove ?it)',
      text: `${oneOf(role)} vanishes`,
    }),
  ],
  moments: [() => ({ on: 'done', text: 'a task is done' })],
  periods: [15, 80],
};
