/** The part of a planning agent that takes orders and hints, and says how they have gone. */
import { Interpreter, type SavedTalk } from '../dialog/interpreter.ts';
import type { Parlance, Referent, Wish } from '../dialog/parlance.ts';
import { listInWords } from '../base/text.ts';
import { bindingOf, holds } from '../pddl/evaluate.ts';
import { callOf, type Call, type Condition } from '../pddl/syntax.ts';
import { firstUnmet } from '../pddl/validate.ts';
import type { Beliefs } from './beliefs.ts';
import type { JournalEvent } from './journal.ts';
import type { MissionManager } from './mission-manager.ts';
import { Moment } from './model/moment.ts';
import { Needs } from './model/needs.ts';

export class Orderly<Observation, Act> {
  private readonly interpreter: Interpreter;
  /** The id of the hypothesis that a hint has become, until it has a verdict. */
  private hint: number | undefined;
  /** The things that it knew of before its last action under an order. */
  private known: readonly Referent[] = [];

  constructor(
    private readonly beliefs: Beliefs<Observation, Act>,
    private readonly manager: MissionManager<Observation, Act>,
    private readonly record: (event: JournalEvent) => void,
    saved?: SavedTalk,
  ) {
    this.interpreter = new Interpreter(record, saved);
  }

  /** Gives its reply, and whether its plan is now void. */
  async hear(line: string, parlance: Parlance): Promise<{ reply: string; isNews: boolean }> {
    const { says, wish, cancels = false } = this.interpreter.understand(line, parlance);
    if (cancels) this.manager.order = undefined;
    if (wish) this.known = parlance.things;
    const answer = wish && (await this.take(wish));
    return { reply: `${says} ${answer ?? ''}`.trim(), isNews: cancels || wish !== undefined };
  }

  /** To be called after each action, with the step that it completed, if any. Returns whether an order has ended or changed. */
  review(done: Call | undefined): boolean {
    const { beliefs, manager, hint } = this;
    if (hint !== undefined && beliefs.running?.id !== hint) {
      const held = beliefs.ledger.held.find(
        ({ id, status }) => id === hint && status === 'confirmed',
      );
      this.record({
        type: 'word',
        text: held ? `You were right. ${held.claim}` : 'I have tried that, and it did not help.',
      });
      this.hint = undefined;
    }
    const { order } = manager;
    if (!order) return false;
    const isMet =
      'goal' in order
        ? holds(order.goal, beliefs.now.state)
        : JSON.stringify(done) === JSON.stringify(order.step);
    return isMet ? this.end('Done.') : 'step' in order && this.follow(order.step);
  }

  /** Gives up the order under way, if there is one. `why` is a sentence. */
  async abandon(why?: string): Promise<boolean> {
    const { order } = this.manager;
    return (
      order !== undefined &&
      this.end(
        this.interpreter.refuse(
          `${this.aimOf(order)} after all`,
          why ?? (await this.reasonAgainst(order)),
        ),
      )
    );
  }

  closeGame(): void {
    this.hint = undefined;
    this.interpreter.closeGame();
  }

  save(): SavedTalk {
    return this.interpreter.save();
  }

  private async take(wish: Wish): Promise<string> {
    const { beliefs, manager } = this;
    const aim = this.aimOf(wish);
    const isHint = 'step' in wish ? !beliefs.now.operator(wish.step.name) : manager.isInTrouble;
    const guess = isHint ? await manager.takeHint(wish, `You suggest that I ${aim}.`) : undefined;
    if (guess) {
      this.hint = guess.id;
      this.record({ type: 'order' });
      return `I will test this: ${guess.claim}`;
    }
    if ('goal' in wish && holds(wish.goal, beliefs.now.state)) return 'That is so already.';
    if (!(await manager.planFor(wish)))
      return this.interpreter.refuse(aim, await this.reasonAgainst(wish));
    manager.obey(wish);
    this.record({ type: 'order' });
    return `I will ${aim}.`;
  }

  /** Where the thing was only presumed, or has moved, the order passes to the one that has turned up instead. */
  private follow({ name, args }: Call): boolean {
    const { things = [] } = this.beliefs.now.scene.parlance?.() ?? {};
    const isAmong = (those: readonly Referent[], thing: Referent): boolean =>
      those.some((it) => it.name === thing.name);
    const lost = this.known.find((it) => args.includes(it.name) && !isAmong(things, it));
    const found = things.find((it) => it.kind === lost?.kind && !isAmong(this.known, it));
    this.known = things;
    if (!lost || !found) return false;
    this.manager.obey({
      step: { name, args: args.map((it) => (it === lost.name ? found.name : it)) },
    });
    return true;
  }

  private end(text: string): true {
    this.manager.order = undefined;
    this.manager.reconsider();
    this.record({ type: 'word', text });
    return true;
  }

  private aimOf(wish: Wish): string {
    const { words } = this.beliefs.now.scene;
    return 'goal' in wish ? (wish.aim ?? words.condition(wish.goal)) : words.step(wish.step);
  }

  private async reasonAgainst(wish: Wish): Promise<string> {
    const { now } = this.beliefs;
    if ('goal' in wish) return this.reasonAgainstGoal(wish.goal);
    const operator = now.operator(wish.step.name);
    const unmet =
      operator && firstUnmet(operator.precondition, now.state, bindingOf(operator, wish.step.args));
    if (!unmet) return 'I know of no way to do that to it.';
    return `First I would have to ${now.scene.words.condition(unmet)}. ${await this.reasonAgainstGoal(unmet)}`;
  }

  private async reasonAgainstGoal(goal: Condition): Promise<string> {
    const { beliefs, manager } = this;
    const { scene, task } = beliefs.now;
    const aimed = new Moment(scene, { ...task, problem: { ...task.problem, goal } });
    const lacks = new Needs(aimed, beliefs.bridge.watched)
      .lacks()
      .map((key) => scene.words.kind(callOf(key).args[0] ?? key));
    if (lacks.length > 0)
      return `Nothing here gives me any ${listInWords(lacks)}, as far as I know.`;
    if (goal.kind !== 'compare' || goal.right.kind !== 'number') return 'I find no way to do that.';
    const atLeast = (value: number): Condition => ({ ...goal, right: { kind: 'number', value } });
    let [low, high] = [0, goal.right.value];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (await manager.planFor({ goal: atLeast(middle) })) low = middle;
      else high = middle;
    }
    return low > 0
      ? `With what is here, the most that I find a way to do is to ${scene.words.condition(atLeast(low))}.`
      : 'There is not enough here to make it from.';
  }
}
