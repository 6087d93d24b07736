import type { Agent, AgentContext } from '../../agents/agent.ts';
import type { Report } from '../../agents/report.ts';
import { playerOf } from '../../agents/roster.ts';
import type { Json, JsonObject } from '../../base/json.ts';
import type { Battery } from '../../trials/battery.ts';
import type { Action } from '../../world/messages.ts';
import type { World } from '../../world/world.ts';
import { helloOf } from './hello.ts';
import { Program } from './program.ts';

/** The world with an outside program, if there is one, among its agents. */
export function withCommand(
  world: World,
  { agent, command }: Pick<Battery, 'agent' | 'command'>,
): World {
  if (command === undefined) return world;
  const id = playerOf(agent);
  const create = (context: AgentContext): Agent =>
    commandAgent(new Program(command), world, context);
  return { ...world, agents: { ...world.agents, [id]: { summary: command, version: 0, create } } };
}

/** Answers are passed on unchecked: the session checks every agent's. */
function commandAgent(program: Program, world: World, context: AgentContext): Agent {
  let memory: Json | undefined = context.memory;
  void program.tell({ ...helloOf(world, context), seed: context.seed, memory: memory ?? null });
  return {
    startGame: (start) => program.tell({ type: 'start', ...start }),
    decide: async (observation) =>
      (await program.ask({ type: 'decide', observation }, 'action')) as unknown as Action,
    observe: (transition) => program.tell({ type: 'result', ...transition }),
    async endGame(outcome) {
      const answer = (await program.ask({ type: 'end', ...outcome }, 'report')) as JsonObject;
      memory = answer.memory ?? memory;
      return answer as unknown as Report;
    },
    memory: () => memory,
    close: () => program.close(),
  };
}
