/** What a step changes, in a form that carries over to other objects and other maps. */
import { own } from '../../base/json.ts';
import { listInWords } from '../../base/text.ts';
import { add, and, atLeast, change, forEvery, remove, typed } from '../../pddl/build.ts';
import { bind, bindingOf, changesOf } from '../../pddl/evaluate.ts';
import type { State } from '../../pddl/state.ts';
import { callOf, keyOf, TOLERANCE, type Call, type Effect, type Task } from '../../pddl/syntax.ts';
import type { Changes, Operator, Words } from '../bridge.ts';
import { isAside } from './given.ts';
import { fluentOf, minimumsIn, partsOf } from './operators.ts';

/**
 * Changes by lifted key: an argument is a parameter, a constant, or `*type` for every object of
 * that type.
 */
export type Effects = Readonly<Record<string, boolean | number>>;

const EVERY = '*';
const MOST_NAMED = 4;

/** A fluent that only one of the states has counts as 0 in the other. */
export function changesBetween(
  before: State,
  after: State,
  watched: ReadonlySet<string>,
): Map<string, boolean | number> {
  const changes = new Map<string, boolean | number>();
  const note = (key: string, how: boolean | number): void => {
    if (watched.has(callOf(key).name)) changes.set(key, how);
  };
  for (const [key, value] of after.values) {
    const moved = value - (before.values.get(key) ?? 0);
    if (Math.abs(moved) > TOLERANCE) note(key, moved);
  }
  for (const [key, value] of before.values)
    if (value !== 0 && !after.values.has(key)) note(key, -value);
  for (const key of before.facts) if (!after.facts.has(key)) note(key, false);
  for (const key of after.facts) if (!before.facts.has(key)) note(key, true);
  return changes;
}

export function predictedChanges(
  operator: Operator,
  args: readonly string[],
  state: State,
  watched: ReadonlySet<string>,
): Changes {
  const effects = operator.effects.filter((it) => isWatched(it, watched));
  const changes = new Map<string, boolean | number>();
  for (const it of changesOf(effects, state, bindingOf(operator, args))) {
    if ('atom' in it) {
      if (state.holds(it.atom) !== (it.kind === 'add'))
        changes.set(keyOf(it.atom), it.kind === 'add');
      continue;
    }
    const key = keyOf(it.target);
    const moved = Number(changes.get(key) ?? 0) + (it.kind === 'decrease' ? -it.amount : it.amount);
    if (moved === 0) changes.delete(key);
    else changes.set(key, moved);
  }
  return changes;
}

/** Splits changes into those that a step could have caused, lifted, and the rest. */
export function lift(
  changes: Changes,
  { parameters, effects: declared }: Operator,
  args: readonly string[],
  { domain, problem }: Task,
  standIn: (object: string) => string | undefined,
): { effects: Effects; rest: Changes } {
  const effects: Record<string, boolean | number> = {};
  const rest = new Map<string, boolean | number>();
  // A lone thing that vanishes while something else is being made is more likely a coincidence.
  const isRoutine = declared.some((it) => it.kind === 'update' && it.target.args.length > 0);
  const everyOneOf = (name: string, object: string): string | undefined => {
    const [type] = problem.objects.find((it) => it.name === object)?.types ?? [];
    const fellows = problem.objects.filter(({ types }) => types[0] === type);
    const areGone = fellows.every((it) => changes.get(keyOf({ name, args: [it.name] })) === false);
    return type !== undefined && areGone && (fellows.length > 1 || !isRoutine)
      ? EVERY + type
      : undefined;
  };
  for (const [key, how] of changes) {
    const { name, args: terms } = callOf(key);
    const lifted = terms.map((term) => {
      if (args.includes(term)) return parameters[args.indexOf(term)]?.name;
      if (typeof how === 'number' || domain.constants.some((it) => it.name === term)) return term;
      return how ? standIn(term) : everyOneOf(name, term);
    });
    if (lifted.includes(undefined)) rest.set(key, how);
    else effects[keyOf({ name, args: lifted as string[] })] = how;
  }
  return { effects, rest };
}

/** The effects of `these` that `those` lacks or has otherwise. */
export function effectsNotIn(these: Effects, those: Effects): Effects {
  return Object.fromEntries(Object.entries(these).filter(([key, how]) => own(those, key) !== how));
}

export function areSame(a: Effects, b: Effects): boolean {
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => a[key] === own(b, key));
}

/** More of something, a new thing, or a whole kind cleared away. */
export function isGain(key: string, how: boolean | number): boolean {
  return Number(how) > 0 || key.includes(EVERY);
}

export function hasGain(effects: Effects): boolean {
  return Object.entries(effects).some(([key, how]) => isGain(key, how));
}

/** The watched effects that an operator always has. */
export function effectsOf(operator: Operator, watched: ReadonlySet<string>): Effects {
  const effects: Record<string, boolean | number> = {};
  for (const effect of operator.effects) {
    const [key, how] = (isWatched(effect, watched) && entryOf(effect)) || [];
    if (key === undefined || how === undefined) continue;
    effects[key] = typeof how === 'number' ? Number(effects[key] ?? 0) + how : how;
    if (effects[key] === 0) delete effects[key];
  }
  return effects;
}

/** The operator with these watched effects in place of its own. What it uses up, it also needs. */
export function withEffects(
  operator: Operator,
  effects: Effects,
  watched: ReadonlySet<string>,
): Operator {
  const old = effectsOf(operator, watched);
  const [dropped, added] = [effectsNotIn(old, effects), effectsNotIn(effects, old)];
  const isStale = (key = ''): boolean => Object.hasOwn(dropped, key) || Object.hasOwn(added, key);
  const conditions = partsOf(operator.precondition).filter(
    (part) =>
      part.kind !== 'compare' ||
      ![...minimumsIn(part)].some(([key, least]) => own(dropped, key) === -least),
  );
  for (const [key, how] of Object.entries(added)) {
    if (Number(how) < 0) conditions.push(atLeast(fluentOf(key), -Number(how)));
  }
  return {
    ...operator,
    precondition: and(...conditions),
    effects: [
      ...operator.effects.filter((it) => !isStale(entryOf(it)?.[0])),
      ...Object.entries(added).map(([key, how]) => effectOf(callOf(key), how)),
    ],
  };
}

/** "+1 log and tree gone", for a step with these arguments. */
export function effectsInWords(effects: Effects | Changes, words: Words, binding = {}): string {
  const entries =
    effects instanceof Map ? [...(effects as Changes)] : Object.entries(effects as Effects);
  const parts = entries.map(([key, how]) => words.change(bind(callOf(key), binding), how));
  const more = parts.length - MOST_NAMED;
  return (
    listInWords(more > 1 ? [...parts.slice(0, MOST_NAMED), `${more} more`] : parts) || 'nothing'
  );
}

function isWatched(effect: Effect, watched: ReadonlySet<string>): boolean {
  if ('effects' in effect)
    return !isAside(effect) && effect.effects.some((it) => isWatched(it, watched));
  return watched.has(effect.kind === 'update' ? effect.target.name : effect.name);
}

function entryOf(effect: Effect): [key: string, how: boolean | number] | undefined {
  if (effect.kind === 'add' || effect.kind === 'delete')
    return [keyOf(effect), effect.kind === 'add'];
  if (effect.kind === 'forall') {
    const [inner] = effect.effects;
    const args = [EVERY + (effect.variables[0]?.types[0] ?? '')];
    return inner?.kind === 'delete' ? [keyOf({ name: inner.name, args }), false] : undefined;
  }
  if (effect.kind !== 'update' || effect.amount.kind !== 'number') return undefined;
  return [keyOf(effect.target), (effect.update === 'decrease' ? -1 : 1) * effect.amount.value];
}

function effectOf(call: Call, how: boolean | number): Effect {
  if (typeof how === 'number')
    return change(how > 0 ? 'increase' : 'decrease', call, Math.abs(how));
  const [term = ''] = call.args;
  if (!term.startsWith(EVERY)) return how ? add(call) : remove(call);
  return forEvery(typed('?each', term.slice(1)), remove({ name: call.name, args: ['?each'] }));
}
