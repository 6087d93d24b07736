/** Domains that come with their world, as opposed to those that a bridge builds for the planner's ease. */
import { and, atom, remove, signature } from '../../pddl/build.ts';
import type { ActionSchema, Domain, Effect, Task } from '../../pddl/syntax.ts';
import { alsoCausing, declaring, requiring } from './operators.ts';

/** No two of its objects can be taken to be alike, and its plans may be long. */
export interface GivenDomain extends Domain {
  /** What follows each action by itself. The last of it makes the agent `READY` again. */
  readonly nature: readonly ActionSchema[];
}

export const READY = atom('ready-to-act');

export function isGiven(domain: Domain): domain is GivenDomain {
  return 'nature' in domain;
}

/** Effects that plans reckon with, but that the bridge checks itself. No hypothesis rewrites them. */
export function aside(effects: readonly Effect[]): Effect[] {
  const effect = { kind: 'when', condition: and(), effects, isAside: true } as const;
  return effects.length > 0 ? [effect] : [];
}

export function isAside(effect: Effect): boolean {
  return 'isAside' in effect;
}

/** A plain task, in which the agent and nature take turns. */
export function withNature({ nature, ...domain }: GivenDomain, { problem }: Task): Task {
  if (nature.length === 0) return { domain, problem };
  const actions = domain.actions.map((it) => alsoCausing(requiring(it, READY), remove(READY)));
  return {
    domain: { ...declaring(domain, signature(READY.name)), actions: [...actions, ...nature] },
    problem: { ...problem, facts: [...problem.facts, READY], goal: and(problem.goal, READY) },
  };
}
