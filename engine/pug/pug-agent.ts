/** PUG/X: plans by simulation, carries the plan out, and plans again at each anomaly. */
import type { Agent, AgentContext, GameStart, Transition } from '../agents/agent.ts';
import type { Rival } from '../agents/prospect.ts';
import { NO_REPORT, type Report } from '../agents/report.ts';
import { canonicalJson, type Json } from '../base/json.ts';
import { atOnce, carryOut, type Work } from '../base/pace.ts';
import { counted } from '../base/text.ts';
import { accountOf, rivalsIn } from './account.ts';
import type { Course } from './course.ts';
import { deliberate } from './deliberate.ts';
import type { Embodiment } from './embodiment.ts';
import { compare } from './evidence.ts';
import { breachesOf, justify, neglectOf } from './justify.ts';
import { Mender, type Mended, type ResponseId } from './mender.ts';
import { Model, type Weights } from './model.ts';
import { checkGoals, Monitor, type Lapse, type View } from './monitor.ts';
import { parseKnowledge } from './read.ts';
import type { Found, SearchOptions } from './search.ts';
import type { Knowledge } from './syntax.ts';

export interface Temperament {
  /** Without any it has no loop, and only replans. */
  readonly responses: readonly ResponseId[];
  readonly reports: boolean;
}

/** Once a game has used this many nodes, each further search gets only so many. */
const NODES = { aGame: 2500, thereafter: 30 };
const MOST_PLANS_A_GAME = 300;
/** For an agent without the loop. */
const MOST_REFUSALS = 8;

export class PugAgent<Rules, Observation, Act> implements Agent<Rules, Observation, Act> {
  private readonly mender: Mender<Rules, Observation> | undefined;
  private knowledge!: Knowledge;
  private weights: Weights | undefined;
  private observation!: Observation;
  private view!: View;
  private monitor: Monitor | undefined;
  /** The objects of what was left of the last plan. */
  private order: string[] = [];
  private spent = { nodes: 0, plans: 0, refusals: 0 };
  private answeredFor = '';

  constructor(
    private readonly body: Embodiment<Rules, Observation, Act>,
    private readonly temperament: Temperament,
    private readonly context: AgentContext<Rules>,
  ) {
    const { rules, record, memory } = context;
    const { responses } = temperament;
    this.mender =
      responses.length > 0
        ? new Mender(body, rules, responses, record, memory as Mended | undefined)
        : undefined;
  }

  startGame({ observation, novel }: GameStart<Observation>): void {
    const { body, mender } = this;
    const { knowledge = body.knowledge, weights } = body.briefingIn(observation) ?? {};
    [this.knowledge, this.weights] = [parseKnowledge(knowledge, body.signature), weights];
    [this.monitor, this.order, this.answeredFor] = [undefined, [], ''];
    this.spent = { nodes: 0, plans: 0, refusals: 0 };
    this.look(observation, true);
    if (novel) mender?.notebook.hearOfChange();
  }

  async decide(observation: Observation): Promise<Act> {
    const { body, context } = this;
    // The world can look different with no action taken, when its rules change between turns.
    if (observation !== this.observation) {
      const before = this.view;
      const lapse = checkGoals(before, this.look(observation));
      if (lapse) await this.answer(lapse);
    }
    if (
      this.spent.plans >= MOST_PLANS_A_GAME ||
      (!this.mender && this.spent.refusals >= MOST_REFUSALS)
    ) {
      context.record({ type: 'give-up', text: 'None of my plans comes off.' });
      return body.giveUp;
    }
    this.monitor ??= await carryOut(this.plan(), context.pace);
    const { beat, at, course } = this.monitor;
    if (!beat) return body.idle(observation, this.believed);
    if (course.beats[at - 1]?.index !== beat.index) {
      const steps = course.beats.filter(({ index }) => index === beat.index).length;
      context.record({
        type: 'expectation',
        index: beat.index,
        text: `it to take ${counted(steps, 'step')}`,
      });
    }
    return body.actionOf(beat.command);
  }

  async observe({ action, result, observation }: Transition<Observation, Act>): Promise<void> {
    const { body, mender, monitor, knowledge, view: before } = this;
    const sample = {
      before: this.observation,
      command: body.commandOf(action),
      after: observation,
    };
    const seen = this.look(observation);
    if (mender && result.ok) {
      const { dynamics, inference } = before.model;
      const foretold = before.state.slice();
      dynamics.step(foretold, sample.command);
      const errors = compare(
        inference,
        foretold,
        body.perceive(observation, this.believed),
        body.tolerances,
      );
      const worstFirst = errors
        .filter(({ error }) => Math.abs(error) > 1)
        .sort((a, b) => Math.abs(b.error) - Math.abs(a.error));
      mender.weigh(sample, worstFirst, knowledge);
    }
    const beat = monitor?.beat;
    if (!monitor || !beat) {
      const lapse = monitor && checkGoals(before, seen);
      if (lapse) await this.answer(lapse);
      else if (sample.command.verb !== body.commandOf(body.idle(sample.before, this.believed)).verb)
        this.drop();
      return;
    }
    if (canonicalJson(sample.command) !== canonicalJson(beat.command)) return this.drop();
    if (!result.ok) {
      const count = ++this.spent.refusals;
      const isRetried =
        !mender ||
        (await carryOut(mender.refused(beat.operator, count, knowledge), this.context.pace));
      if (isRetried) return;
      this.spent.refusals = 0;
      return this.drop();
    }
    this.spent.refusals = 0;
    const lapse = monitor.check(seen);
    if (lapse) return this.answer(lapse);
    if (!beat.isLast) return;
    this.context.record({ type: 'step-done', index: beat.index });
    if (!beat.operator.purpose) return;
    this.order.shift();
    if (mender && (await carryOut(mender.takeStock(knowledge), this.context.pace))) this.drop();
    else if (!monitor.beat) this.monitor = undefined;
  }

  async endGame(): Promise<Report> {
    const { mender, context } = this;
    if (mender) await carryOut(mender.takeStock(this.knowledge), context.pace);
    const own = mender?.closeGame();
    const report = (this.temperament.reports && own) || NO_REPORT;
    context.record({ type: 'verdict', ...report });
    return report;
  }

  memory(): Json | undefined {
    return this.mender?.save() as Json | undefined;
  }

  rivals(): Rival[] {
    const { course, found } = atOnce(deliberate(this.view, { ...this.options, nodes: undefined }));
    return rivalsIn(course, found, this.body.self, this.monitor?.beat?.operator.focus);
  }

  private get believed(): Rules {
    return this.mender?.believed ?? this.context.rules;
  }

  private get options(): SearchOptions {
    const nodes = this.spent.nodes < NODES.aGame ? undefined : NODES.thereafter;
    return { order: this.order, shunned: this.mender?.shunned, nodes };
  }

  /** The model is kept for as long as it fits what is seen. */
  private look(observation: Observation, isStart = false): View {
    const { body, mender, context } = this;
    if (mender && observation !== this.observation)
      for (const it of body.oddities(
        observation,
        isStart ? undefined : this.observation,
        context.rules,
      ))
        mender.notebook.note(it);
    const percept = body.perceive(observation, this.believed);
    const model =
      !isStart && this.view.model.inference.fits(percept)
        ? this.view.model
        : new Model(this.knowledge, percept, this.weights);
    this.observation = observation;
    return (this.view = { model, state: model.stateOf(percept) });
  }

  private async answer(lapse: Lapse): Promise<void> {
    const { mender, context } = this;
    if (mender) await carryOut(mender.answer(lapse, this.knowledge), context.pace);
    else context.record({ type: 'surprise', ...lapse });
    this.drop();
  }

  /** A repair may have changed the model. */
  private drop(): void {
    if (this.monitor?.beat) this.context.record({ type: 'plan-dropped' });
    this.monitor = undefined;
    this.look(this.observation);
  }

  private *plan(): Work<Monitor> {
    const { body, context, options } = this;
    const { course, found } = yield* deliberate(this.view, options);
    this.spent.nodes += found.nodes;
    this.spent.plans++;
    this.order = course.legs.map(({ focus }) => focus);
    if (context.isHeard) {
      if (course.legs.length > 0) context.record(accountOf(course, found, body.self));
      yield* this.answerFor(course, found);
    }
    return new Monitor(course, body.self);
  }

  /** Each breach is justified once, however often the plan is made again. */
  private *answerFor(course: Course, found: Found): Work<void> {
    const keys = [...breachesOf(course), ...neglectOf(course)].map(({ key }) => `<${key}>`);
    if (keys.every((it) => this.answeredFor.includes(it))) return;
    this.answeredFor += keys.join('');
    const justification = yield* justify(course, found, { shunned: this.mender?.shunned });
    if (justification) this.context.record({ type: 'justification', ...justification });
  }
}
