import type { Bridge, Hindrance } from '../../../engine/agents/bridge.ts';
import { own } from '../../../engine/base/json.ts';
import type { Cause, CraftAction } from '../actions.ts';
import type { CraftObservation } from '../observation.ts';
import type { CraftRules } from '../rulebook.ts';
import { makeDomain } from './domain.ts';
import { Knowledge } from './knowledge.ts';
import { loreOf, signatureOf } from './lore.ts';
import { CraftScene, type Setting } from './scene.ts';
import { loreInSight } from './sights.ts';

const HINDRANCES: Readonly<Record<Cause, Hindrance>> = {
  blocked: 'absence',
  outside: 'absence',
  unreachable: 'absence',
  'nothing-there': 'absence',
  occupied: 'absence',
  'no-tap': 'absence',
  unbreakable: 'impossible',
  'not-placeable': 'impossible',
  'no-source': 'impossible',
  'no-table': 'impossible',
  'no-such-offer': 'impossible',
  'no-such-action': 'impossible',
  'not-held': 'lack',
  'missing-items': 'lack',
  // A secret recipe is said not to exist until its ingredients are all there.
  'no-such-recipe': 'lack',
  'no-effect': 'refusal',
};

const MOST_SETTINGS_KEPT = 64;

/** `normal` is the preset's rulebook. Only an oracle has the `truth`. */
export function craftBridge(
  normal: CraftRules,
  truth?: CraftRules,
): Bridge<CraftObservation, CraftAction> {
  let knowledge = new Knowledge(normal, truth, {});
  let naming = '{}';
  const settings = new Map<string, Setting>();
  return {
    perceive(observation, outlook) {
      const { met, names } = outlook;
      if (naming !== JSON.stringify(names) || settings.size > MOST_SETTINGS_KEPT) {
        [naming, knowledge] = [JSON.stringify(names), new Knowledge(normal, truth, names)];
        settings.clear();
      }
      return new CraftScene(observation, outlook, knowledge, (survey, { inventory }) => {
        const signature = signatureOf(knowledge, survey, met) + JSON.stringify(inventory);
        if (!settings.has(signature)) {
          const lore = loreOf(knowledge, survey, met);
          settings.set(signature, {
            lore,
            domain: makeDomain(knowledge.rules, lore),
            sights: loreInSight(knowledge, lore, inventory),
          });
        }
        return settings.get(signature) as Setting;
      });
    },
    watched: new Set(['held', 'present']),
    hindranceOf: (cause) => own<Hindrance>(HINDRANCES, cause) ?? 'refusal',
    wait: { verb: 'wait' },
    giveUp: { verb: 'give-up' },
  };
}
