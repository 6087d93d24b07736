import { rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { InputError, quote } from '../../base/errors.ts';
import { hashOf } from '../../base/hash.ts';
import { ALL } from '../../metrics/summary.ts';
import { EXPORTS } from '../../reports/exports.ts';
import { checkBattery, DEFAULT_TRIALS, MAX_TRIALS, type Battery } from '../../trials/battery.ts';
import { makeConditions } from '../../trials/protocol.ts';
import { addAgentOptions, chosenPlayers, type AgentOptions } from '../agent-options.ts';
import { claimFolder } from '../battery/claim.ts';
import { collect, exclusively, resultsIn, type Stored } from '../battery/folder.ts';
import { jobsIn, manifestOf, manifestsIn, type Shard } from '../battery/manifest.ts';
import {
  addPublishOptions,
  printSummary,
  saveReports,
  summarise,
  type PublishOptions,
} from '../battery/publish.ts';
import { runJobs } from '../battery/run.ts';
import { checkOutput } from '../files.ts';
import type { CliHost } from '../host.ts';
import { subjectsOf } from '../novelty-option.ts';
import { addCommand, repeatable, wholeNumberOption } from '../options.ts';
import { withCommand } from '../outside/command-agent.ts';
import { addConditionOptions, type ConditionOptions } from '../trial-options.ts';
import { readWorld } from '../world-option.ts';

type EvalOptions = PublishOptions &
  AgentOptions &
  ConditionOptions & {
    trials: number;
    jobs?: number;
    shard?: Shard;
    oracle: boolean;
    baseline: boolean;
    controls: boolean;
    fresh?: boolean;
    resume?: boolean;
  };

export function addEval(program: Command, host: CliHost): void {
  const command = addCommand(
    program,
    'eval <world>',
    'run many trials of an agent and the baseline',
    [
      'eval craft --novelty all --trials 20 --out results',
      'eval craft --agent adaptive --agent baseline+mann-whitney --novelty fences',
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
    .option('--no-controls', 'add no trials without novelty')
    .option('--fresh', 'play again the trials that an earlier run saved')
    .addOption(
      new Option('--resume', 'keep the saved trials of an outside agent or module').conflicts(
        'fresh',
      ),
    );
  addPublishOptions(addConditionOptions(addAgentOptions(command))).action(
    (id: string, options: EvalOptions) => evaluate(host, id, options),
  );
}

async function evaluate(host: CliHost, id: string, options: EvalOptions): Promise<void> {
  const { out, trials, controls, oracle, baseline, shard = { index: 1, count: 1 } } = options;
  const listed = await readWorld(host.registry, id, options);
  const conditions = makeConditions(options, listed);
  const subjects = subjectsOf(listed, options.novelty ?? [ALL], conditions.preset);
  const design = { subjects, trials, controls };
  const common = { world: listed.id, domain: listed.domain, conditions, oracle, baseline };
  const requests = chosenPlayers(listed, options).map((player) => {
    const world = withCommand(listed, player);
    const battery: Battery = { ...common, ...design, ...player };
    checkBattery(world, battery);
    const isOutside =
      player.command !== undefined || host.registry.isFromModule(world.id, player.agent);
    const manifest = manifestOf(world, battery, shard);
    return {
      world,
      battery,
      manifest,
      isOutside,
      distrust: distrustOf(battery, isOutside, options),
    };
  });
  const jobs = jobsIn(design, shard);
  if (jobs.length === 0)
    throw new InputError(
      `shard ${shard.index}/${shard.count} is empty: there are more shards than trials`,
    );
  if (out !== undefined) for (const name of Object.keys(EXPORTS)) checkOutput(join(out, name));

  const manifests = requests.map(({ manifest }) => manifest);
  // Without --out, trials wait in a folder that the same command finds again, until all are done.
  const identity = hashOf([manifests, host.registry.modules, process.cwd(), process.getuid?.()]);
  const folder = out ?? join(tmpdir(), `curveball-${identity}`);
  const { kept, paths } = await claimFolder(folder, requests);
  const played: Stored[][] = [];
  for (const [index, { world, battery }] of requests.entries()) {
    played.push(
      await runJobs(host, world, battery, jobs, {
        folder,
        kept,
        threads: options.jobs ?? availableParallelism(),
        manifestPath: out === undefined ? undefined : paths[index],
        howToResume: `the same command resumes${requests.some(({ isOutside }) => isOutside) ? ' with --resume' : ''}`,
      }),
    );
  }

  if (out === undefined) rmSync(folder, { recursive: true, force: true });
  else {
    await exclusively(out, () => {
      const held = collect(resultsIn(out));
      saveReports(out, summarise(held, manifestsIn(out)), held, options.page);
    });
  }
  printSummary(summarise(played.flat(), manifests), options);
}

/** A built-in agent's version tells when it has changed. Nothing tells that of outside code. */
function distrustOf(
  { agent }: Battery,
  isOutside: boolean,
  { fresh, resume }: EvalOptions,
): string | undefined {
  if (fresh) return '--fresh plays them again';
  if (!isOutside || resume) return undefined;
  return `the code behind ${quote(agent)} may have changed since, and only --resume keeps them`;
}

function shardOption(text: string): Shard {
  const [index = 0, count = 0] = /^\d+\/\d+$/.test(text) ? text.split('/').map(Number) : [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError('Give I/N with I from 1 to N, such as 2/3.');
}
