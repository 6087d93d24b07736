import { hypot } from '../base/trig.ts';
import type { Point } from '../rules/lens.ts';
import type { Order } from './grammar.ts';
import type { Parlance, Referent } from './parlance.ts';

const WAYS: Readonly<Record<string, Point>> = {
  north: [0, -1],
  south: [0, 1],
  east: [1, 0],
  west: [-1, 0],
};

/** The things that an order may mean, the likeliest first. "The north tree" is the northernmost, or else the nearest that lies to the north. */
export function referentsOf(
  { noun, which = 'nearest', place }: Order,
  { things, here }: Parlance,
): Referent[] {
  const away = ({ place: [x, y] }: Referent): number => hypot(x - here[0], y - here[1]);
  const all = things.filter(({ kind }) => kind === noun).sort((a, b) => away(a) - away(b));
  if (place) return all.filter((it) => it.place.join() === place.join());
  const way = WAYS[which];
  if (!way)
    return which === 'farthest' ? all.slice(-1) : all.slice(0, which === 'nearest' ? 2 : undefined);
  const along = ({ place: [x, y] }: Referent): number =>
    (x - here[0]) * way[0] + (y - here[1]) * way[1];
  const [utmost] = all.toSorted((a, b) => along(b) - along(a));
  return utmost ? [utmost, ...all.filter((it) => it !== utmost && along(it) > 0).slice(0, 1)] : [];
}
