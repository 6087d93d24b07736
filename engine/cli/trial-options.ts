import type { Command } from 'commander';
import { MAX_SEED } from '../base/random.ts';
import type { Novelty } from '../rules/novelty.ts';
import { MAX_GAMES } from '../runs/format.ts';
import { DEFAULT_GAMES, type Conditions } from '../trials/protocol.ts';
import { NO_NOVELTY } from '../trials/result.ts';
import type { World } from '../world/world.ts';
import { readNovelty } from './novelty-option.ts';
import { single, wholeNumberOption } from './options.ts';
import { PROBLEM_OPTION, type ProblemOption } from './world-option.ts';

export type ConditionOptions = Partial<Conditions> & ProblemOption & { novelty?: string[] };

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
    .option('--perturb', "move the novelty's numbers and swap its things")
    .option('--preset <NAME>', 'a variant of the default rules', single)
    .option(...PROBLEM_OPTION);
}

/** The novelties of one trial, each checked on top of those before it. */
export function combinedNovelties(
  world: World,
  { novelty = [], preset }: ConditionOptions,
  given?: Iterable<string>,
): Novelty[] {
  const novelties: Novelty[] = [];
  for (const source of novelty.filter((it) => it !== NO_NOVELTY)) {
    novelties.push(readNovelty(world, source, preset ?? undefined, novelties, given));
  }
  return novelties;
}
