import { own } from '../../../engine/base/json.ts';
import { atLeast, fluent, typed } from '../../../engine/pddl/build.ts';
import { TOTAL_COST, type Call, type Problem, type Typed } from '../../../engine/pddl/syntax.ts';
import { distance } from '../geometry.ts';
import type { CraftObservation, SeenThing } from '../observation.ts';
import { blockRule, isTap, teleportCost, total, type CraftRules } from '../rulebook.ts';
import { benchKinds, itemsOf } from './domain.ts';
import { blockType, looseType, objectName, spareName } from './names.ts';
import { Survey } from './survey.ts';

/**
 * The planning problem from what is sensed. Each trip is priced from where the player stands now:
 * the true route would save under 1% of a score and multiply the states by the number of things.
 */
export function makeProblem(rules: CraftRules, observation: CraftObservation): Problem {
  const survey = Survey.of(observation);
  const objects: Typed[] = [];
  const facts: Call[] = [];
  const values = itemsOf(rules, observation).map((item) => ({
    name: 'held',
    args: [item],
    value: own(observation.inventory, item) ?? 0,
  }));
  const declare = (name: string, type: string, openSides: number, tripCost: number): void => {
    objects.push(typed(name, type));
    values.push({ name: 'open-sides', args: [name], value: openSides });
    values.push({ name: 'trip-cost', args: [name], value: Math.round(tripCost) });
  };
  const sense = (thing: SeenThing, type: string): void => {
    const name = objectName(thing);
    const tripCost = teleportCost(rules, distance(observation.player.at, thing.at));
    declare(name, type, survey.openSides(thing.at).length, tripCost);
    facts.push({ name: 'present', args: [name] });
    const beside = survey.blocksBeside(thing.at);
    for (const block of beside) facts.push({ name: 'beside', args: [objectName(block), name] });
    const hasSap = total(blockRule(rules, thing.kind).tap) > 0;
    if (hasSap && beside.some(({ kind }) => isTap(rules, kind)))
      facts.push({ name: 'tapped', args: [name] });
  };
  for (const block of observation.blocks) sense(block, blockType(block.kind));
  for (const item of observation.items) sense(item, looseType(item.kind));
  for (const kind of benchKinds(rules)) {
    declare(spareName(kind), blockType(kind), 1, rules.costs.teleport);
    facts.push({ name: 'spare', args: [spareName(kind)] });
  }
  return {
    name: 'pogo',
    objects,
    facts,
    values,
    goal: atLeast(fluent('held', observation.goal.item), observation.goal.count),
    metric: { direction: 'minimize', expression: fluent(TOTAL_COST) },
  };
}
