/** What the known rules do not account for, other than kinds of thing. */
import type { Oddity } from '../../../engine/agents/bridge.ts';
import { canonicalJson, own, sortedEntries } from '../../../engine/base/json.ts';
import type { Point } from '../../../engine/rules/lens.ts';
import type { CraftAction } from '../actions.ts';
import { axisDistance, neighbour, samePoint } from '../geometry.ts';
import { thingsIn, type CraftObservation } from '../observation.ts';
import { SPACING } from '../rulebook.ts';
import { amountOf, amountsInWords, spoken } from '../wording.ts';
import type { Knowledge } from './knowledge.ts';
import { lookOf } from '../queries.ts';

/** A game's first observation, against what the level generator makes under normal rules. */
export function oddStart({ normal }: Knowledge, observation: CraftObservation): Oddity[] {
  const { rooms, inventory } = observation;
  const things = thingsIn(observation);
  const oddities: Oddity[] = [];
  const note = (key: string, text: string, places: Oddity['places'] = []): void =>
    void oddities.push({ kind: 'unusual-start', key, text, places });
  const isWithin = (n: number, { count = 0, extra = 0 } = {}): boolean =>
    n >= count && n <= count + extra;

  for (const [kind, placement] of sortedEntries(normal.layout)) {
    const places = things.filter((it) => it.kind === kind).map(({ at }) => at);
    const usual = placement.room === 'main' ? placement : undefined;
    if (places.length > 0 && placement.around === undefined && !isWithin(places.length, usual)) {
      note(
        `count of ${kind}`,
        `This map has ${amountOf(kind, places.length)}, which no normal one has.`,
        places,
      );
    }
    const isAstray = (a: Point): boolean => places.some((b) => axisDistance(a, b) >= places.length);
    if (placement.clustered && places.some(isAstray))
      note(`spread of ${kind}`, `The ${spoken(kind)} is scattered, not in one heap.`, places);
  }
  const spaced = things.filter(({ kind }) => own(normal.layout, kind)?.clustered === false);
  const crowded =
    spaced.length <= 50 &&
    spaced.find((a) => spaced.some((b) => a !== b && axisDistance(a.at, b.at) < SPACING));
  if (crowded)
    note('crowding', `Things stand closer together than on any normal map.`, [crowded.at]);

  const sides = rooms[0]
    ? [0, 1].map((axis) => (rooms[0]?.to[axis] ?? 0) - (rooms[0]?.from[axis] ?? 0) + 3)
    : [];
  if (sides.join() !== [normal.map.width, normal.map.height].join())
    note('size', `The room is ${sides.join(' by ')} cells.`);
  if (!isWithin(rooms.length - 1, normal.map.sideRooms))
    note('rooms', `There are ${rooms.length - 1} side rooms.`);
  if (canonicalJson(inventory) !== canonicalJson(normal.inventory))
    note('inventory', `I start with ${amountsInWords(inventory)}.`);
  return oddities;
}

export function oddLooks(knowledge: Knowledge, { looks }: CraftObservation): Oddity[] {
  const oddities: Oddity[] = [];
  for (const kind in looks) {
    const [seen, usual] = [looks[kind], lookOf(knowledge.normal, kind)];
    if (
      !knowledge.isFamiliarName(kind) ||
      (seen?.shape === usual?.shape && seen?.colour === usual?.colour)
    )
      continue;
    oddities.push({
      kind: 'unusual-start',
      key: `look of ${kind}`,
      text: `The ${spoken(kind)} looks different.`,
      places: [],
    });
  }
  return oddities;
}

/** Whether the player stands where the last action should have left it. */
export function oddFooting(
  before: CraftObservation,
  after: CraftObservation,
  action: CraftAction,
  succeeded: boolean,
): Oddity[] {
  const { at, facing } = after.player;
  const isExpected =
    succeeded && action.verb === 'teleport'
      ? samePoint(neighbour(at, facing), [action.x, action.y])
      : samePoint(
          at,
          succeeded && action.verb === 'move'
            ? neighbour(before.player.at, action.direction)
            : before.player.at,
        );
  return isExpected
    ? []
    : [
        {
          kind: 'unusual-behaviour',
          key: 'footing',
          text: 'I am not standing where I meant to be.',
          places: [at],
        },
      ];
}

export const NOISE: Oddity = {
  kind: 'unusual-behaviour',
  key: 'noise',
  text: 'Things seem to shift about each time I look.',
  places: [],
};
