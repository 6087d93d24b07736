import { own } from '../base/json.ts';
import type { Outcome } from '../world/messages.ts';
import type { Beliefs } from './beliefs.ts';
import { isSameStep } from './experience.ts';
import { testedBy, type Hypothesis } from './hypotheses/hypothesis.ts';
import type { Indication } from './loop/ontologies.ts';
import type { MissionManager } from './mission-manager.ts';
import { areSame, withEffects } from './model/effects.ts';
import { operatorIn, withPrice } from './model/operators.ts';
import { differs, type Finding, type StepResult } from './monitor.ts';

/** What the executive should do about its plan. */
export type Advice = 'go-on' | 'repeat' | 'replan';

/** A preparation that costs this many times too much is as bad as one that fails. */
const HAMPERING_RATIO = 3;

/** Draws the lessons of each action: gives credit and blame to hypotheses, and notes the rest. */
export class Review<Observation, Act> {
  private failuresInARow = 0;

  constructor(
    private readonly beliefs: Beliefs<Observation, Act>,
    private readonly manager: MissionManager<Observation, Act>,
  ) {}

  consider({ step, unexplained, hampered }: Finding): Advice {
    const { beliefs, manager } = this;
    if (hampered) beliefs.notebook.note(hampered.surprise);
    if (hampered && hampered.ratio >= HAMPERING_RATIO) {
      beliefs.weigh({ type: 'hampered', verb: hampered.verb });
      // With another way of getting ready, the step itself is not to blame.
      if (
        manager.assume({
          indications: ['hampered'],
          text: hampered.surprise.text,
          verb: hampered.verb,
        })
      )
        return 'repeat';
    }
    const advice = step ? this.considerStep(step) : 'go-on';
    if (!unexplained) return advice;
    beliefs.notebook.note(unexplained);
    manager.reconsider();
    return 'replan';
  }

  /** `last` is the step that was under way, if the agent did not give up. */
  closeGame({ won, truncated }: Outcome, last: StepResult | undefined): void {
    const { beliefs, manager } = this;
    const isGuessed = last && !operatorIn(beliefs.now.scene.task.domain, last.operator.name);
    if (!won && last && !beliefs.now.scene.inquiries && (!truncated || isGuessed)) {
      const text = `The game was lost as I went to ${beliefs.now.scene.words.step(last.before.plain({ name: last.operator.name, args: last.attempt.args }))}.`;
      beliefs.notebook.note({ kind: 'sudden-end', text, places: [] });
      beliefs.experience.retract(last.attempt);
      beliefs.experience.add({ ...last.attempt, hindrance: 'fatal' });
      if (beliefs.running) beliefs.settle(beliefs.running, { status: 'rejected', reason: text });
      manager.assume({ indications: ['fatal'], text, result: last });
    }
    beliefs.running = undefined;
    beliefs.weigh({ type: 'game-over', won });
    beliefs.ledger.closeGame();
    if (beliefs.notebook.hasSign) beliefs.hasWon ||= won;
    // What was tried under normal rules says nothing of the rules to come.
    else beliefs.experience.forget();
    this.failuresInARow = 0;
  }

  private considerStep(result: StepResult): Advice {
    const { beliefs } = this;
    const { running, experience, ledger, notebook } = beliefs;
    const { operator, attempt, failure } = result;
    const isTest = running !== undefined && testedBy(running)?.operator === operator.name;
    const patience = own(ledger.habits.patience, operator.base ?? operator.name) ?? 0;
    this.failuresInARow = failure ? this.failuresInARow + 1 : 0;
    if (attempt.hindrance === 'refusal' && this.failuresInARow < patience) return 'repeat';
    this.failuresInARow = 0;

    const earlier = experience.of(operator.name);
    // At the first sign, earlier tries may date from before the change.
    if (!notebook.hasSign && (result.wrongEffects ?? result.wrongPrice))
      experience.forget(operator.name);
    if (!(isTest && running.isGamble && failure)) experience.add(attempt);
    beliefs.remodel();
    if (isTest) return this.considerTest(running, result);

    const hasChanged = beliefs.weigh({ type: 'step', result });
    if (failure) return this.considerFailure(result);
    const deviates = this.considerDeviation(result, earlier);
    if (hasChanged) this.manager.reconsider();
    // A first try is the yardstick for experiments with new tools, so those may now be due.
    const isYardstick =
      earlier.length === 0 && notebook.hasSign && beliefs.now.scene.sights.length > 0;
    return deviates || hasChanged || isYardstick ? 'replan' : 'go-on';
  }

  private considerTest(running: Hypothesis, result: StepResult): Advice {
    const { beliefs, manager } = this;
    const { operator, attempt, failure } = result;
    const times = testedBy(running)?.times ?? 1;
    const verdict = beliefs.judge(running, {
      type: 'test',
      result,
      isLast: ++manager.tests >= times,
    });
    const isConfirmed = verdict?.status === 'confirmed';
    const isIntroduced = running.introduces?.some(({ name }) => name === operator.name);
    if (verdict?.status) {
      beliefs.running = undefined;
      const introduces = running.introduces?.map((it) =>
        it.name === operator.name
          ? withPrice(withEffects(it, attempt.effects, beliefs.bridge.watched), attempt.price)
          : it,
      );
      beliefs.settle(introduces && isConfirmed ? { ...running, introduces } : running, verdict);
    }
    if (failure) return 'replan';
    if (
      manager.failure?.result?.operator.name === operator.name ||
      (isConfirmed && running.bypasses)
    )
      manager.failure = undefined;
    beliefs.weigh({ type: 'step', result, ...(isConfirmed && { creditedTo: running }) }, running);
    if (isConfirmed && running.cures)
      for (const it of beliefs.experience.failuresOf(operator.name)) beliefs.experience.retract(it);
    if (!isIntroduced) this.considerDeviation(result, []);
    if (isConfirmed || Object.keys(attempt.effects).length > 0) manager.reconsider();
    return 'replan';
  }

  private considerFailure(result: StepResult): Advice {
    const { beliefs, manager } = this;
    const { operator, attempt, failure } = result;
    if (failure) beliefs.notebook.note(failure);
    const depth = beliefs.running ? (manager.failure?.depth ?? 0) + 1 : 0;
    manager.abandonTest('A step on the way to its test failed.');
    const indications: Indication[] = [attempt.hindrance ?? 'action-failed'];
    if (beliefs.experience.successesOf(operator.name).length > 0) indications.push('intermittent');
    if (beliefs.experience.failuresOf(operator.name).some((it) => !isSameStep(it, attempt)))
      indications.push('repeated');
    manager.failure = { indications, text: failure?.text ?? '', result, depth };
    return 'replan';
  }

  /** An outcome that has been seen before is no news, though it may still spoil the plan. */
  private considerDeviation(
    result: StepResult,
    earlier: readonly StepResult['attempt'][],
  ): boolean {
    const { beliefs, manager } = this;
    const { wrongEffects, wrongPrice, attempt } = result;
    const successes = beliefs.notebook.hasSign ? earlier.filter(({ hindrance }) => !hindrance) : [];
    if (wrongEffects) {
      if (!successes.some(({ effects }) => areSame(effects, attempt.effects)))
        beliefs.notebook.note(wrongEffects);
      manager.assume({ indications: ['unexpected-effect'], text: wrongEffects.text, result });
      manager.reconsider();
    }
    const isPriceNews = wrongPrice && successes.every(({ price }) => differs(price, attempt.price));
    if (isPriceNews) beliefs.notebook.note(wrongPrice);
    const isRepriced =
      wrongPrice &&
      manager.assume({ indications: ['unexpected-cost'], text: wrongPrice.text, result });
    return wrongEffects !== undefined || isRepriced === true;
  }
}
