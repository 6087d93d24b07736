import { agentOf } from '../../../engine/agents/roster.ts';
import type { Novelty } from '../../../engine/rules/novelty.ts';
import { summarise, type GameSummary } from '../../../engine/runs/run.ts';
import {
  makeConditions,
  playTrial,
  trialScenario,
  type Conditions,
  type TrialLevels,
} from '../../../engine/trials/protocol.ts';
import type { Measurement, Workbench } from '../../../engine/world/benchmark.ts';
import type { World } from '../../../engine/world/world.ts';

export interface Played {
  readonly games: readonly GameSummary[];
  /** The CPU time of each of the agent's decisions, in seconds. */
  readonly decisions: readonly number[];
}

export const NEEDS_DATA: Measurement[] = [
  { what: 'skipped', value: null, unit: '', note: 'give the folder of public levels as --data' },
];

export async function play(
  world: World,
  bench: Workbench,
  agent: string,
  conditions: Partial<Conditions>,
  novelty?: Novelty,
  levels?: TrialLevels,
): Promise<Played> {
  const [definition, settled] = [agentOf(world.agents, agent), makeConditions(conditions)];
  const decisions: number[] = [];
  const create: typeof definition.create = (context) => {
    const player = definition.create(context);
    const decide = player.decide.bind(player);
    player.decide = async (observation) => {
      const start = bench.cpuTime();
      const action = await decide(observation);
      decisions.push((bench.cpuTime() - start) / 1000);
      return action;
    };
    return player;
  };
  const scenario = trialScenario(world, agent, novelty ? [novelty] : [], settled, levels);
  const run = await playTrial(world, scenario, { ...definition, create }, settled.games);
  return { games: summarise(run.games), decisions };
}

export function percent(
  what: string,
  outcomes: readonly (boolean | null)[],
  note?: string,
): Measurement {
  const count = outcomes.filter(Boolean).length;
  return {
    what,
    value: outcomes.length > 0 ? (100 * count) / outcomes.length : null,
    unit: `% (${count} of ${outcomes.length})`,
    note,
  };
}

export function listed(what: string, names: readonly string[]): Measurement {
  return { what, value: names.length, unit: 'in all', note: names.join(' ') };
}

/** Novel games up to and including the first report. Null where there was none, or a false alarm before it. */
export function delayOf(games: readonly GameSummary[]): number | null {
  const [onset, first] = [
    games.findIndex(({ novel }) => novel),
    games.findIndex(({ reported }) => reported),
  ];
  return first >= onset ? first - onset + 1 : null;
}
