import {
  keyOf,
  type ActionSchema,
  type Call,
  type Condition,
  type Domain,
  type Effect,
  type Expression,
  type Signature,
  type Task,
  type Typed,
} from './syntax.ts';

function list(...parts: string[]): string {
  return `(${parts.filter((part) => part !== '').join(' ')})`;
}

/** A list with one entry a line, or nothing where there are no entries. */
export function section(head: string, entries: readonly string[]): string[] {
  if (entries.length === 0) return [];
  return [`(${[head, ...entries].join('\n').replaceAll('\n', '\n  ')})`];
}

export function writeCall(call: Call): string {
  return `(${keyOf(call)})`;
}

/** For people: without the digits that rounding leaves in a sum. */
export function numberInWords(value: number | null): string {
  return value === null || Number.isNaN(value)
    ? 'undefined'
    : String(Number(value.toPrecision(12)));
}

function writeTyped({ name, types }: Typed): string {
  return `${name} - ${types.length === 1 ? types.join('') : list('either', ...types)}`;
}

export function writeVariables(variables: readonly Typed[]): string {
  return list(...variables.map(writeTyped));
}

function writeSignature({ name, parameters }: Signature): string {
  return list(name, ...parameters.map(writeTyped));
}

export function writeExpression(expression: Expression): string {
  if (expression.kind === 'number') return String(expression.value);
  if (expression.kind === 'fluent') return writeCall(expression);
  return list(expression.kind, writeExpression(expression.left), writeExpression(expression.right));
}

export function writeCondition(condition: Condition): string {
  switch (condition.kind) {
    case 'atom':
      return writeCall(condition);
    case 'same':
      return list('=', condition.left, condition.right);
    case 'compare':
      return list(condition.comparator, ...[condition.left, condition.right].map(writeExpression));
    case 'not':
      return list('not', writeCondition(condition.body));
    case 'and':
    case 'or':
      return list(condition.kind, condition.parts.map(writeCondition).join(' '));
    case 'forall':
    case 'exists':
      return list(
        condition.kind,
        writeVariables(condition.variables),
        writeCondition(condition.body),
      );
  }
}

function writeEffect(effect: Effect): string {
  switch (effect.kind) {
    case 'add':
      return writeCall(effect);
    case 'delete':
      return list('not', writeCall(effect));
    case 'update':
      return list(effect.update, writeCall(effect.target), writeExpression(effect.amount));
    case 'when':
      return list('when', writeCondition(effect.condition), writeEffects(effect.effects));
    case 'forall':
      return list('forall', writeVariables(effect.variables), writeEffects(effect.effects));
  }
}

function writeEffects(effects: readonly Effect[]): string {
  const parts = effects.map(writeEffect);
  return parts.length === 1 ? parts.join('') : list('and', ...parts);
}

function conjunction(parts: string[]): string {
  return section('and', parts)[0] ?? '(and)';
}

function conditionLines(condition: Condition): string {
  if (condition.kind !== 'and') return writeCondition(condition);
  return conjunction(condition.parts.map(writeCondition));
}

export function writeOperator(action: ActionSchema): string[] {
  return section(`:action ${action.name}`, [
    `:parameters ${writeVariables(action.parameters)}`,
    `:precondition ${conditionLines(action.precondition)}`,
    `:effect ${conjunction(action.effects.map(writeEffect))}`,
  ]);
}

export function writeDomain(domain: Domain): string {
  return `${section(`define (domain ${domain.name})`, [
    `(:requirements :adl :fluents${domain.axioms ? ' :derived-predicates' : ''})`,
    ...section(':types', domain.types.map(writeTyped)),
    ...section(':constants', domain.constants.map(writeTyped)),
    ...section(':predicates', domain.predicates.map(writeSignature)),
    ...section(':functions', domain.functions.map(writeSignature)),
    ...(domain.axioms ?? []).flatMap((it) =>
      section(`:derived ${writeSignature(it)}`, [conditionLines(it.body)]),
    ),
    ...domain.actions.flatMap(writeOperator),
  ]).join('')}\n`;
}

export function writeProblem({ domain, problem }: Task): string {
  const { metric } = problem;
  const values = problem.values.map((entry) => list('=', writeCall(entry), String(entry.value)));
  return `${section(`define (problem ${problem.name})`, [
    list(':domain', domain.name),
    ...section(':objects', problem.objects.map(writeTyped)),
    section(':init', [...problem.facts.map(writeCall), ...values])[0] ?? '(:init)',
    `(:goal ${conditionLines(problem.goal)})`,
    ...(metric ? [list(':metric', metric.direction, writeExpression(metric.expression))] : []),
  ]).join('')}\n`;
}
