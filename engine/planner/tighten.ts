import { and } from '../pddl/build.ts';
import { TOTAL_TIME, type Effect, type Metric, type Task } from '../pddl/syntax.ts';

const TIME = { name: TOTAL_TIME, args: [] };
const TICK: Effect = {
  kind: 'update',
  update: 'increase',
  target: TIME,
  amount: { kind: 'number', value: 1 },
};

/** The task whose plans are those that beat `value` under its metric. An undefined value is beaten by any. */
export function tightened({ domain, problem }: Task, value: number | null): Task {
  const metric = problem.metric as Metric;
  const isMinimal = metric.direction === 'minimize';
  const toBeat = value ?? (isMinimal ? Number.MAX_VALUE : -Number.MAX_VALUE);
  // Relative, so that rounding cannot pass an equal plan off as a better one.
  const margin = value === null ? 0 : Math.abs(value) * 1e-12;
  const goal = and(problem.goal, {
    kind: 'compare',
    comparator: isMinimal ? '<' : '>',
    left: metric.expression,
    right: { kind: 'number', value: isMinimal ? toBeat - margin : toBeat + margin },
  });
  const actions = domain.actions.map((it) => ({ ...it, effects: [...it.effects, TICK] }));
  return {
    domain: { ...domain, actions },
    problem: {
      ...problem,
      goal,
      values: [...problem.values, { ...TIME, value: 0 }],
      metric: undefined,
    },
  };
}
