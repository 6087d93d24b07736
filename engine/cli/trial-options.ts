import { Option, type Command } from 'commander';
import { DETECTORS } from '../agents/detectors.ts';
import { InputError } from '../base/errors.ts';
import { MAX_SEED } from '../base/random.ts';
import type { Novelty } from '../rules/novelty.ts';
import { MAX_GAMES } from '../runs/format.ts';
import { DEFAULT_AGENT } from '../runs/scenario.ts';
import type { Battery } from '../trials/battery.ts';
import { DEFAULT_GAMES, type Conditions } from '../trials/protocol.ts';
import { NO_NOVELTY } from '../trials/result.ts';
import type { World } from '../world/world.ts';
import { readNovelty } from './novelty-option.ts';
import { secondsOption, wholeNumberOption } from './options.ts';
import { PROBLEM_OPTION, type ProblemOption } from './world-option.ts';

const DEFAULT_TIME_LIMIT = 30;
export const COMMAND_AGENT = 'command';

export type ConditionOptions = Partial<Conditions> & ProblemOption & { novelty?: string[] };

export interface AgentOptions {
  agent?: string;
  agentCmd?: string;
  agentTimeout?: number;
  detector?: string;
}

export function addConditionOptions(command: Command): Command {
  return command
    .option('--seed <N>', 'the seed', wholeNumberOption(0, MAX_SEED), 1)
    .option('--games <N>', 'games in a trial', wholeNumberOption(1, MAX_GAMES), DEFAULT_GAMES)
    .option(
      '--onset <N>',
      'index, from 0, of the first novel game (default: drawn)',
      wholeNumberOption(0, MAX_GAMES),
    )
    .option('--announce', 'tell the agent which games are novel')
    .option(
      '--warmup <N>',
      'normal games before the trial, unscored (default: 0, or what the world asks for)',
      wholeNumberOption(0, MAX_GAMES),
    )
    .option('--scramble', 'give everything that the novelty adds a meaningless name')
    .option('--preset <NAME>', 'a variant of the default rules')
    .option(...PROBLEM_OPTION);
}

export function addAgentOptions(command: Command): Command {
  return command
    .option(
      '--agent <ID>',
      `the agent (default: ${DEFAULT_AGENT}); with --agent-cmd, a name for it`,
    )
    .option('--agent-cmd <CMD>', 'a program that plays through JSON lines')
    .option(
      '--agent-timeout <SECONDS>',
      `limit for each answer (default with --agent-cmd: ${DEFAULT_TIME_LIMIT})`,
      secondsOption,
    )
    .addOption(
      new Option('--detector <NAME>', 'report from the scores alone').choices(
        Object.keys(DETECTORS),
      ),
    );
}

export function chosenAgent(
  options: AgentOptions,
): Pick<Battery, 'agent' | 'command' | 'timeLimit'> {
  const { agentCmd: command, detector } = options;
  if (command?.trim() === '') throw new InputError('--agent-cmd needs a command');
  const player = options.agent ?? (command ? COMMAND_AGENT : DEFAULT_AGENT);
  return {
    agent: detector ? `${player}+${detector}` : player,
    command,
    timeLimit: options.agentTimeout ?? (command ? DEFAULT_TIME_LIMIT : undefined),
  };
}

/** The novelties of one trial, each checked on top of those before it. */
export function combinedNovelties(
  world: World,
  { novelty = [], preset }: ConditionOptions,
): Novelty[] {
  const novelties: Novelty[] = [];
  for (const source of novelty.filter((it) => it !== NO_NOVELTY)) {
    novelties.push(readNovelty(world, source, preset ?? undefined, novelties));
  }
  return novelties;
}
