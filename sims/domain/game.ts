import { sortedEntries, type Json } from '../../engine/base/json.ts';
import { Random } from '../../engine/base/random.ts';
import { ROOT_TYPE } from '../../engine/pddl/syntax.ts';
import type { Lens } from '../../engine/rules/lens.ts';
import { parseTerm, parseTest } from '../../engine/tsal/formula-reader.ts';
import { Machine } from '../../engine/tsal/machine.ts';
import type { PickStep, RivalTurn } from '../../engine/tsal/rivals.ts';
import { Simulation, type Step } from '../../engine/tsal/simulation.ts';
import type { Choose } from '../../engine/tsal/situation.ts';
import { takeTurn } from '../../engine/tsal/turn.ts';
import type { Outcome } from '../../engine/world/messages.ts';
import type { EventStage, Game } from '../../engine/world/world.ts';
import { doing, parseStep, writeStep, type CAUSES, type DomainAction } from './actions.ts';
import { observe, seenStep, type DomainObservation, type DomainPicture } from './observation.ts';
import type { DomainRules } from './rulebook.ts';

type Cause = keyof typeof CAUSES;

const MOST_STEPS_OFFERED = 40;
const TOP_SCORE = 1000;

export class DomainGame implements Game<DomainRules, DomainObservation, DomainAction> {
  readonly stage: EventStage<DomainAction> = {
    bindingFor: (action) => ({
      '?action': action.verb === 'do' ? parseStep(action.step).name : action.verb,
    }),
    holds: () => false,
    objectsOf: () => [],
    valueOf: () => this.steps,
    setValue: () => undefined,
    perform: ({ name }) => void (this.verdict ??= name === 'win' ? 'won' : 'lost'),
    takeEvents: () => [],
  };
  private readonly simulation: Simulation;
  private readonly choose: Choose;
  private readonly pick: PickStep = (_agent, best) =>
    best.length > 0 ? this.chance.pick(best) : undefined;
  private rivals: readonly RivalTurn[] = [];
  private verdict: 'won' | 'lost' | 'out-of-steps' | undefined;
  private steps = 0;
  private cost = 0;

  constructor(
    private rules: DomainRules,
    seed: number,
    private readonly chance: Random,
  ) {
    const simulation = (this.simulation = Simulation.of(Machine.of(rules)));
    const dice = new Random(seed);
    simulation.begin(rolling(dice));
    for (let step = 0; step < rules.layout.shuffle; step++) {
      const steps = simulation.steps(MOST_STEPS_OFFERED);
      const taken = steps.length > 0 ? dice.pick(steps) : undefined;
      if (taken) simulation.perform(taken.name, simulation.bindingFor(taken) ?? {}, rolling(dice));
      simulation.elapse(0, rolling(dice));
    }
    this.choose = rolling(chance);
  }

  observe(lens: Lens): DomainObservation {
    return observe(this.simulation, this.rivals, lens);
  }

  depict(lens: Lens): DomainPicture {
    // A copy, since looking must not cut a rule off.
    const simulation = this.simulation.copy();
    return {
      ...this.observe(lens),
      met: sortedEntries(this.rules.problem.goal).map(([, it]) =>
        simulation.meets(simulation.machine.query([parseTest(it)])),
      ),
      steps: simulation.steps(MOST_STEPS_OFFERED).map((it) => writeStep(seenStep(it, lens))),
    };
  }

  interpret(action: DomainAction, lens: Lens): DomainAction {
    if (action.verb !== 'do' || lens.isClear) return action;
    const { name, args } = parseStep(action.step);
    const exists = (it: string): boolean => this.simulation.machine.isA(it, [ROOT_TYPE]);
    return doing({
      name,
      args: args.map((it) => (typeof it === 'string' ? lens.trueName(it, exists) : it)),
    });
  }

  act(action: DomainAction): Cause | undefined {
    if (action.verb === 'give-up') this.verdict = 'lost';
    const step = action.verb === 'do' ? parseStep(action.step) : undefined;
    if (this.turn(step) || !step) return undefined;
    return this.simulation.machine.actions.has(step.name) ? 'not-possible' : 'no-such-action';
  }

  refuse(): Cause {
    this.turn(undefined);
    return 'not-possible';
  }

  endStep(isWon: (meetsOwnGoal: boolean) => boolean): number {
    const { simulation } = this;
    if (isWon(simulation.meets(simulation.machine.goal))) this.verdict ??= 'won';
    if (++this.steps >= this.rules.limits.steps) this.verdict ??= 'out-of-steps';
    return this.cost;
  }

  outcome(): Outcome | undefined {
    if (this.verdict === 'won') return { won: true, score: this.score() };
    return (
      this.verdict && {
        won: false,
        score: 0,
        ...(this.verdict === 'out-of-steps' && { truncated: true }),
      }
    );
  }

  setRules(rules: DomainRules): void {
    this.rules = rules;
    this.simulation.machine = Machine.of(rules);
  }

  snapshot(): Json {
    const { facts, time, pending } = this.simulation;
    return [facts.entries(), time, pending.map(({ at }) => at)];
  }

  warnings(): Iterable<string> {
    return this.simulation.warnings.values();
  }

  faults(): string[] {
    return Object.entries(this.simulation.facts.entries()).flatMap(([key, it]) =>
      typeof it === 'number' && !Number.isFinite(it) ? `${key} is ${it}` : [],
    );
  }

  /** Returns whether the step could be taken. The world goes on either way. */
  private turn(step: Step | undefined): boolean {
    const binding = step && this.simulation.bindingFor(step);
    const deed = binding && { name: step.name, binding };
    ({ cost: this.cost, rivals: this.rivals } = takeTurn(
      this.simulation,
      deed,
      this.pick,
      this.choose,
    ));
    return deed !== undefined;
  }

  /** Above 0 whatever the metric, and higher the better that is. */
  private score(): number {
    const { problem, scoring } = this.rules;
    const value = problem.metric && this.simulation.value(parseTerm(problem.metric.of));
    const loss =
      typeof value !== 'number'
        ? this.simulation.time
        : problem.metric?.direction === 'maximize'
          ? -value
          : value;
    return Math.max(Number.EPSILON, TOP_SCORE * (1 - loss / (Math.abs(loss) + scoring.par)));
  }
}

function rolling(dice: Random): Choose {
  return (chances) => {
    let left = dice.next();
    const index = chances.findIndex((it) => (left -= it) < 0);
    return index < 0 ? chances.length : index;
  };
}
