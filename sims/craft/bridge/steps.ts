/** From someone else's actions to plan steps. */
import { own } from '../../../engine/base/json.ts';
import type { Call } from '../../../engine/pddl/syntax.ts';
import type { CraftAction } from '../actions.ts';
import { axisDistance, nearest } from '../geometry.ts';
import type { CraftRules } from '../rulebook.ts';
import { blockRule, isTap } from '../queries.ts';
import { operatorName, type StepVerb } from './names.ts';
import type { Survey } from './survey.ts';
import type { Tracked } from './tracking.ts';

export function stepOf(
  action: CraftAction,
  rules: CraftRules,
  survey: Survey,
): Call | 'preparation' | undefined {
  const { player, recipes } = survey.observation;
  const ahead = survey.solidAt(survey.front);
  const on = (verb: StepVerb, thing: Tracked | undefined, detail?: string): Call | undefined =>
    thing && { name: operatorName(verb, detail, thing.kind), args: [thing.name] };
  const onlySource = (): Tracked | undefined => {
    const sources = survey.solidsBeside(survey.front);
    return sources.length === 1 ? sources[0] : undefined;
  };

  switch (action.verb) {
    case 'move': {
      const thing = survey.thingAt(survey.stepTo(action.direction));
      return thing?.sort === 'loose' ? on('collect', thing) : 'preparation';
    }
    case 'turn':
    case 'teleport':
    case 'wait':
      return 'preparation';
    case 'select':
      return { name: operatorName('select'), args: [action.item] };
    case 'break':
    case 'use':
      return on(action.verb, ahead);
    case 'trade':
      return on('trade', ahead, action.offer);
    case 'perform':
      return (
        on('perform', ahead, action.action) ?? {
          name: operatorName('perform', action.action),
          args: [],
        }
      );
    case 'craft': {
      if (own(recipes, action.recipe)?.table === false)
        return { name: operatorName('craft', action.recipe), args: [] };
      const benches = survey.things.filter(
        ({ kind, sort, at }) =>
          sort === 'block' &&
          blockRule(rules, kind).workbench &&
          axisDistance(at, player.at) <= rules.tableReach,
      );
      return on(
        'craft',
        nearest(benches, player.at, ({ at }) => at),
        action.recipe,
      );
    }
    case 'place':
      if (!survey.isEmpty(survey.front)) return undefined;
      return isTap(rules, action.item)
        ? on('tap', onlySource())
        : { name: operatorName('set-up', action.item), args: [] };
    case 'extract':
      return ahead && isTap(rules, ahead.kind) ? on('extract', onlySource()) : undefined;
    case 'give-up':
      return undefined;
  }
}
