/** From plan steps to actions, and back. */
import { own } from '../../../engine/base/json.ts';
import type { Call } from '../../../engine/pddl/syntax.ts';
import type { Point } from '../../../engine/rules/lens.ts';
import type { CraftAction } from '../actions.ts';
import {
  axisDistance,
  directionTo,
  distance,
  insideCells,
  nearest,
  neighbour,
  samePoint,
} from '../geometry.ts';
import type { CraftObservation, SeenThing } from '../observation.ts';
import { blockRule, breakCost, isTap, teleportCost, total, type CraftRules } from '../rulebook.ts';
import {
  objectName,
  operatorName,
  readObject,
  readOperator,
  spareName,
  type StepVerb,
} from './names.ts';
import { Survey } from './survey.ts';

export function actionFor(
  step: Call,
  rules: CraftRules,
  observation: CraftObservation,
): CraftAction {
  const survey = Survey.of(observation);
  const { player } = observation;
  const { verb, subject } = readOperator(step.name);
  const target = readObject(step.args[0] ?? '').at ?? player.at;
  const facing = (cell: Point | undefined, action: CraftAction): CraftAction => {
    if (!cell || samePoint(survey.front, cell)) return action;
    const direction = directionTo(player.at, cell);
    return direction ? { verb: 'turn', direction } : teleportTo(cell);
  };
  const spotAmong = (cells: Point[]): Point | undefined => {
    const usable = cells.filter((it) => !survey.itemAt(it) && survey.openSides(it).length > 0);
    const score = (cell: Point): number =>
      // A tap beside two sources might draw from the wrong one.
      1000 * sourcesBeside(cell, rules, survey).length +
      (samePoint(cell, survey.front) ? 0 : 1 + distance(cell, player.at));
    return usable.toSorted((a, b) => score(a) - score(b))[0];
  };

  switch (verb) {
    case 'break': {
      const { needs } = blockRule(rules, subject);
      if (needs !== undefined && player.selected !== needs) return { verb: 'select', item: needs };
      return facing(target, { verb: 'break' });
    }
    case 'craft':
      return axisDistance(player.at, target) <= rules.tableReach
        ? { verb: 'craft', recipe: subject }
        : teleportTo(target);
    case 'collect': {
      const direction = directionTo(player.at, target);
      return direction ? { verb: 'move', direction } : teleportTo(target);
    }
    case 'tap': {
      const item = Object.keys(observation.inventory).find((it) => isTap(rules, it)) ?? subject;
      return facing(spotAmong(survey.openSides(target)), { verb: 'place', item });
    }
    case 'extract': {
      const taps = survey.blocksBeside(target).filter(({ kind }) => isTap(rules, kind));
      return facing(nearest(taps, player.at, ({ at }) => at)?.at, { verb: 'extract' });
    }
    case 'set-up': {
      const free = insideCells(observation.size).filter(
        (it) => !survey.blockAt(it) && !samePoint(it, player.at),
      );
      return facing(spotAmong(free), { verb: 'place', item: subject });
    }
  }
}

export function stepOf(
  action: CraftAction,
  rules: CraftRules,
  observation: CraftObservation,
): Call | 'preparation' | undefined {
  const survey = Survey.of(observation);
  const { player } = observation;
  const on = (verb: StepVerb, thing: SeenThing | undefined): Call | undefined =>
    thing && { name: operatorName(verb, thing.kind), args: [objectName(thing)] };
  const onlySource = (): SeenThing | undefined => {
    const sources = sourcesBeside(survey.front, rules, survey);
    return sources.length === 1 ? sources[0] : undefined;
  };

  switch (action.verb) {
    case 'move':
      return on('collect', survey.itemAt(neighbour(player.at, action.direction))) ?? 'preparation';
    case 'turn':
    case 'teleport':
    case 'select':
      return 'preparation';
    case 'break': {
      const block = survey.blockAt(survey.front);
      const needs = block && blockRule(rules, block.kind).needs;
      return needs === undefined || needs === player.selected ? on('break', block) : undefined;
    }
    case 'craft': {
      const name = operatorName('craft', action.recipe);
      if (!own(observation.recipes, action.recipe)?.table) return { name, args: [] };
      const benches = observation.blocks.filter(
        ({ kind, at }) =>
          blockRule(rules, kind).workbench && axisDistance(at, player.at) <= rules.tableReach,
      );
      const bench = nearest(benches, player.at, ({ at }) => at);
      return bench && { name, args: [objectName(bench)] };
    }
    case 'place':
      if (!survey.openSides(player.at).some((it) => samePoint(it, survey.front))) return undefined;
      if (isTap(rules, action.item)) return on('tap', onlySource());
      return { name: operatorName('set-up', action.item), args: [spareName(action.item)] };
    case 'extract':
      return isTap(rules, survey.blockAt(survey.front)?.kind ?? '')
        ? on('extract', onlySource())
        : undefined;
    default:
      return undefined;
  }
}

export function costOf(
  action: CraftAction,
  rules: CraftRules,
  before: CraftObservation,
  after: CraftObservation,
): number | undefined {
  const survey = Survey.of(before);
  switch (action.verb) {
    case 'teleport':
      return teleportCost(rules, distance(before.player.at, after.player.at));
    case 'break':
      return breakCost(rules, survey.blockAt(survey.front)?.kind, before.player.selected);
    case 'craft':
      return rules.costs.craft * total(own(before.recipes, action.recipe)?.takes ?? {});
    case 'give-up':
      return undefined;
    default:
      return rules.costs[action.verb];
  }
}

function teleportTo([x, y]: Point): CraftAction {
  return { verb: 'teleport', x, y };
}

function sourcesBeside(cell: Point, rules: CraftRules, survey: Survey): SeenThing[] {
  return survey.blocksBeside(cell).filter(({ kind }) => total(blockRule(rules, kind).tap) > 0);
}
