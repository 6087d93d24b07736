import type { Pace } from '../base/pace.ts';
import type { Wish } from '../dialog/parlance.ts';
import { holds } from '../pddl/evaluate.ts';
import type { Call, Task } from '../pddl/syntax.ts';
import type { Beliefs } from './beliefs.ts';
import type { Course } from './executive.ts';
import type { Hypothesis } from './hypotheses/hypothesis.ts';
import type { Trouble } from './hypotheses/situation.ts';
import type { JournalEvent } from './journal.ts';
import { planTest } from './loop/experiment.ts';
import { Guide } from './loop/guide.ts';
import { isGiven } from './model/given.ts';
import { consumedBy } from './model/operators.ts';
import { EXPANSIONS, Planner, type Plan } from './model/planning.ts';
import { scarcestFirst } from './model/schedule.ts';

/** Repairs of repairs go this deep; a step that fails below that is simply avoided. */
const MOST_DEPTH = 3;
const MOST_PLANS_A_GAME = 600;

/** Decides what to do next: pursue the goal, or run the response that the loop ranks first. */
export class MissionManager<Observation, Act> {
  /** A failed step that has had no answer yet. */
  failure: (Trouble & { readonly depth: number }) | undefined;
  /** A person may have wasted what the goal needs, so being stuck then says nothing of the rules. */
  wasOverruled = false;
  /** What a person has ordered, which goes before its own goal. */
  order: Wish | undefined;
  /** What it last gave the planner for its goal. */
  missionTask: Task | undefined;
  /** How often the running hypothesis has been tested. */
  tests = 0;
  private readonly planner: Planner;
  private readonly guide: Guide;
  /** Why there is no plan for the goal, for as long as nothing has changed that could give one. */
  private impasse: Trouble | undefined;
  private plansMade = 0;

  /** With `isCurious`, it also experiments while nothing is wrong. */
  constructor(
    private readonly beliefs: Beliefs<Observation, Act>,
    private readonly isCurious: boolean,
    record: (event: JournalEvent) => void,
    private readonly pace?: Pace,
  ) {
    this.planner = new Planner(pace);
    this.guide = new Guide(
      beliefs.ledger,
      (draft) => beliefs.modelUnder(draft),
      record,
      this.planner,
    );
  }

  startGame(): void {
    this.failure = this.impasse = this.order = undefined;
    this.wasOverruled = false;
    this.plansMade = 0;
    this.planner.startGame();
    this.guide.startGame();
  }

  /** To be called when the model or the world has changed in a way that no plan foresaw. */
  reconsider(): void {
    this.impasse = undefined;
    this.guide.reconsider();
  }

  /** Answers a trouble at once, where an assumption will do. Returns whether one was made. */
  assume(trouble: Trouble): boolean {
    const hypothesis = this.guide.assume(this.beliefs.situation(trouble));
    if (hypothesis) this.adopt(hypothesis, trouble);
    return hypothesis !== undefined;
  }

  /** Gives up the test under way, which may be taken up again once something has changed. */
  abandonTest(reason: string): void {
    const { beliefs } = this;
    if (!beliefs.running) return;
    this.guide.shelve(beliefs.running);
    beliefs.ledger.postpone(beliefs.running, reason);
    beliefs.running = undefined;
  }

  /** Whether a step that it relies on has failed, with nothing yet found to mend that. */
  get isInTrouble(): boolean {
    const setbacks = this.beliefs.situation({ indications: [], text: '' }).setbacks();
    return setbacks.some(({ introduces }) => introduces.length === 0);
  }

  planFor(wish: Wish): Promise<Plan | undefined> {
    const test = 'goal' in wish ? wish : { operator: wish.step.name, args: wish.step.args };
    return planTest(test, this.beliefs.now.task, this.planner, EXPANSIONS.mission);
  }

  /** Orders may use up what its own goal needs. */
  obey(order: Wish): void {
    this.abandonTest('I have an order to carry out.');
    [this.order, this.failure, this.wasOverruled] = [order, undefined, true];
  }

  /** Makes a hint the hypothesis under test. Undefined where it bears on nothing, or cannot be tested. */
  async takeHint(hint: Wish, text: string): Promise<Hypothesis | undefined> {
    const trouble: Trouble = { indications: ['advice'], text, hint };
    const { hypothesis } = (await this.guide.choose(this.beliefs.situation(trouble))) ?? {};
    if (!hypothesis) return undefined;
    this.abandonTest('I have a hint to test first.');
    this.adopt(hypothesis, trouble);
    [this.failure, this.wasOverruled] = [undefined, true];
    return hypothesis;
  }

  /** Undefined where there is no plan, for the order if there is one, and no response left to try. */
  async nextCourse(): Promise<Course | undefined> {
    while (this.plansMade++ < MOST_PLANS_A_GAME) {
      await this.beliefs.ponder(this.pace);
      const resumed = await this.resumeTest();
      if (resumed) return resumed;
      const { failure } = this;
      if (failure && failure.depth > MOST_DEPTH) {
        this.assume(failure);
        this.failure = undefined;
        continue;
      }
      if (this.order && !failure) return this.courseFor(this.order);
      const trouble = failure ?? this.impasse ?? (await this.planMission());
      if (
        trouble === this.impasse &&
        !this.planner.isSpent &&
        this.beliefs.weigh({ type: 'impasse' })
      ) {
        this.reconsider();
        continue;
      }
      const wantsResponse = !trouble.plan || (this.isCurious && this.beliefs.notebook.hasSign);
      const choice = wantsResponse
        ? await this.guide.choose(this.beliefs.situation(trouble))
        : undefined;
      if (choice) this.adopt(choice.hypothesis, trouble);
      if (choice?.plan) return this.courseOf(choice.hypothesis, choice.plan);
      if (!choice && !failure) return trouble.plan && this.pursue(trouble.plan);
      this.failure = undefined;
    }
    return undefined;
  }

  private adopt(hypothesis: Hypothesis, { text }: Trouble): void {
    const { beliefs } = this;
    beliefs.ledger.adopt(hypothesis, text, beliefs.now.scene.task.domain);
    if (!hypothesis.test) return this.reconsider();
    beliefs.running = hypothesis;
    this.tests = 0;
  }

  private async resumeTest(): Promise<Course | undefined> {
    const { beliefs } = this;
    const { running } = beliefs;
    if (!running?.test) return undefined;
    if ('goal' in running.test && holds(running.test.goal, beliefs.now.state)) {
      beliefs.running = undefined;
      return undefined;
    }
    const plan = await planTest(running.test, beliefs.now.task, this.planner);
    if (plan) return this.courseOf(running, plan);
    this.abandonTest('I can no longer test it.');
    return undefined;
  }

  private async courseFor(order: Wish): Promise<Course | undefined> {
    const { words } = this.beliefs.now.scene;
    const plan = await this.planFor(order);
    const aim = 'goal' in order ? words.condition(order.goal) : words.step(order.step);
    return plan && { steps: plan.steps, search: plan.search, goal: `${aim}, as ordered` };
  }

  private async planMission(): Promise<Trouble> {
    const { now, notebook } = this.beliefs;
    const plan = await this.planner.plan(now.task, EXPANSIONS.mission);
    this.missionTask = this.planner.lastTask;
    if (plan?.steps.length) {
      const isHurried = plan.steps.some((step) => this.isContested(step));
      return { indications: ['opportunity'], text: 'Something is new here.', plan, isHurried };
    }
    const kind = plan ? 'goal-not-accepted' : 'no-plan';
    const text = plan
      ? 'I have met the goal, yet the game goes on.'
      : `I can find no way to ${now.scene.words.condition(now.task.problem.goal)}.`;
    const { isContested, inquiries } = now.scene;
    const isSign = plan !== undefined || !(this.wasOverruled || isContested || inquiries);
    notebook.note({ kind, text, places: [], key: `${kind} in game ${this.beliefs.game}` }, isSign);
    return (this.impasse = { indications: [kind], text });
  }

  private pursue({ steps, search }: Plan): Course {
    const { now, notebook } = this.beliefs;
    const isAtRisk = (object: string): boolean =>
      notebook.isRestless || now.scene.isCoveted(object);
    const ordered = isGiven(now.task.domain) ? steps : scarcestFirst(steps, now, isAtRisk);
    // Experiments that had to wait get their turn once the hurry is over.
    const pause =
      this.isCurious && notebook.hasSign ? ordered.findLastIndex((it) => this.isContested(it)) : -1;
    return {
      steps: pause < 0 ? ordered : ordered.slice(0, pause + 1),
      goal: now.scene.words.condition(now.scene.task.problem.goal),
      search,
    };
  }

  /** Whether a step uses up a thing that others take even in normal games. */
  private isContested({ name, args: [object = ''] }: Call): boolean {
    const { now } = this.beliefs;
    const operator = now.operator(name);
    return (
      now.scene.isContested && !!operator && !!consumedBy(operator) && now.scene.isCoveted(object)
    );
  }

  private courseOf({ id, test }: Hypothesis, { steps, search }: Plan): Course {
    const { now } = this.beliefs;
    const { words } = now.scene;
    const last = steps.at(-1);
    const aim =
      test && 'goal' in test ? words.condition(test.goal) : last && words.step(now.plain(last));
    return { steps, goal: `${aim ?? ''}, as an experiment`, search, tests: id };
  }
}
