/** The library. It runs in Node and in browsers; docs/library.md is its manual. */
import { Registry } from '../engine/world/registry.ts';
import type { World } from '../engine/world/world.ts';
import type { arena } from './arena/index.ts';
import type { birds } from './birds/index.ts';
import type { board } from './board/index.ts';
import { CATALOG } from './catalog.ts';
import type { corners } from './corners/index.ts';
import type { craft } from './craft/index.ts';
import type { rover } from './rover/index.ts';

export type {
  Agent,
  AgentContext,
  AgentDefinition,
  GameStart,
  Transition,
} from '../engine/agents/agent.ts';
export type { JournalEntry } from '../engine/agents/journal.ts';
export { InputError } from '../engine/base/errors.ts';
export type { Random } from '../engine/base/random.ts';
export { fidelity, sentences } from '../engine/library/novelties.ts';
export { plan, validate, type PlanOptions } from '../engine/library/planning.ts';
export {
  createEnvironment,
  runBattery,
  runTrial,
  type BatteryOptions,
  type EnvironmentOptions,
  type TrialOptions,
} from '../engine/library/trials.ts';
export { computeMetrics, type Summary } from '../engine/metrics/summary.ts';
export { commonEntries as commonRules, type CommonRules } from '../engine/rules/common.ts';
export type { Lens } from '../engine/rules/lens.ts';
export type { Novelty } from '../engine/rules/novelty.ts';
export type { Environment } from '../engine/trials/environment.ts';
export type { Trial } from '../engine/trials/trial.ts';
export type { TrialResult } from '../engine/trials/result.ts';
export { checkWorld } from '../engine/world/conformance.ts';
export type { Action, Outcome } from '../engine/world/messages.ts';
export type { Signs } from '../engine/world/signs.ts';
export type { Game, World } from '../engine/world/world.ts';
export type { ArenaAction } from './arena/actions.ts';
export type { ArenaObservation } from './arena/observation.ts';
export type { ArenaRules } from './arena/rulebook.ts';
export type { BirdsAction } from './birds/actions.ts';
export type { BirdsObservation } from './birds/observation.ts';
export type { BirdsRules } from './birds/rulebook.ts';
export type { BoardAction } from './board/actions.ts';
export type { BoardObservation } from './board/observation.ts';
export type { BoardRules } from './board/rulebook.ts';
export type { CornersAction } from './corners/actions.ts';
export type { CornersObservation } from './corners/observation.ts';
export type { CornersRules } from './corners/rulebook.ts';
export type { CraftAction } from './craft/actions.ts';
export type { CraftObservation } from './craft/observation.ts';
export type { CraftRules } from './craft/rulebook.ts';
export type { RoverAction } from './rover/actions.ts';
export type { RoverObservation } from './rover/observation.ts';
export type { RoverRules } from './rover/rulebook.ts';

interface BuiltIn {
  arena: typeof arena;
  birds: typeof birds;
  board: typeof board;
  corners: typeof corners;
  craft: typeof craft;
  rover: typeof rover;
}

const registry = new Registry(CATALOG);

/** Adds the `world` and the `agents` that a module exports. The command line's `--module` takes the same file. */
export function register(module: URL | string): Promise<void> {
  return registry.register(String(module));
}

export function loadWorld<Id extends keyof BuiltIn>(id: Id): Promise<BuiltIn[Id]>;
export function loadWorld(id: string): Promise<World>;
export function loadWorld(id: string): Promise<World> {
  return registry.load(id);
}
