/** Looks for declarations that contradict each other, and for atoms that contradict them. */
import { errorAt, quote } from '../base/errors.ts';
import { oneOf } from '../base/text.ts';
import { isList, type Form, type List } from './s-expression.ts';
import { ROOT_TYPE, type Signature, type Typed } from './syntax.ts';
import { TypeHierarchy } from './type-hierarchy.ts';
import type { Warn } from './warnings.ts';
import { writeCall } from './write.ts';

/** Undefined unless an argument can never be of the type that its place asks for. */
export function misfitIn(
  { name, parameters }: Signature,
  args: readonly (Typed | undefined)[],
  hierarchy: TypeHierarchy,
): string | undefined {
  const fits = (arg: Typed | undefined, place: number): boolean => {
    const wanted = parameters[place]?.types ?? [ROOT_TYPE];
    return !arg || hierarchy[arg.name.startsWith('?') ? 'overlaps' : 'isWithin'](arg.types, wanted);
  };
  const place = args.findIndex((arg, index) => !fits(arg, index));
  const [arg, parameter] = [args[place], parameters[place]];
  if (!arg || !parameter) return undefined;
  const isSwapped = args.some((other, index) => fits(other, place) && fits(arg, index));
  const atom = writeCall({ name, args: args.map((it) => it?.name ?? '...') });
  const kinds = ({ types }: Typed): string => types.map(oneOf).join(' or ');
  return `in ${atom}, ${arg.name} is ${kinds(arg)}, not ${kinds(parameter)}${isSwapped ? '; are the arguments swapped?' : ''}`;
}

/** Where each word of some declarations last stands. */
function placesIn(forms: readonly Form[]): Map<string, Form> {
  return new Map(forms.flatMap((it) => (isList(it) ? [] : [[it.word, it] as const])));
}

export function warnOfCycles(types: readonly Typed[], forms: readonly Form[], warn: Warn): void {
  const hierarchy = new TypeHierarchy(types);
  const cycle = types.find(
    (it) => it.name !== ROOT_TYPE && hierarchy.isWithin(it.types, [it.name]),
  );
  if (cycle)
    warn(
      placesIn(forms).get(cycle.name) as Form,
      `the type ${quote(cycle.name)} is its own ancestor`,
    );
}

/** The types of each object. One that is declared twice has those of both declarations. */
export function typesOfObjects(
  objects: readonly Typed[],
  forms: readonly Form[],
  warn: Warn,
  earlier: ReadonlyMap<string, readonly string[]> = new Map(),
): Map<string, readonly string[]> {
  const known = new Map(earlier);
  let places: Map<string, Form> | undefined;
  for (const { name, types } of objects) {
    const before = known.get(name);
    const isNews = before && types.some((it) => !before.includes(it));
    if (isNews)
      warn(
        (places ??= placesIn(forms)).get(name) as Form,
        `${quote(name)} is declared as both ${before.join(' or ')} and ${types.join(' or ')}, so it counts as both`,
      );
    if (!before || isNews) known.set(name, [...(before ?? []), ...types]);
  }
  return known;
}

/** Call it with each declaration of one kind in turn. */
export function repeatFinder(what: string, warn: Warn): (it: Signature, place: List) => void {
  const seen = new Map<string, string>();
  return ({ name, parameters }, place) => {
    const types = `(${parameters.map((it) => it.types.join(' or ')).join(', ')})`;
    const before = seen.get(name) ?? types;
    if (before !== types)
      warn(
        place,
        `the ${what} ${quote(name)} is declared with ${before} and again with ${types}; the last holds`,
      );
    seen.set(name, types);
  };
}

type InitialValue = boolean | number | string;

/** Refuses an `:init` that says two things of one fact or fluent, since either might be meant. */
export class InitialState {
  /** A predicate and a function may have one name. */
  private readonly facts = new Map<string, { value: InitialValue; line: number }>();
  private readonly fluents: typeof this.facts = new Map();

  constructor(private readonly warn: Warn) {}

  note(subject: string, value: InitialValue, place: Form): void {
    const isFact = typeof value === 'boolean';
    const known = isFact ? this.facts : this.fluents;
    const before = known.get(subject);
    if (!before) known.set(subject, { value, line: place.line });
    else if (before.value !== value)
      throw errorAt(
        place,
        `${subject} is given twice: as ${value} here, and as ${before.value} on line ${before.line}`,
      );
    else if (!isFact) this.warn(place, `${subject} is given its value on line ${before.line} too`);
  }
}
