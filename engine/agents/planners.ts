/** The planning agents that any world with a bridge gets. They share one planner and one budget. */
import type { AgentDefinition } from './agent.ts';
import type { Bridge } from './bridge.ts';
import { badArgs } from './hypotheses/bad-args.ts';
import { removeNovelty } from './hypotheses/remove-novelty.ts';
import { Oracle } from './oracle.ts';
import { PlanningAgent } from './planning-agent.ts';

const KINDS = [badArgs, removeNovelty];

type BridgeFor<Rules, Observation, Act> = (rules: Rules) => Bridge<Observation, Act>;

export function adaptiveAgent<Rules, Observation, Act>(
  bridgeFor: BridgeFor<Rules, Observation, Act>,
): AgentDefinition<Rules, Observation, Act> {
  const temperament = { kinds: KINDS, reports: true };
  return {
    summary: 'Notices what it did not expect, tests hypotheses and changes its model.',
    version: 1,
    create: (context) => new PlanningAgent(bridgeFor(context.rules), temperament, context),
  };
}

export function baselineAgent<Rules, Observation, Act>(
  bridgeFor: BridgeFor<Rules, Observation, Act>,
): AgentDefinition<Rules, Observation, Act> {
  const temperament = { kinds: [], reports: false };
  return {
    summary: 'Plans and replans as well, but never changes its model and never reports.',
    version: 1,
    create: (context) => new PlanningAgent(bridgeFor(context.rules), temperament, context),
  };
}

/** `reveal` gives an observation as it would be if the world reported nothing falsely. */
export function oracleAgent<Rules, Observation, Act>(
  bridgeFor: BridgeFor<Rules, Observation, Act>,
  reveal: (observation: Observation, rules: Rules) => Observation,
): AgentDefinition<Rules, Observation, Act> {
  return {
    summary: 'Is told the true rules and senses without distortion: the ceiling for the others.',
    version: 1,
    isOracle: true,
    create: (context) =>
      new Oracle(
        context,
        reveal,
        (rules) => new PlanningAgent(bridgeFor(rules), { kinds: KINDS, reports: false }, context),
      ),
  };
}
