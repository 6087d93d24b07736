/** Follows things from one observation to the next, and remembers those in other rooms. */
import { sortedEntries } from '../../../engine/base/json.ts';
import type { Point } from '../../../engine/rules/lens.ts';
import { axisDistance, nearest } from '../geometry.ts';
import type { CraftObservation, SeenActor, SeenThing } from '../observation.ts';
import { isSensedFrom, middleOf, roomAt, type Room } from '../rooms.ts';
import type { CraftRules } from '../rulebook.ts';
import { sortOf, type Sort } from '../queries.ts';
import { objectName } from './names.ts';

export interface Tracked {
  readonly name: string;
  readonly kind: string;
  readonly sort: Sort;
  /** Where it is thought to be. */
  readonly at: Point;
  /** As last observed. */
  readonly seen: SeenThing | SeenActor;
  /** While sight is noisy: the sum of its observed places, and their number. */
  readonly sightings?: readonly [x: number, y: number, count: number];
}

export interface Tracking {
  readonly things: readonly Tracked[];
  readonly appeared: readonly Tracked[];
  readonly vanished: readonly Tracked[];
  /** Every name given so far. A new thing in an old one's place must not inherit its past. */
  readonly names: ReadonlySet<string>;
  /** Whether things that should stand still are seen in different places each time. */
  readonly isNoisy: boolean;
}

type Sighting = Pick<Tracked, 'seen' | 'sort'>;

/** Under noise, a thing is seen at most this far from where it is thought to be. */
const MOST_BLUR = 3;
/** The weight of a place that is known, in sightings. */
const CERTAIN = 1000;
/** So many things slipping at once cannot be a coincidence of their coming and going. */
const SLIPS_THAT_SHOW_NOISE = 3;

/** `placedAt` is where the player has just put something, which is known better than it is seen. */
export function track(
  observation: CraftObservation,
  earlier?: Tracking,
  placedAt?: Point,
): Tracking {
  const { rooms, player } = observation;
  const room = roomAt(player.at, rooms);
  const isInView = ({ at }: Tracked): boolean =>
    rooms.length === 1 || isSensedFrom(room, at, rooms);
  const cellOf = ({ at }: SeenThing): number => at[1] * observation.size[0] + at[0];
  const things: Tracked[] = [];
  const byCell = new Map<number, Tracked>();
  let lost: Tracked[] = [];
  for (const thing of earlier?.things ?? []) {
    if (!isInView(thing)) things.push(thing);
    else if (earlier?.isNoisy || byCell.has(cellOf(thing.seen))) lost.push(thing);
    else byCell.set(cellOf(thing.seen), thing);
  }

  let found: Sighting[] = [];
  const lists = { block: observation.blocks, loose: observation.items, actor: observation.actors };
  for (const sort of ['block', 'loose', 'actor'] as const) {
    for (const seen of lists[sort]) {
      const old = byCell.get(cellOf(seen));
      if (old?.kind !== seen.kind || old.sort !== sort) {
        found.push({ seen, sort });
        continue;
      }
      byCell.delete(cellOf(seen));
      things.push(sort === 'actor' ? { ...old, seen } : old);
    }
  }
  lost.push(...byCell.values());

  const sameAs = ({ seen, sort }: Sighting): Tracked | undefined => {
    const isCandidate = (it: Tracked): boolean =>
      it.kind === seen.kind &&
      it.sort === sort &&
      (sort === 'actor' || axisDistance(it.at, seen.at) <= MOST_BLUR);
    return nearest(lost.filter(isCandidate), seen.at, ({ at }) => at);
  };
  const isNoisy =
    !!earlier?.isNoisy ||
    found.filter((it) => it.sort === 'block' && sameAs(it)).length >= SLIPS_THAT_SHOW_NOISE;
  found = found.filter((sighting) => {
    const old = (isNoisy || sighting.sort === 'actor') && sameAs(sighting);
    if (!old) return true;
    lost = lost.filter((it) => it !== old);
    things.push(
      isNoisy
        ? averaged(old, sighting.seen)
        : { ...old, at: sighting.seen.at, seen: sighting.seen },
    );
    return false;
  });

  if (earlier && found.length === 0)
    return { things, appeared: [], vanished: lost, names: earlier.names, isNoisy };
  const names = new Set(earlier?.names);
  const appeared = found.map(({ seen, sort }) => {
    let name = objectName(seen.kind, seen.at);
    for (let twin = 2; names.has(name); twin++) name = objectName(seen.kind, seen.at, twin);
    names.add(name);
    const thing: Tracked = { name, kind: seen.kind, sort, at: seen.at, seen };
    if (!isNoisy) return thing;
    const isPlaced = placedAt && sort === 'block' && axisDistance(placedAt, seen.at) <= MOST_BLUR;
    return isPlaced
      ? {
          ...thing,
          at: placedAt,
          sightings: [placedAt[0] * CERTAIN, placedAt[1] * CERTAIN, CERTAIN] as const,
        }
      : { ...thing, sightings: [...seen.at, 1] as const };
  });
  return { things: [...things, ...appeared], appeared, vanished: lost, names, isNoisy };
}

function averaged(old: Tracked, seen: SeenThing): Tracked {
  const hasMoved = axisDistance(old.at, seen.at) > MOST_BLUR;
  const [x, y, count] = hasMoved ? [0, 0, 0] : (old.sightings ?? [...old.at, 1]);
  const sightings = [x + seen.at[0], y + seen.at[1], count + 1] as const;
  return {
    ...old,
    seen,
    sightings,
    at: [Math.round(sightings[0] / sightings[2]), Math.round(sightings[1] / sightings[2])],
  };
}

/** What the rules say is in the side rooms and has not been found, put in the first one not yet seen. */
export function presumed(
  rules: CraftRules,
  unseen: Room | undefined,
  found: ReadonlySet<string>,
): Tracked[] {
  if (!unseen) return [];
  const [x, y] = middleOf(unseen);
  return sortedEntries(rules.layout)
    .filter(([kind, { room, count }]) => room === 'side' && count > 0 && !found.has(kind))
    .map(([kind], index) => {
      const at = [x - 2 + 2 * (index % 3), y - 2 + 2 * (Math.floor(index / 3) % 3)] as const;
      return {
        name: objectName(kind, at),
        kind,
        sort: sortOf(rules, kind),
        at,
        seen: { kind, at },
      };
    });
}
