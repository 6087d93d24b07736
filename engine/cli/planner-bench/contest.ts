/** Runs planners turn about on a folder of tasks. */
import { join } from 'node:path';
import { InputError, quote } from '../../base/errors.ts';
import { writeCall } from '../../pddl/write.ts';
import type { Measurement } from '../../world/benchmark.ts';
import { writeFile } from '../files.ts';
import { onInterrupt } from '../interrupts.ts';
import { warn } from '../output.ts';
import { readTask } from '../task-files.ts';
import { attempt, endAttempt, type Attempt } from './attempt.ts';
import { cancellingDelay } from './cancelling.ts';
import { evaluationRate } from './evaluation-rate.ts';
import { OPTIMIZING, OWN, standings, type Heat } from './standings.ts';
import { tasksIn } from './task-folder.ts';

export interface ContestOptions {
  readonly data?: string;
  readonly peer?: readonly string[];
  readonly time: number;
  readonly optimize?: boolean;
  readonly out?: string;
}

/** An optimising run must stop in time to check and print its plan. */
const OPTIMIZING_SHARE = 0.9;

export async function contest(options: ContestOptions, entry: string): Promise<Measurement[]> {
  const { data, time, out } = options;
  const planners = plannersOf(options);
  if (data === undefined)
    return [
      { what: 'skipped', value: null, unit: '', note: 'give a folder of PDDL tasks as --data' },
    ];
  const tasks = tasksIn(data).map((files) => ({
    ...files,
    task: readTask(files.domain, files.problem).task,
  }));
  const heats: Heat[] = [];
  onInterrupt(endAttempt);
  for (const { name, domain, problem, task } of tasks) {
    const attempts = new Map<string, Attempt>();
    for (const [planner, template] of planners) {
      const result = await attempt(
        template,
        { domain, problem, entry, node: process.execPath },
        task,
        time,
      );
      const isRated = planner === OWN && result.status !== 'no-plan';
      attempts.set(planner, isRated ? { ...result, rate: evaluationRate(task) } : result);
      const { status, seconds, steps, cost } = result;
      warn(
        `${name}, ${planner}: ${status}, ${seconds.toFixed(2)} s${cost === null ? '' : `, cost ${cost}`}`,
      );
      if (out !== undefined && steps.length > 0)
        writeFile(
          join(out, `${name}.${planner}.plan`),
          steps.map((step) => `${writeCall(step)}\n`),
        );
    }
    heats.push({ task: name, attempts, cancelling: await cancellingDelay(task) });
  }
  return standings(heats, [...planners.keys()]);
}

function plannersOf({ peer = [], time, optimize }: ContestOptions): Map<string, string> {
  const own = '{node} {entry} plan {domain} {problem} --time';
  const planners = new Map([[OWN, `${own} ${time}`]]);
  if (optimize) planners.set(OPTIMIZING, `${own} ${time * OPTIMIZING_SHARE} --optimize`);
  for (const text of peer) {
    const [, name, template = ''] = /^([\w.-]+)=(.*)/s.exec(text) ?? [];
    if (name === undefined || !template.includes('{problem}'))
      throw new InputError(
        `--peer ${quote(text)}: write NAME=COMMAND, with {domain} and {problem} in the command`,
      );
    if (planners.has(name) || name === OPTIMIZING)
      throw new InputError(`--peer: the name ${quote(name)} is taken`);
    planners.set(name, template);
  }
  return planners;
}
