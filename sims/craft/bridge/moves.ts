/** From plan steps to actions. */
import type { Approach, Move } from '../../../engine/agents/bridge.ts';
import type { Call } from '../../../engine/pddl/syntax.ts';
import type { Point } from '../../../engine/rules/lens.ts';
import type { CraftAction } from '../actions.ts';
import {
  axisDistance,
  cellsWithin,
  directionTo,
  distance,
  nearest,
  neighbour,
  type Direction,
  samePoint,
} from '../geometry.ts';
import { floorOf, middleOf, roomAt } from '../rooms.ts';
import type { CraftRules } from '../rulebook.ts';
import { blockRule, isTap, tapItem } from '../queries.ts';
import { readObject, readOperator } from './names.ts';
import { wayInto } from './stances.ts';
import type { Survey } from './survey.ts';

/** A teleport that has left the player this near its aim is made good on foot; farther, if it keeps happening. */
const STROLL = 6;
/** Where sight is noisy, a thing is looked at this often before it is acted on. */
const LOOKS_UNDER_NOISE = 16;

export function moveFor(
  step: Call,
  { taken, shunned, manner }: Approach,
  rules: CraftRules,
  survey: Survey,
): Move<CraftAction> {
  const { player, rooms } = survey.observation;
  const [object = ''] = step.args;
  const { kind, at } = readObject(object);
  const { verb, detail } = readOperator(step.name, object ? kind : undefined);
  const target = survey.named(object)?.at ?? at;

  const looks = survey.named(object)?.sightings?.[2] ?? Infinity;
  if (looks < LOOKS_UNDER_NOISE && survey.named(object)?.sort !== 'actor')
    return { action: { verb: 'wait' }, completes: false };

  const does = (action: CraftAction): Move<CraftAction> => ({ action, completes: true });
  const approach = (cell: Point): Move<CraftAction> => {
    const isOnFoot =
      shunned.includes('teleport') ||
      (taken > 0 &&
        !shunned.includes('move') &&
        axisDistance(player.at, cell) <= STROLL * Math.min(taken, 3));
    const [facing, way] = [directionTo(player.at, cell), isOnFoot && survey.wayTo(cell)];
    const action: CraftAction =
      facing && !shunned.includes('turn')
        ? { verb: 'turn', direction: facing }
        : way && !facing
          ? { verb: 'move', direction: way }
          : { verb: 'teleport', x: cell[0], y: cell[1] };
    return { action, completes: false };
  };
  const facing = (cell: Point | undefined, action: CraftAction): Move<CraftAction> =>
    !cell || samePoint(survey.front, cell) ? does(action) : approach(cell);

  const way = !target && manner !== undefined ? wayInto(manner, survey) : undefined;
  if (typeof way === 'string')
    return { action: { verb: 'turn', direction: way }, completes: false };
  if (way) return approach(way);

  // For a tap, the side is where the tap goes; for all else, where the player stands.
  const side = target && manner !== undefined ? neighbour(target, manner as Direction) : undefined;
  if (side && survey.isEmpty(side) && verb !== 'extract' && verb !== 'tap') {
    const direction = directionTo(player.at, side);
    return direction ? { action: { verb: 'move', direction }, completes: false } : approach(side);
  }

  switch (verb) {
    case 'break':
    case 'use':
      return facing(target, { verb });
    case 'trade':
      return facing(target, { verb, offer: detail });
    case 'perform':
      return facing(target, { verb, action: detail });
    case 'craft': {
      const isInReach =
        !target ||
        axisDistance(player.at, target) <=
          (blockRule(rules, kind).workbench ? rules.tableReach : 1);
      if (side) return facing(target, { verb, recipe: detail });
      return isInReach ? does({ verb, recipe: detail }) : approach(target);
    }
    case 'collect': {
      const direction = target && directionTo(player.at, target);
      return direction ? does({ verb: 'move', direction }) : approach(target ?? player.at);
    }
    case 'tap': {
      const item = tapItem(rules) as string;
      const sides = survey.openSides(target ?? player.at);
      const wanted = sides.filter((it) => side && samePoint(it, side));
      return facing(spotAmong(wanted.length > 0 ? wanted : sides, survey), {
        verb: 'place',
        item,
      });
    }
    case 'extract': {
      const taps = survey.solidsBeside(target ?? player.at).filter((it) => isTap(rules, it.kind));
      return facing(nearest(taps, player.at, (it) => it.at)?.at, { verb });
    }
    case 'set-up': {
      const cells = (near: Point[]): Point | undefined =>
        spotAmong(
          near.filter((it) => survey.isEmpty(it)),
          survey,
        );
      return facing(cells(cellsWithin(target ?? player.at, 2)) ?? cells(rooms.flatMap(floorOf)), {
        verb: 'place',
        item: detail,
      });
    }
    case 'enter': {
      const move = approach(target ?? player.at);
      const { action } = move;
      const next = action.verb === 'move' ? survey.stepTo(action.direction) : target;
      return {
        action,
        completes: !!next && !!target && roomAt(next, rooms) === roomAt(target, rooms),
      };
    }
    case 'select':
      return does({ verb, item: object });
    case 'wait':
      // Whatever is waited for happens in the main room.
      return survey.room > 0 && rooms[0] ? approach(middleOf(rooms[0])) : does({ verb });
  }
}

/** Where to put something: clear of other blocks, since a tap might draw from the wrong one, and near. */
function spotAmong(cells: readonly Point[], survey: Survey): Point | undefined {
  const { at } = survey.observation.player;
  const drawback = (cell: Point): number =>
    (survey.thingAt(cell) || survey.openSides(cell).length === 0 ? 1e6 : 0) +
    1000 * survey.solidsBeside(cell).length +
    (samePoint(cell, survey.front) ? 0 : 1 + distance(cell, at));
  return cells.toSorted((a, b) => drawback(a) - drawback(b))[0];
}
