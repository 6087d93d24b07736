import { checkReport, NO_REPORT } from '../agents/report.ts';
import { InputError } from '../base/errors.ts';
import type { CommonRules } from '../rules/common.ts';
import { rulebookOf } from '../rules/rulebook.ts';
import type { Scenario } from '../runs/recording.ts';
import { Run } from '../runs/run.ts';
import { checkAction } from '../world/actions.ts';
import type { Action, ActionResult } from '../world/messages.ts';
import type { World } from '../world/world.ts';
import { trialOf, type Trial } from './trial.ts';

export interface ResetResult<Observation> {
  readonly observation: Observation;
  /** From 0; negative in the warm-up. */
  readonly game: number;
  /** Present only where the onset is announced. */
  readonly novel?: boolean;
}

export interface StepResult<Observation> {
  readonly observation: Observation;
  readonly result: ActionResult;
  /** The game's score on its last step, and 0 before. */
  readonly reward: number;
  readonly won: boolean;
  /** The task ended the game. */
  readonly terminated: boolean;
  /** A cap on steps or cost ended the game. */
  readonly truncated: boolean;
}

/** A trial that the caller drives, in the style of Gymnasium. It shows no more than an agent sees. */
export class Environment<
  Rules extends CommonRules = CommonRules,
  Observation = unknown,
  Act extends Action = Action,
> {
  /** The preset's rulebook, without any novelty. */
  readonly rules: Rules;
  readonly #run: Run;

  constructor(world: World<Rules, Observation, Act>, scenario: Scenario) {
    this.rules = rulebookOf(world, scenario.preset).rules;
    this.#run = new Run(world, scenario);
  }

  /** Starts the next game. One that is still under way is lost. */
  reset(): ResetResult<Observation> {
    const run = this.#run;
    if (run.games.length > 0) {
      if (!run.match.outcome) run.forfeit('it was reset before its end');
      run.game.report ??= NO_REPORT;
    }
    run.startGame();
    const { index, novel } = run.game;
    return {
      observation: run.match.observe() as Observation,
      game: index,
      ...(run.scenario.announce && { novel }),
    };
  }

  /** An action that does not fit the world is refused, and changes nothing. */
  step(action: Act): StepResult<Observation> {
    const run = this.#run;
    if (run.games.length === 0 || run.match.outcome)
      throw new InputError('no game is under way; reset first');
    const result = run.act(checkAction(run.world.actions, action));
    const { outcome } = run.game;
    return {
      observation: run.match.observe() as Observation,
      result,
      reward: outcome?.score ?? 0,
      won: outcome?.won ?? false,
      terminated: outcome !== undefined && !outcome.truncated,
      truncated: outcome?.truncated ?? false,
    };
  }

  /** Gives the verdict on the present game. */
  report(report: { reported: boolean; probability?: number; explanation?: string }): void {
    if (this.#run.games.length === 0)
      throw new InputError('there is no game to report on; reset first');
    this.#run.game.report = checkReport(report);
  }

  /** The trial so far. This gives the novelty away. */
  trial(): Trial {
    return trialOf(this.#run, 0);
  }
}
