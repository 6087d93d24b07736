import type {
  Changes,
  Move,
  Oddity,
  Operator,
  Option,
  Scene,
  Sight,
  Words,
} from '../../../engine/agents/bridge.ts';
import { charge, operatorIn } from '../../../engine/agents/model/operators.ts';
import { and } from '../../../engine/pddl/build.ts';
import type { Call, Condition, Task } from '../../../engine/pddl/syntax.ts';
import { parseVariables } from '../../../engine/tsal/formula-reader.ts';
import type { Simulation } from '../../../engine/tsal/simulation.ts';
import { doing, parseStep, type DomainAction } from '../actions.ts';
import type { DomainObservation } from '../observation.ts';
import { WAIT } from './domain.ts';
import type { News } from './news.ts';
import { ACTION } from './oddities.ts';
import { wordsOf } from './words.ts';

export class DomainScene implements Scene<DomainAction> {
  /** A search may run out of its budget on a task that can be won, so being stuck proves nothing. */
  readonly isContested = true;
  readonly sideEffects: Changes = new Map();
  readonly toolInUse = null;
  readonly ownChanges: Changes;
  readonly invitesReplan: boolean;
  readonly words: Words;
  /** The step last asked for, with the values that the plan gave its other variables. */
  intended: Call | undefined;

  constructor(
    readonly observation: DomainObservation,
    readonly simulation: Simulation,
    readonly task: Task,
    readonly sights: readonly Sight[],
    readonly oddities: readonly Oddity[],
    readonly preparationCost: number | undefined,
    readonly news: News,
  ) {
    this.ownChanges = news.ownChanges;
    this.invitesReplan = news.wasOpen;
    this.words = wordsOf(simulation.machine, observation);
  }

  moveFor(step: Call): Move<DomainAction> {
    const { name, args } = (this.intended = step);
    const told = args.slice(0, this.simulation.machine.actions.get(name)?.parameters.length);
    return {
      action: name === WAIT ? { verb: 'wait' } : doing({ name, args: told }),
      completes: true,
    };
  }

  stepOf(action: DomainAction): Call | undefined {
    if (action.verb !== 'do') return { name: WAIT, args: [] };
    const step = parseStep(action.step);
    const binding = this.simulation.bindingFor(step);
    const operator = this.task.domain.actions.find(({ name }) => name === step.name);
    if (!operator)
      return Object.hasOwn(this.observation.actions, step.name)
        ? { name: step.name, args: step.args.map(String) }
        : undefined;
    return (
      binding && {
        name: step.name,
        args: operator.parameters.map(({ name }) => String(binding[name])),
      }
    );
  }

  options(): Option[] {
    const waiting = operatorIn(this.task.domain, WAIT) as Operator;
    const novel = this.sights
      .filter(({ category, status }) => category === ACTION && status === 'new')
      .filter(({ kind }) => !this.simulation.machine.actions.has(kind))
      .map(({ kind }) => ({
        operator: {
          name: kind,
          parameters: parseVariables(this.observation.actions[kind] ?? ''),
          precondition: and(),
          effects: [charge(1)],
        },
        verb: kind,
        subjects: [],
        isNew: true,
        plausibility: 0.5,
      }));
    return [
      ...novel,
      {
        operator: waiting,
        verb: WAIT,
        subjects: [],
        isNew: false,
        plausibility: 0.5,
        role: 'waiting',
      },
    ];
  }

  isCoveted = (): boolean => false;
  standIn = (): undefined => undefined;
  absenceOf = (): Condition => and();
  tools = none;
  manners = none;
  features = none;
  near = none;
}

function none(): never[] {
  return [];
}
