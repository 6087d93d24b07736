import type { Command } from 'commander';
import { DETECTORS } from '../agents/detectors.ts';
import { playerOf } from '../agents/roster.ts';
import { InputError } from '../base/errors.ts';
import { lookUp } from '../base/suggest.ts';
import { DEFAULT_AGENT } from '../runs/scenario.ts';
import type { Battery } from '../trials/battery.ts';
import type { World } from '../world/world.ts';
import { protectInput } from './files.ts';
import { repeatable, secondsOption } from './options.ts';

const DEFAULT_TIME_LIMIT = 30;
export const COMMAND_AGENT = 'command';

export interface AgentOptions {
  agent?: string[];
  agentCmd?: string[];
  agentTimeout?: number;
  detector?: string[];
}

export type Player = Pick<Battery, 'agent' | 'command' | 'timeLimit'>;

export function addAgentOptions(command: Command): Command {
  return command
    .option(
      '--agent <ID>',
      `the agent (default: ${DEFAULT_AGENT}); with --agent-cmd, a name for it`,
      repeatable,
    )
    .option('--agent-cmd <CMD>', 'a program that plays through JSON lines', repeatable)
    .option(
      '--agent-timeout <SECONDS>',
      `limit for each answer (default with --agent-cmd: ${DEFAULT_TIME_LIMIT})`,
      secondsOption,
    )
    .option(
      '--detector <NAME>',
      `report from the scores alone: ${Object.keys(DETECTORS).join(', ')}`,
      repeatable,
    );
}

/** Every agent that the options name, with each detector. */
export function chosenPlayers(world: World, options: AgentOptions): Player[] {
  const detectors = [...new Set(options.detector)];
  for (const detector of detectors) lookUp(DETECTORS, detector, 'detector');
  const suffixes = detectors.length > 0 ? detectors.map((it) => `+${it}`) : [''];
  return [...commandsByAgent(world, options)].flatMap(([agent, command]) =>
    suffixes.map((suffix) => ({
      agent: agent + suffix,
      command,
      timeLimit: options.agentTimeout ?? (command ? DEFAULT_TIME_LIMIT : undefined),
    })),
  );
}

export function chosenPlayer(world: World, options: AgentOptions): Player {
  const [player, ...others] = chosenPlayers(world, options);
  if (player && others.length === 0) return player;
  throw new InputError('a trial has one agent and at most one detector; eval compares several');
}

/** The programs take, in order, those names that are not the world's own agents. */
function commandsByAgent(
  world: World,
  { agent: given, agentCmd: commands = [] }: AgentOptions,
): Map<string, string | undefined> {
  if (commands.length === 0)
    return new Map((given ?? [DEFAULT_AGENT]).map((it) => [it, undefined]));
  if (commands.some((it) => it.trim() === '')) throw new InputError('--agent-cmd needs a command');
  for (const command of commands) protectFilesOf(command);

  const agents =
    given ?? commands.map((_it, index) => COMMAND_AGENT + (index > 0 ? `-${index + 1}` : ''));
  const names = [...new Set(agents.map(playerOf))].filter((it) => !Object.hasOwn(world.agents, it));
  if (names.length !== commands.length)
    throw new InputError(
      `with --agent-cmd, --agent names your agent: give one name for each command, and none that is taken (${Object.keys(world.agents).join(', ')})`,
    );
  return new Map(agents.map((it) => [it, commands[names.indexOf(playerOf(it))]]));
}

/** Any word of a command may be a file that it needs, such as its script. */
function protectFilesOf(command: string): void {
  for (const [word, , quoted] of command.matchAll(/(["'])(.*?)\1|[^\s"']+/g))
    protectInput(quoted ?? word);
}
