import { spoken } from '../../../engine/base/text.ts';
import type { Point } from '../../../engine/rules/lens.ts';
import type { Spot } from '../geometry.ts';
import type { Fighter, Thing } from '../state.ts';

export const pointOf = ({ x, y }: Spot): Point => [x, y];

export const placeInWords = ({ x, y }: Spot): string => `(${Math.round(x)}, ${Math.round(y)})`;

/** "enemy 2", "the medkit at (40, -200)" */
export function nameOf(it: Fighter | Thing): string {
  return 'kind' in it ? `the ${spoken(it.kind)} at ${placeInWords(it)}` : `enemy ${it.id.slice(1)}`;
}
