import { canonicalJson, type Json } from '../base/json.ts';
import { holds } from '../pddl/evaluate.ts';
import { keyOf, type Call, type Task } from '../pddl/syntax.ts';
import type { Action, ActionResult, Outcome } from '../world/messages.ts';
import type { Agent, AgentContext, GameStart, Transition } from './agent.ts';
import { Beliefs, type Memory } from './beliefs.ts';
import type { Bridge, Move } from './bridge.ts';
import { Executive } from './executive.ts';
import type { HypothesisKind } from './hypotheses/hypothesis.ts';
import { modelRepair } from './hypotheses/model-repair.ts';
import { MissionManager } from './mission-manager.ts';
import { isGiven } from './model/given.ts';
import type { Moment } from './model/moment.ts';
import { Monitor, type Deed, type Finding, type StepResult } from './monitor.ts';
import { Orderly } from './orderly.ts';
import type { Rival } from './prospect.ts';
import { Mechanic } from './repair/mechanic.ts';
import { NO_REPORT, type Report } from './report.ts';
import { Review } from './review.ts';
import { rivalsOf } from './rivals.ts';

export interface Temperament {
  readonly kinds: readonly HypothesisKind[];
  /** Whether it experiments while nothing is wrong. */
  readonly isCurious: boolean;
  readonly reports: boolean;
}

/** A step that its plans keep coming back to is given up after this many failures in a game. More are allowed where each narrows a guard or a bound. */
const MOST_FAILURES = { usually: 3, narrowing: 12 };

/** Joins a bridge, an executive and a mission manager into an agent. */
export class PlanningAgent<Rules, Observation, Act extends Action> implements Agent<
  Rules,
  Observation,
  Act
> {
  private readonly beliefs: Beliefs<Observation, Act>;
  private readonly executive: Executive<Act>;
  private readonly manager: MissionManager<Observation, Act>;
  private readonly review: Review<Observation, Act>;
  private readonly mechanic: Mechanic<Observation, Act> | undefined;
  private orderly: Orderly<Observation, Act> | undefined;
  private chosen: Move<Act> | undefined;
  /** Describes the step under way at the agent's last action, should that turn out to have lost the game. */
  private lastStep: (() => StepResult) | undefined;
  private failures = new Map<string, number>();
  private hasAskedForHelp = false;
  private isFirstTurn = true;

  constructor(
    private readonly bridge: Bridge<Observation, Act>,
    private readonly temperament: Temperament,
    private readonly context: AgentContext<Rules>,
  ) {
    const { record, memory, pace } = context;
    this.beliefs = new Beliefs(bridge, temperament.kinds, record, memory as Memory | undefined);
    this.executive = new Executive(bridge.watched, record, context.isHeard);
    this.manager = new MissionManager(this.beliefs, temperament.isCurious, record, pace);
    this.review = new Review(this.beliefs, this.manager);
    const isWatchful = temperament.reports || temperament.kinds.includes(modelRepair);
    this.mechanic = isWatchful ? new Mechanic(this.beliefs, this.manager, pace) : undefined;
    const { talk } = (memory ?? {}) as Partial<Memory>;
    this.orderly = talk && new Orderly(this.beliefs, this.manager, record, talk);
  }

  startGame({ observation, novel }: GameStart<Observation>): void {
    const { beliefs } = this;
    beliefs.game++;
    this.failures = new Map();
    this.hasAskedForHelp = false;
    this.isFirstTurn = true;
    this.manager.startGame();
    beliefs.look(observation);
    if (novel) beliefs.notebook.hearOfChange();
  }

  async decide(observation: Observation): Promise<Act> {
    const { beliefs, executive, manager } = this;
    if (observation !== beliefs.observation) this.noticeChange(observation);
    if (beliefs.now.scene.inquiries) await this.mechanic?.check();
    // A world looks for a win only after an action.
    if (this.isFirstTurn && holds(beliefs.now.task.problem.goal, beliefs.now.state))
      return this.bridge.wait;
    for (;;) {
      if (!executive.step) {
        const course = await manager.nextCourse();
        if (!course && (await this.orderly?.abandon())) continue;
        if (!course) return this.despair('I have no plan and no idea left to try.');
        executive.adopt(course, beliefs.now);
      }
      const { now } = beliefs;
      const { step } = executive;
      if (!step || !this.isAsserted(step, now)) continue;
      const patience =
        MOST_FAILURES[isGiven(now.task.domain) || now.scene.boundsPast ? 'narrowing' : 'usually'];
      if (!beliefs.running && (this.failures.get(keyOf(step)) ?? 0) >= patience) {
        const text = `I keep failing to ${now.scene.words.step(now.plain(step))}.`;
        if (!(await this.orderly?.abandon(text))) return this.despair(text);
        executive.drop();
        continue;
      }
      this.chosen = executive.nextMove(step, now, beliefs.ledger.habits);
      if (this.chosen) return this.chosen.action;
      this.follow({ step: this.monitor(now).stalled(step) }, false);
    }
  }

  async observe({ action, result, observation }: Transition<Observation, Act>): Promise<void> {
    const { beliefs, executive, manager, chosen } = this;
    const isIntended =
      chosen !== undefined && canonicalJson(action) === canonicalJson(chosen.action);
    const before = beliefs.now;
    const planned = isIntended ? executive.step : undefined;
    const deed = isIntended
      ? { verb: action.verb, step: planned, completes: chosen.completes, result }
      : this.deedOf(action, result, before);
    this.chosen = undefined;
    this.isFirstTurn = false;
    const isNews = beliefs.look(observation, { action, succeeded: result.ok });
    const { scene } = beliefs.now;
    const monitor = this.monitor(before);
    let finding = deed ? monitor.check(deed) : {};
    if (scene.inquiries) {
      const isBaffled = await this.mechanic?.check();
      // A miss that chance or a repair accounts for is no fault of the step's.
      if (!isBaffled && !beliefs.running && result.ok && finding.step?.failure) finding = {};
    }
    this.lastStep = planned && (() => finding.step ?? monitor.stalled(planned));
    this.follow(finding, isIntended);
    const done = finding.step?.failure ? undefined : finding.step && deed?.step;
    if (this.orderly?.review(done && before.plain(done))) executive.drop();
    if (isNews || !isIntended || scene.sideEffects.size > 0) manager.reconsider();
    if (isNews || !isIntended || scene.invitesReplan || executive.isTouchedBy(scene.sideEffects))
      executive.drop();
    if (!isIntended) {
      manager.wasOverruled = true;
      this.failures = new Map();
    }
  }

  async hear(line: string): Promise<string | undefined> {
    const { beliefs, manager, context } = this;
    const parlance = beliefs.now.scene.parlance?.();
    if (!parlance) return undefined;
    this.orderly ??= new Orderly(beliefs, manager, context.record);
    const { reply, isNews } = await this.orderly.hear(line, parlance);
    if (isNews) {
      this.executive.drop();
      [this.failures, this.hasAskedForHelp] = [new Map<string, number>(), false];
    }
    return reply;
  }

  endGame(outcome: Outcome): Report {
    const { notebook, ledger } = this.beliefs;
    this.executive.drop();
    this.orderly?.closeGame();
    this.review.closeGame(outcome, this.lastStep?.());
    const report = this.temperament.reports ? notebook.report(ledger.held) : NO_REPORT;
    this.context.record({ type: 'verdict', ...report });
    return report;
  }

  memory(): Json {
    const talk = this.orderly?.save();
    return { ...this.beliefs.save(), ...(talk && { talk }) } as unknown as Json;
  }

  model(): Task | undefined {
    return this.manager.missionTask;
  }

  rivals(): Rival[] {
    const { step } = this.executive;
    return step ? rivalsOf(step, this.beliefs.now, this.context.pace) : [];
  }

  private monitor(before: Moment<Act>): Monitor {
    const { game, notebook, now } = this.beliefs;
    return new Monitor(this.bridge, game, notebook.notes.spontaneous, before, now);
  }

  private follow(finding: Finding, isIntended: boolean): void {
    const { executive, failures } = this;
    const { step } = executive;
    const wasTest = this.beliefs.running !== undefined;
    const advice = this.review.consider(finding);
    if (advice === 'repeat') return executive.repeatStep();
    if (step && finding.step?.failure && !wasTest)
      failures.set(keyOf(step), (failures.get(keyOf(step)) ?? 0) + 1);
    if (step && isIntended && finding.step && !finding.step.failure) {
      failures.delete(keyOf(step));
      executive.finishStep();
    }
    if (advice === 'replan') executive.drop();
  }

  /** Every watched fact has been checked already, so an unmet assertion is no sign of its own. */
  private isAsserted(step: Call, now: Moment<Act>): boolean {
    const surprise = this.executive.assert(step, now);
    if (!surprise) return true;
    // A plan can only stand in for a thing that it has yet to make, and is made afresh when it has.
    const isStandIn = step.args.some((arg) =>
      now.task.domain.constants.some(({ name }) => name === arg),
    );
    if (!isStandIn && this.beliefs.notebook.hasSign) this.beliefs.notebook.note(surprise, false);
    this.executive.drop();
    return false;
  }

  /** What a person's action means. Only where the model applies can its result be a surprise. */
  private deedOf(action: Act, result: ActionResult, before: Moment<Act>): Deed | undefined {
    const { verb } = action;
    const step = before.scene.stepOf(action);
    if (step === 'preparation') return { verb, completes: false, result };
    const operator = step && before.operator(step.name);
    const applies = operator && before.state.allows(operator, step.args);
    // Once the rules have changed, whatever a person shows to work is worth learning.
    const isLesson = result.ok && this.beliefs.notebook.hasSign;
    return step && (applies || isLesson) ? { verb, step, completes: true, result } : undefined;
  }

  /** The world can look different with no action taken, when its rules change between turns. */
  private noticeChange(observation: Observation): void {
    const { beliefs } = this;
    const [before, isSame] = [
      beliefs.now,
      canonicalJson(observation) === canonicalJson(beliefs.observation),
    ];
    beliefs.look(observation, {});
    if (isSame) return;
    this.review.consider(this.monitor(before).check());
    this.manager.reconsider();
    this.executive.drop();
  }

  /** The last two responses of the loop: ask for help, which takes a turn, and then give up. */
  private despair(text: string): Act {
    const asks = this.temperament.reports && !this.hasAskedForHelp;
    this.executive.drop();
    this.hasAskedForHelp = true;
    const plea = this.beliefs.now.scene.parlance
      ? 'Can you show me, or give me a hint?'
      : 'Can you show me?';
    this.context.record(
      asks ? { type: 'help', text: `${text} ${plea}` } : { type: 'give-up', text },
    );
    this.chosen = { action: asks ? this.bridge.wait : this.bridge.giveUp, completes: false };
    return this.chosen.action;
  }
}
