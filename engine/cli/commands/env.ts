import type { Command } from 'commander';
import { InputError } from '../../base/errors.ts';
import { Environment } from '../../trials/environment.ts';
import { makeConditions, trialScenario } from '../../trials/protocol.ts';
import { respond } from '../../trials/requests.ts';
import { COMMAND_AGENT } from '../agent-options.ts';
import type { CliHost } from '../host.ts';
import { addCommand, repeatable } from '../options.ts';
import { helloOf } from '../outside/hello.ts';
import { linesOf } from '../outside/lines.ts';
import { addConditionOptions, combinedNovelties, type ConditionOptions } from '../trial-options.ts';
import { readWorld } from '../world-option.ts';

const REQUESTS_HELP = `
Requests, one a line:
  {"type": "reset"}                              start the next game
  {"type": "step", "action": {"verb": "wait"}}   take an action
  {"type": "report", "reported": true}           give the verdict on the game just ended
  {"type": "trial"}                              get the games so far, with their link`;

export function addEnv(program: Command, { registry }: CliHost): void {
  const command = addCommand(
    program,
    'env <world>',
    'let a program drive a trial with reset and step, in JSON lines',
    ['env craft --novelty fences --games 10'],
  )
    .addHelpText('after', REQUESTS_HELP)
    .option('--novelty <ID|FILE>', 'a novelty; several are combined (default: none)', repeatable);
  addConditionOptions(command).action(async (id: string, options: ConditionOptions) => {
    const world = await readWorld(registry, id, options);
    const conditions = makeConditions(options, world);
    const scenario = trialScenario(
      world,
      COMMAND_AGENT,
      combinedNovelties(world, options),
      conditions,
    );
    const environment = new Environment(world, scenario);
    const say = (message: object): boolean => process.stdout.write(`${JSON.stringify(message)}\n`);
    const { games, warmup } = conditions;
    say({
      ...helloOf(world, { preset: scenario.preset, rules: environment.rules }),
      games,
      warmup,
    });
    // With nobody left to answer, there is nothing left to do.
    process.stdout.once('error', () => process.exit());
    for await (const line of linesOf(process.stdin)) {
      try {
        say(respond(environment, line));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        say({ type: 'error', message: error.message });
      }
    }
  });
}
