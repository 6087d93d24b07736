/** Whole shots, as pure functions of a rulebook and a field. The game and the agents both use them. */
import type { Shot } from '../actions.ts';
import { circle } from '../outlines.ts';
import type { BirdsRules } from '../rulebook.ts';
import { targetsIn, type Field } from '../state.ts';
import { Airspace, launchOf, tapTick, TICK } from './flight.ts';
import { firstBirdId, Simulation, type SimulationOptions } from './simulation.ts';
import { canStir, zonesOf } from './zones.ts';

/** planck takes over once the bird is this near to something. */
const HANDOVER_MARGIN = 0.05;
/** How long the dust may settle after the last target has gone. */
const VICTORY_TICKS = 100;
const SETTLING_TICKS = 250;

export interface ShotOptions extends SimulationOptions {
  /** Called after each tick. True ends the shot there, which only an imagined one may. */
  readonly watch?: (simulation: Simulation) => boolean;
  /** That of the same rules and field, to spare making it again. */
  readonly airspace?: Airspace;
}

export interface Aftermath {
  readonly field: Field;
  readonly points: number;
  readonly effort: number;
}

/** Shoots the field's next bird and waits until all is still. */
export function playShot(
  rules: BirdsRules,
  field: Field,
  shot: Shot,
  options: ShotOptions = {},
): Aftermath {
  const { film, watch, airspace = new Airspace(rules, field) } = options;
  const [tap, limit] = [tapTick(shot), Math.round(rules.limits.shotSeconds / TICK)];
  const isLively =
    options.isStirred ||
    zonesOf(rules, field.things).some((zone) => canStir(rules, zone, field.things));
  const { path, end } = airspace.fly(
    launchOf(rules, field.sling, shot),
    isLively ? 0 : Math.min(tap, limit),
    HANDOVER_MARGIN,
  );
  if (film) {
    const [x, y] = path[0] ?? field.sling;
    const bird = {
      id: firstBirdId(field),
      kind: field.birds[0] ?? '',
      outline: circle(airspace.bird.radius),
      x,
      y,
      angle: 0,
      wear: 0,
    };
    for (const [tick, place] of path.entries()) film.record(bird, tick, [...place, 0], true);
    film.ticks = path.length - 1;
  }

  const simulation = new Simulation(rules, field, options);
  simulation.launch(end, path.length - 1);
  const hadTargets = targetsIn(rules, field).length > 0;
  for (let last = limit; simulation.tick < last && !simulation.isAtRest;) {
    if (simulation.tick === tap) simulation.tap();
    simulation.step();
    if (watch?.(simulation)) break;
    if (hadTargets && !simulation.movers.some(({ traits }) => traits.isTarget))
      last = Math.min(last, simulation.tick + VICTORY_TICKS);
  }
  const { points, effort } = simulation;
  const things = simulation
    .things()
    .map((it) => (it.isShielded ? { ...it, isShielded: false } : it));
  return {
    field: { ...field, things, birds: field.birds.slice(1), birdsSpent: field.birdsSpent + 1 },
    points,
    effort,
  };
}

/** Lets a field come to rest, with no harm done. */
export function settled(rules: BirdsRules, field: Field, ticks = SETTLING_TICKS): Aftermath {
  const simulation = new Simulation(rules, field, { isHarmless: true, isStirred: true });
  while (simulation.tick < ticks && !simulation.isAtRest) simulation.step();
  return { field: { ...field, things: simulation.things() }, points: 0, effort: simulation.effort };
}
