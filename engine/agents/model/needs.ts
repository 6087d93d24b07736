import { effectsOf, type Effects } from './effects.ts';
import type { Moment } from './moment.ts';
import { minimumsIn } from './operators.ts';

/** Which fluents the goal rests on, and which of those nothing known can raise. Amounts are ignored. */
export class Needs {
  private readonly needed: Set<string>;
  private readonly reachable = new Set<string>();
  private readonly raised: ReadonlySet<string>;

  constructor({ task, state }: Moment, watched: ReadonlySet<string>) {
    const types = new Set(task.problem.objects.flatMap((it) => it.types));
    const operators = task.domain.actions.map((operator) => ({
      isUsable: operator.parameters.every((it) => it.types.some((type) => types.has(type))),
      needs: [...minimumsIn(operator.precondition).keys()],
      gains: gainsIn(effectsOf(operator, watched)),
    }));
    this.raised = new Set(operators.flatMap(({ isUsable, gains }) => (isUsable ? gains : [])));
    this.needed = new Set(minimumsIn(task.problem.goal).keys());
    for (const key of this.needed) {
      for (const { needs, gains } of operators) {
        if (gains.includes(key)) for (const need of needs) this.needed.add(need);
      }
    }
    for (const [key, value] of state.values) if (value > 0) this.reachable.add(key);
    for (let size = -1; size < this.reachable.size;) {
      size = this.reachable.size;
      for (const { isUsable, needs, gains } of operators) {
        if (isUsable && needs.every((key) => this.reachable.has(key)))
          for (const key of gains) this.reachable.add(key);
      }
    }
  }

  /** Where the goal is out of reach even so: the fluents at the root of that. */
  lacks(): string[] {
    const missing = [...this.needed].filter((key) => !this.reachable.has(key));
    return missing.filter((key) => !this.raised.has(key));
  }

  /** From 0 to 1: how much the goal would gain from more of this fluent. */
  urgency(key: string): number {
    if (!this.needed.has(key)) return 0.05;
    return this.reachable.has(key) ? 0.2 : 1;
  }

  /** The same for the best of some effects. With no gain in them, anything may come of them. */
  promise(effects: Effects): number {
    const gains = gainsIn(effects);
    return gains.length === 0 ? 1 : Math.max(...gains.map((key) => this.urgency(key)));
  }
}

function gainsIn(effects: Effects): string[] {
  return Object.keys(effects).filter((key) => typeof effects[key] === 'number' && effects[key] > 0);
}
