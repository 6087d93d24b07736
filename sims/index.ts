/** The library. It runs in Node and in browsers; docs/library.md is its manual. */
import { Registry } from '../engine/world/registry.ts';
import type { World } from '../engine/world/world.ts';
import type { birds } from './birds/index.ts';
import { CATALOG } from './catalog.ts';
import type { craft } from './craft/index.ts';

export type { Agent, AgentDefinition } from '../engine/agents/agent.ts';
export { InputError } from '../engine/base/errors.ts';
export { plan, validate } from '../engine/library/planning.ts';
export { createEnvironment, runBattery, runTrial } from '../engine/library/trials.ts';
export { computeMetrics, type Summary } from '../engine/metrics/summary.ts';
export { commonEntries as commonRules } from '../engine/rules/common.ts';
export type { Novelty } from '../engine/rules/novelty.ts';
export type { Trial } from '../engine/trials/protocol.ts';
export type { TrialResult } from '../engine/trials/result.ts';
export { checkWorld } from '../engine/world/conformance.ts';
export type { Game, World } from '../engine/world/world.ts';
export type { BirdsAction } from './birds/actions.ts';
export type { BirdsObservation } from './birds/observation.ts';
export type { BirdsRules } from './birds/rulebook.ts';
export type { CraftAction } from './craft/actions.ts';
export type { CraftObservation } from './craft/observation.ts';
export type { CraftRules } from './craft/rulebook.ts';

const registry = new Registry(CATALOG);

/** Adds the `world` and the `agents` that a module exports. The command line's `--module` takes the same file. */
export function register(module: URL | string): Promise<void> {
  return registry.register(String(module));
}

export function loadWorld(id: 'birds'): Promise<typeof birds>;
export function loadWorld(id: 'craft'): Promise<typeof craft>;
export function loadWorld(id: string): Promise<World>;
export function loadWorld(id: string): Promise<World> {
  return registry.load(id);
}
