/** The agents that any world with an embodiment gets. They share one planner and one budget. */
import type { AgentDefinition } from '../agents/agent.ts';
import { BUILT_IN_VERSION } from '../agents/build/version.ts';
import { Oracle } from '../agents/oracle.ts';
import { lookUp } from '../base/suggest.ts';
import type { CommonRules } from '../rules/common.ts';
import type { Embodiment } from './embodiment.ts';
import { RESPONSES, type ResponseId } from './mender.ts';
import { PugAgent } from './pug-agent.ts';

export function adaptivePug<Rules, Observation, Act>(
  body: Embodiment<Rules, Observation, Act>,
  responses: readonly ResponseId[] = RESPONSES,
): AgentDefinition<Rules, Observation, Act> {
  return {
    summary:
      'Weighs its goals by simulation, replans at each anomaly, and repairs its model where they persist.',
    version: BUILT_IN_VERSION,
    create: (context) => new PugAgent(body, { responses, reports: true }, context),
    without(part) {
      lookUp(Object.fromEntries(responses.map((it) => [it, it])), part, 'response');
      return adaptivePug(
        body,
        responses.filter((it) => it !== part),
      );
    },
  };
}

export function baselinePug<Rules, Observation, Act>(
  body: Embodiment<Rules, Observation, Act>,
): AgentDefinition<Rules, Observation, Act> {
  return {
    summary: 'Plans and replans as well, but never changes its model and never reports.',
    version: BUILT_IN_VERSION,
    create: (context) => new PugAgent(body, { responses: [], reports: false }, context),
  };
}

export function oraclePug<Rules extends CommonRules, Observation, Act>(
  body: Embodiment<Rules, Observation, Act>,
): AgentDefinition<Rules, Observation, Act> {
  return {
    summary: 'Is told the true rules and senses without distortion: the ceiling for the others.',
    version: BUILT_IN_VERSION,
    isOracle: true,
    create: (context) =>
      new Oracle<Rules, Observation, Act>(context, (rules, own) => {
        const record: typeof own.record = (event) => event.type !== 'verdict' && own.record(event);
        return new PugAgent(
          body,
          { responses: RESPONSES, reports: false },
          { ...own, rules, record },
        );
      }),
  };
}
