import type { Bridge } from '../../../engine/agents/bridge.ts';
import type { CraftAction } from '../actions.ts';
import type { CraftObservation } from '../observation.ts';
import { blockRule, breakCost, isTap, type CraftRules } from '../rulebook.ts';
import { breakOperator, makeDomain } from './domain.ts';
import { readObject } from './names.ts';
import { makeProblem } from './problem.ts';
import { sightsIn } from './sights.ts';
import { actionFor, costOf, stepOf } from './steps.ts';
import { wordsFor } from './words.ts';

/** `rules` is what the agent knows: the preset's rulebook. */
export function craftBridge(rules: CraftRules): Bridge<CraftObservation, CraftAction> {
  /** The player places these, so they appear under names that no plan can know beforehand. */
  const isPlaceable = (kind: string): boolean =>
    isTap(rules, kind) || blockRule(rules, kind).workbench;
  return {
    task: (observation) => ({
      domain: makeDomain(rules, observation),
      problem: makeProblem(rules, observation),
    }),
    watches: ({ name, args: [subject = ''] }) =>
      name === 'held' || (name === 'present' && !isPlaceable(readObject(subject).kind)),
    sights: (observation) => sightsIn(rules, observation),
    actionFor: (step, observation) => actionFor(step, rules, observation),
    stepOf: (action, observation) => stepOf(action, rules, observation),
    costOf: (action, before, after) => costOf(action, rules, before, after),
    giveUp: { verb: 'give-up' },
    removal: ({ category, kind }) =>
      category === 'block'
        ? breakOperator(kind, { drops: {}, breakCost: breakCost(rules, undefined, null) })
        : undefined,
    words: wordsFor(rules),
  };
}
