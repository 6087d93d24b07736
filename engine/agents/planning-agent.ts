import { canonicalJson, type Json } from '../base/json.ts';
import type { Outcome } from '../world/messages.ts';
import type { Agent, AgentContext, GameStart, Transition } from './agent.ts';
import type { Bridge } from './bridge.ts';
import { Executive, type Moment } from './executive.ts';
import type { HypothesisKind } from './hypotheses/hypothesis.ts';
import { MissionManager, type Memory } from './mission-manager.ts';
import { NO_REPORT, type Report } from './report.ts';

export interface Temperament {
  /** With none, the agent replans but never changes its model. */
  readonly kinds: readonly HypothesisKind[];
  readonly reports: boolean;
}

/** Joins a bridge, an executive and a mission manager into an agent. */
export class PlanningAgent<Rules, Observation, Act> implements Agent<Rules, Observation, Act> {
  private readonly executive: Executive<Observation, Act>;
  private readonly manager: MissionManager<Observation>;
  private now!: Moment<Observation>;
  private chosen: Act | undefined;
  /** A person may have wasted what the goal needs, so being stuck then says nothing of the rules. */
  private wasOverruled = false;

  constructor(
    private readonly bridge: Bridge<Observation, Act>,
    private readonly temperament: Temperament,
    private readonly context: AgentContext<Rules>,
  ) {
    const { record, memory } = context;
    this.executive = new Executive(bridge, record);
    this.manager = new MissionManager(
      bridge,
      temperament.kinds,
      record,
      memory as Memory | undefined,
    );
  }

  startGame({ observation }: GameStart<Observation>): void {
    this.wasOverruled = false;
    this.now = this.manager.look(observation);
  }

  async decide(observation: Observation): Promise<Act> {
    const { executive, manager } = this;
    if (observation !== this.now.observation) this.noticeChange(observation);
    const obstacle = executive.step && executive.assert(executive.step, this.now);
    if (obstacle) {
      // Every watched fact has been checked already, so an unmet assertion is no news of its own.
      manager.note(obstacle, obstacle.kind !== 'unmet-assertion');
      executive.drop();
    }
    if (!executive.step) {
      const plan = await manager.plan(observation, !this.wasOverruled, this.context.pace);
      if (!plan) return this.giveUp('I have no plan and no idea left to try.');
      this.now = manager.look(observation);
      executive.adopt(plan, this.now);
    }
    const { step } = executive;
    if (!step) {
      const text = 'I have met the goal, yet the game goes on.';
      manager.note({ kind: 'goal-not-accepted', text, places: [] });
      return this.giveUp('I do not know what else is wanted.');
    }
    if (manager.isHopeless(step)) {
      return this.giveUp(`I keep failing to ${this.bridge.words.step(step)}.`);
    }
    return (this.chosen = executive.nextAction(step, this.now));
  }

  observe({ action, result, observation }: Transition<Observation, Act>): void {
    const { executive, manager } = this;
    const intended = canonicalJson(action) === canonicalJson(this.chosen ?? null);
    const before = this.now;
    this.chosen = undefined;
    this.now = manager.look(observation);
    const { done, surprise } = executive.monitor(before, action, result, this.now, intended);
    if (done) manager.noteDone(done);
    if (surprise) manager.note(surprise);
    if (surprise ?? !intended) executive.drop();
    this.wasOverruled ||= !intended;
  }

  endGame({ won }: Outcome): Report {
    this.executive.drop();
    const verdict = this.manager.closeGame(won);
    const report = this.temperament.reports ? verdict : NO_REPORT;
    this.context.record({ type: 'verdict', ...report });
    return report;
  }

  memory(): Json {
    return this.manager.memory();
  }

  /** The world can look different with no action taken, when its rules change between turns. */
  private noticeChange(observation: Observation): void {
    const before = this.now;
    this.now = this.manager.look(observation);
    const surprise = this.executive.compareEffects(undefined, before, this.now);
    if (surprise) this.manager.note(surprise);
    if (canonicalJson(observation) !== canonicalJson(before.observation)) this.executive.drop();
  }

  private giveUp(text: string): Act {
    this.executive.drop();
    this.context.record({ type: 'give-up', text });
    return (this.chosen = this.bridge.giveUp);
  }
}
