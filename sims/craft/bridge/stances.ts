/** Where and how the player can stand for a step that is not done to any one thing. */
import type { Manner } from '../../../engine/agents/bridge.ts';
import type { Point } from '../../../engine/rules/lens.ts';
import { axisDistance, DIRECTIONS, nearest, vectorOf, type Direction } from '../geometry.ts';
import { floorOf, middleOf } from '../rooms.ts';
import { oneOf } from '../wording.ts';
import type { Survey } from './survey.ts';

/** This far from the middle of a room, the player is clearly on one side of it. */
const CLEAR_OF_MIDDLE = 3;

export function stancesIn({ things }: Survey): Manner[] {
  const kinds = [
    ...new Set(things.filter(({ sort }) => sort !== 'loose').map(({ kind }) => kind)),
  ].sort();
  return [
    ...kinds.map((kind) => ({ id: `beside ${kind}`, text: `beside ${oneOf(kind)}` })),
    ...DIRECTIONS.map((way) => ({ id: `in ${way}`, text: `in the ${way}` })),
    ...DIRECTIONS.map((way) => ({ id: `facing ${way}`, text: `facing ${way}` })),
  ];
}

/** The cell to go to or the way to turn, where the player does not yet stand so and can. */
export function wayInto(stance: string, survey: Survey): Point | Direction | undefined {
  const { player, rooms } = survey.observation;
  const [how, what = ''] = stance.split(' ');
  if (how === 'facing') return player.facing === what ? undefined : (what as Direction);
  const room = rooms[survey.room] ?? rooms[0];
  if (!room) return undefined;
  if (how === 'beside') {
    const at = nearest(
      survey.things.filter(({ kind }) => kind === what),
      player.at,
      (it) => it.at,
    )?.at;
    return at && axisDistance(at, player.at) > 1 ? at : undefined;
  }
  const [[dx, dy], [x, y]] = [vectorOf(what as Direction), middleOf(room)];
  const reach = (cell: Point): number => (cell[0] - x) * dx + (cell[1] - y) * dy;
  if (reach(player.at) >= CLEAR_OF_MIDDLE - 1) return undefined;
  return nearest(
    floorOf(room).filter((it) => reach(it) >= CLEAR_OF_MIDDLE && survey.isEmpty(it)),
    player.at,
    (it) => it,
  );
}
