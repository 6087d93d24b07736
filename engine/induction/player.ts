/** What a world gives to the agents that imagine with its own interpreter. */
import type { AgentContext, Transition } from '../agents/agent.ts';
import type { Rival } from '../agents/prospect.ts';
import type { Task } from '../pddl/syntax.ts';
import type { CommonRules } from '../rules/common.ts';
import type { Rulebook } from '../rules/rulebook.ts';
import type { Lever } from './levers.ts';
import type { Simulator } from './simulator.ts';
import type { Sighting } from './theorist.ts';

/** What a player has to go by. */
export interface Counsel<Rules extends CommonRules> {
  readonly believed: Rulebook<Rules>;
  /** Present in an agent that experiments: which verb to try on something that the believed rules bar. */
  readonly experiment?: (levers: readonly Lever[]) => { verb: string; id: number } | undefined;
}

/** Plays one game well under whatever rules it is handed. It learns nothing. */
export interface Player<Rules extends CommonRules, Observation, Act> {
  decide(observation: Observation, counsel: Counsel<Rules>): Promise<Act>;
  /** Whether the action last decided on makes the experiment. */
  readonly isExperimenting?: boolean;
  /** Asked after `decide`: its choice, and then others. */
  rivals(): Rival[];
  model?(): Task | undefined;
}

export interface Habitat<Rules extends CommonRules, Observation, Act, Episode> {
  readonly simulator: Simulator<Rules, Episode>;
  /** `before` is absent at the start of a game. */
  sightings(observation: Observation, before: Observation | undefined, rules: Rules): Sighting[];
  episodes(before: Observation, transition: Transition<Observation, Act>): Episode[];
  player(context: AgentContext<Rules>): Player<Rules, Observation, Act>;
}
