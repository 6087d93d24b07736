import { own } from '../../../engine/base/json.ts';
import { atLeast, fluent, typed } from '../../../engine/pddl/build.ts';
import { TOTAL_COST, type Call, type Problem, type Typed } from '../../../engine/pddl/syntax.ts';
import type { Point } from '../../../engine/rules/lens.ts';
import { axisDistance, distance } from '../geometry.ts';
import { middleOf, roomAt } from '../rooms.ts';
import type { CraftRules } from '../rulebook.ts';
import { isTap, teleportCost } from '../queries.ts';
import type { Lore } from './lore.ts';
import { objectName, SIDE_ROOM, standInName, typeName } from './names.ts';
import type { Survey } from './survey.ts';
import type { Tracked } from './tracking.ts';

/**
 * The planning problem from what is sensed. Each trip is priced from where the player stands now:
 * the true route would save under 1% of a score and multiply the states by the number of things.
 */
export function makeProblem(
  rules: CraftRules,
  lore: Lore,
  survey: Survey,
  visited: readonly number[],
): Problem {
  const { inventory, player, rooms } = survey.observation;
  const objects: Typed[] = [];
  const facts: Call[] =
    player.selected === null ? [] : [{ name: 'selected', args: [player.selected] }];
  const values = lore.items.map((item) => ({
    name: 'held',
    args: [item],
    value: own(inventory, item) ?? 0,
  }));
  const locate = (
    name: string,
    at: Point,
    blockers: readonly { name: string }[] | undefined,
  ): void => {
    values.push({
      name: 'trip-cost',
      args: [name],
      value: Math.round(teleportCost(rules, distance(player.at, at))),
    });
    if (!blockers) facts.push({ name: 'open', args: [name] });
    for (const it of blockers ?? []) facts.push({ name: 'behind', args: [name, it.name] });
  };
  const benches = survey.things.filter(
    ({ kind, sort }) => sort === 'block' && own(rules.blocks, kind)?.workbench,
  );
  for (const thing of survey.things) {
    const { name, kind, sort, at } = thing;
    objects.push(typed(name, typeName(kind, sort)));
    facts.push({ name: 'present', args: [name] });
    const door = survey.doorOf(roomAt(at, rooms));
    const isShutIn = door && door !== thing && roomAt(at, rooms) !== survey.room;
    locate(name, at, isShutIn ? [door] : survey.enclosed.get(thing));
    const isNearBench = (it: Tracked): boolean => axisDistance(it.at, at) < rules.tableReach;
    if (!own(rules.blocks, kind)?.workbench && benches.some(isNearBench))
      facts.push({ name: 'benched', args: [name] });
    if (sort !== 'block' || !isTap(rules, kind)) continue;
    for (const source of survey.solidsBeside(at))
      facts.push({ name: 'tapped', args: [source.name] });
  }
  for (const { kind, sort } of lore.subjects) locate(standInName(kind, sort), player.at, undefined);
  for (const [index, room] of rooms.entries()) {
    if (visited.includes(index)) continue;
    const [name, door] = [objectName(SIDE_ROOM, middleOf(room)), survey.doorOf(index)];
    objects.push(typed(name, SIDE_ROOM));
    locate(name, middleOf(room), door && [door]);
  }
  return {
    name: 'pogo',
    objects,
    facts,
    values,
    goal: atLeast(fluent('held', lore.goal.item), lore.goal.count),
    metric: { direction: 'minimize', expression: fluent(TOTAL_COST) },
  };
}
