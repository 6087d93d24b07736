import { rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import { InputError } from '../../base/errors.ts';
import { hashOf } from '../../base/hash.ts';
import { ALL } from '../../metrics/summary.ts';
import {
  checkBattery,
  DEFAULT_TRIALS,
  jobsOf,
  MAX_TRIALS,
  type Battery,
} from '../../trials/battery.ts';
import { makeConditions } from '../../trials/protocol.ts';
import { addPublishOptions, publish, type PublishOptions } from '../battery/publish.ts';
import { runJobs } from '../battery/run.ts';
import type { CliHost } from '../host.ts';
import { subjectsOf } from '../novelty-option.ts';
import { addCommand, repeatable, wholeNumberOption } from '../options.ts';
import { withCommand } from '../outside/command-agent.ts';
import {
  addAgentOptions,
  addConditionOptions,
  chosenAgent,
  type AgentOptions,
  type ConditionOptions,
} from '../trial-options.ts';
import { readWorld } from '../world-option.ts';

interface Shard {
  index: number;
  count: number;
}

type EvalOptions = PublishOptions &
  AgentOptions &
  ConditionOptions & {
    trials: number;
    jobs?: number;
    shard?: Shard;
    oracle: boolean;
    baseline: boolean;
    fresh?: boolean;
  };

export function addEval(program: Command, host: CliHost): void {
  const command = addCommand(
    program,
    'eval <world>',
    'run many trials of an agent and the baseline',
    [
      'eval craft --novelty all --novelty none --trials 20 --out results',
      'eval craft --agent-cmd "python3 agent.py" --novelty fences --shard 1/3 --out part1',
    ],
  )
    .option(
      '--novelty <ID|FILE|DIR|all|none>',
      'what to test; repeatable (default: all)',
      repeatable,
    )
    .option(
      '--trials <N>',
      'trials for each novelty',
      wholeNumberOption(1, MAX_TRIALS),
      DEFAULT_TRIALS,
    )
    .option('--jobs <N>', 'worker threads (default: one a core)', wholeNumberOption(1, 1024))
    .option('--shard <I/N>', 'play only part I of N, counting from 1', shardOption)
    .option('--no-oracle', 'save the time that the oracle takes')
    .option('--no-baseline', 'the same for the baseline')
    .option('--fresh', 'play again the trials that an earlier run saved');
  addPublishOptions(addConditionOptions(addAgentOptions(command))).action(
    async (id: string, options: EvalOptions) => {
      const player = chosenAgent(options);
      const world = withCommand(await readWorld(host.registry, id, options), player);
      const conditions = makeConditions(options, world);
      const subjects = subjectsOf(world, options.novelty ?? [ALL], conditions.preset);
      const battery: Battery = {
        world: world.id,
        domain: world.domain,
        conditions,
        ...player,
        subjects,
        trials: options.trials,
        oracle: options.oracle,
        baseline: options.baseline,
      };
      checkBattery(world, battery);
      const { index, count } = options.shard ?? { index: 1, count: 1 };
      const jobs = jobsOf(battery).filter((_job, position) => position % count === index - 1);
      if (jobs.length === 0)
        throw new InputError(`shard ${index}/${count} is empty: there are more shards than trials`);

      // Without --out, trials wait in a folder that the same command finds again, until all are done.
      const identity = hashOf([
        battery,
        index,
        count,
        host.version,
        host.registry.modules,
        process.cwd(),
        process.getuid?.(),
      ]);
      const folder = options.out ?? join(tmpdir(), `curveball-${identity}`);
      const threads = options.jobs ?? availableParallelism();
      publish(
        await runJobs(host, world, battery, jobs, {
          folder,
          threads,
          fresh: options.fresh ?? false,
        }),
        options,
      );
      if (options.out === undefined) rmSync(folder, { recursive: true, force: true });
    },
  );
}

function shardOption(text: string): Shard {
  const [index = 0, count = 0] = /^\d+\/\d+$/.test(text) ? text.split('/').map(Number) : [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError('Give I/N with I from 1 to N, such as 2/3.');
}
