/** What a person's keys and taps mean. */
import { own } from '../../../engine/base/json.ts';
import type { Point } from '../../../engine/rules/lens.ts';
import type { CraftAction } from '../../../sims/craft/actions.ts';
import { directionTo, neighbour, samePoint, type Direction } from '../../../sims/craft/geometry.ts';
import {
  thingsIn,
  type CraftObservation,
  type SeenActor,
  type SeenThing,
} from '../../../sims/craft/observation.ts';
import { arrowOfKey } from '../Pad.tsx';
import type { Wish } from '../view.ts';

type CraftWish = Wish<CraftObservation, CraftAction>;

export function frontOf({ player }: CraftObservation): Point {
  return neighbour(player.at, player.facing);
}

function blockAt({ blocks }: CraftObservation, cell: Point): SeenThing | undefined {
  return blocks.find(({ at }) => samePoint(at, cell));
}

function actorInFront(observation: CraftObservation): SeenActor | undefined {
  return observation.actors.find(({ at }) => samePoint(at, frontOf(observation)));
}

/** Goes to an actor if need be, and takes an offer. */
export function tradeWith({ at }: SeenActor, offer: string): CraftWish {
  return (observation) => [
    ...(samePoint(at, frontOf(observation))
      ? []
      : [{ verb: 'teleport', x: at[0], y: at[1] } as const]),
    { verb: 'trade', offer },
  ];
}

/** The first press in a new direction only turns, so that any cell can be faced. */
export function walk(direction: Direction): CraftWish {
  return ({ player }) => [{ verb: player.facing === direction ? 'move' : 'turn', direction }];
}

/** Go and face a cell; on the cell in front, do the obvious thing. */
export function touch(cell: Point): CraftWish {
  return (observation) => {
    const { player } = observation;
    if (samePoint(cell, player.at)) return [];
    const direction = directionTo(player.at, cell);
    if (!direction) return [{ verb: 'teleport', x: cell[0], y: cell[1] }];
    const block = blockAt(observation, cell);
    if (direction === player.facing && actorInFront(observation)) return [{ verb: 'use' }];
    if (direction !== player.facing || !block) return walk(direction)(observation);
    const opens = ['door', 'crate'].includes(own(observation.looks, block.kind)?.shape ?? '');
    return [{ verb: block.kind === 'tap' ? 'extract' : opens ? 'use' : 'break' }];
  };
}

/** Goes to the thing after the one in front, in reading order. */
export const visitNext: CraftWish = (observation) => {
  const things = thingsIn(observation);
  const isOpen = ({ at }: SeenThing): boolean =>
    observation.blocks.filter((block) => directionTo(at, block.at)).length < 4;
  const faced = things.findIndex(({ at }) => samePoint(at, frontOf(observation)));
  const next = [...things.slice(faced + 1), ...things].find(isOpen);
  return next ? [{ verb: 'teleport', x: next.at[0], y: next.at[1] }] : [];
};

const placeSomething: CraftWish = ({ player, inventory }) => {
  const item = player.selected ?? ('tap' in inventory ? 'tap' : Object.keys(inventory)[0]);
  return item === undefined ? [] : [{ verb: 'place', item }];
};

const KEYS = new Map<string, CraftWish>([
  ['b', () => [{ verb: 'break' }]],
  ['e', () => [{ verb: 'extract' }]],
  ['u', () => [{ verb: 'use' }]],
  ['z', () => [{ verb: 'wait' }]],
  ['p', placeSomething],
  ['n', visitNext],
]);

export function wishOfKey(key: string): CraftWish | undefined {
  const arrow = arrowOfKey(key);
  if (arrow) return walk(arrow);
  if (!/^[1-9]$/.test(key)) return KEYS.get(key.toLowerCase());
  return ({ recipes }) =>
    Object.keys(recipes)
      .slice(Number(key) - 1, Number(key))
      .map((recipe) => ({ verb: 'craft', recipe }));
}
