/** Between the view as it is sensed, which may be turned, and the world the right way up. */
import type { Point } from '../../../engine/rules/lens.ts';
import type { BirdsObservation, Seen } from '../observation.ts';

/** Anticlockwise, which undoes as many clockwise quarter turns of the view. */
export function turned(point: Point, quarters: number): Point {
  let result = point;
  for (let turns = quarters & 3; turns > 0; turns--) result = [0 - result[1], result[0]];
  return result;
}

export function upright(observation: BirdsObservation, quarters: number): BirdsObservation {
  if (quarters === 0) return observation;
  const { sling, things, zones, shot } = observation;
  const back = (point: Point): Point => turned(point, quarters);
  const thing = (it: Seen): Seen => ({ ...it, outline: it.outline.map(back) });
  return {
    ...observation,
    sling: back(sling),
    things: things.map(thing),
    zones: zones.map(thing),
    shot: shot && {
      ...shot,
      tracks: shot.tracks.map((it) => ({
        ...it,
        path: it.path.map(([x, y, angle]) => [...back([x, y]), angle]),
      })),
      flashes: shot.flashes.map((it) => ({ ...it, at: back(it.at) })),
    },
  };
}
