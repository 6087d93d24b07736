import type { Terrain } from '../../../engine/learning/terrain.ts';
import type { CornersAction } from '../actions.ts';
import { cellOf, DIRECTIONS, pointOf, SIZE, WAYS } from '../geometry.ts';
import type { CornersObservation } from '../observation.ts';

/** The learners know no more of the rulebook than the size of the grid. */
export const TERRAIN: Terrain<CornersObservation, CornersAction> = {
  states: SIZE * SIZE,
  actions: DIRECTIONS.map((direction, index) => ({
    action: { verb: 'move', direction },
    text: `go ${direction}`,
    way: WAYS[index] ?? [0, 0],
  })),
  indexOf: (action) => (action.verb === 'move' ? DIRECTIONS.indexOf(action.direction) : -1),
  stateOf: ({ at }) => cellOf(at),
  paymentIn: ({ reward, entered }) => ({ reward, source: entered && cellOf(entered) }),
  placeOf: pointOf,
  nameOf: (cell) => `(${pointOf(cell).join(', ')})`,
};
