/** Each step of a recording, with what the rules did in it. */
import { counted, shortNumber } from '../base/text.ts';
import { writeCall } from '../pddl/write.ts';
import { parseAction } from '../world/actions.ts';
import type { Firing } from '../world/event-runner.ts';
import type { ActionResult, Outcome } from '../world/messages.ts';
import type { World } from '../world/world.ts';
import type { Recording } from './recording.ts';
import { Run } from './run.ts';

export interface TracedStep {
  readonly game: number;
  /** From 1. */
  readonly step: number;
  readonly action: string;
  readonly result: ActionResult;
  readonly fired: readonly { readonly rule: string; readonly changes: readonly string[] }[];
  readonly outcome?: Outcome;
}

/** For a recording with no injections, such as a trial's. The warm-up is left out. */
export function traceOf(world: World, { scenario, games }: Recording): TracedStep[] {
  const run = new Run(world, scenario);
  const steps = games.flatMap(({ actions, forfeit }) => {
    run.startGame();
    const { match, game } = run;
    const traced = actions.map((action): TracedStep => {
      const fired: TracedStep['fired'][number][] = [];
      match.runner.onFiring = (it) => void fired.push({ rule: it.rule, changes: changesIn(it) });
      const result = run.act(parseAction(world.actions, action));
      const { steps: step, outcome } = match;
      return { game: game.index, step, action, result, fired, ...(outcome && { outcome }) };
    });
    if (forfeit !== undefined) run.forfeit(forfeit);
    return traced;
  });
  return steps.filter(({ game }) => game >= 0);
}

function changesIn({ branch, forbids, delay, changes }: Firing): string[] {
  return [
    ...(branch === 'do' ? [] : [branch === 'else' ? 'else' : 'now due']),
    ...(forbids ? ['forbids it'] : []),
    ...(delay ? [`takes effect ${counted(delay, 'step')} later`] : []),
    ...changes.map(({ values, ...call }) =>
      values
        ? `${writeCall(call)} ${shortNumber(values[0])} -> ${shortNumber(values[2])}`
        : writeCall(call),
    ),
  ];
}

export function traceLines(steps: readonly TracedStep[]): string[] {
  return steps.flatMap(({ game, step, action, result: { cause, cost }, fired, outcome }) => [
    ...(step === 1 ? [`Game ${game}`] : []),
    `${String(step).padStart(5)}  ${action}: ${cause ? `failed, ${cause}` : 'ok'}, cost ${shortNumber(cost)}`,
    ...fired.map(
      ({ rule, changes }) => `         rule ${rule}: ${changes.join('; ') || 'no change'}`,
    ),
    ...(outcome
      ? [`       ${outcome.won ? 'Won' : 'Lost'}, score ${shortNumber(outcome.score)}`]
      : []),
  ]);
}
