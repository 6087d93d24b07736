/** The planning agents that any world with a bridge gets. They share one planner and one budget. */
import { lookUp } from '../base/suggest.ts';
import type { CommonRules } from '../rules/common.ts';
import type { Action } from '../world/messages.ts';
import type { AgentDefinition } from './agent.ts';
import { BUILT_IN_VERSION } from './build/version.ts';
import type { Bridge } from './bridge.ts';
import { explore } from './hypotheses/explore.ts';
import { KINDS } from './hypotheses/kinds.ts';
import { stockUp } from './hypotheses/stock-up.ts';
import { Oracle } from './oracle.ts';
import { PlanningAgent } from './planning-agent.ts';

/** `normal` is the preset's rulebook. `truth`, which only an oracle has, overrides all that is told. */
export type BridgeFor<Rules, Observation, Act> = (
  normal: Rules,
  truth?: Rules,
) => Bridge<Observation, Act>;

export function adaptiveAgent<Rules, Observation, Act extends Action>(
  bridgeFor: BridgeFor<Rules, Observation, Act>,
  kinds = KINDS,
): AgentDefinition<Rules, Observation, Act> {
  const temperament = { kinds, isCurious: true, reports: true };
  return {
    summary: 'Notices what it did not expect, tests hypotheses and changes its model.',
    version: BUILT_IN_VERSION,
    create: (context) => new PlanningAgent(bridgeFor(context.rules), temperament, context),
    without(part) {
      const dropped = lookUp(
        Object.fromEntries(kinds.map((it) => [it.id, it])),
        part,
        'kind of hypothesis',
      );
      return adaptiveAgent(
        bridgeFor,
        kinds.filter((it) => it !== dropped),
      );
    },
  };
}

export function baselineAgent<Rules, Observation, Act extends Action>(
  bridgeFor: BridgeFor<Rules, Observation, Act>,
): AgentDefinition<Rules, Observation, Act> {
  // Looking round and stocking up are part of playing normal games well, and change nothing in the model.
  const temperament = { kinds: [explore, stockUp], isCurious: false, reports: false };
  return {
    summary: 'Plans and replans as well, but never changes its model and never reports.',
    version: BUILT_IN_VERSION,
    create: (context) => new PlanningAgent(bridgeFor(context.rules), temperament, context),
  };
}

export function oracleAgent<Rules extends CommonRules, Observation, Act extends Action>(
  bridgeFor: BridgeFor<Rules, Observation, Act>,
  kinds = KINDS,
): AgentDefinition<Rules, Observation, Act> {
  return {
    summary: 'Is told the true rules and senses without distortion: the ceiling for the others.',
    version: BUILT_IN_VERSION,
    isOracle: true,
    create: (context) =>
      new Oracle<Rules, Observation, Act>(context, (truth, own, isCurious) => {
        const record: typeof own.record = (event) => event.type !== 'verdict' && own.record(event);
        return new PlanningAgent(
          bridgeFor(context.rules, truth),
          { kinds, isCurious, reports: false },
          { ...own, record },
        );
      }),
  };
}
