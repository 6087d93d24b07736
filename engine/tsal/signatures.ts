import { ROOT_TYPE, TOTAL_TIME, type Typed } from '../pddl/syntax.ts';
import { Universe } from '../pddl/universe.ts';
import { parseVariables } from './formula-reader.ts';
import { allIn, isUse, type Formula, type Term, type Use, type Value } from './formulas.ts';
import { NUMBER_TYPE, type Model } from './model.ts';

export interface Signature {
  readonly parameters: readonly Typed[];
  /** Of a fluent's values. */
  readonly type?: string;
}

/** The values of a variable that is a number, where nothing else gives it one. */
const NUMBERS = Array.from({ length: 101 }, (_it, index) => index);

/** What a model declares, and the types that follow from it. */
export class Signatures {
  readonly predicates: ReadonlyMap<string, Signature>;
  readonly fluents: ReadonlyMap<string, Signature>;
  readonly types: readonly Typed[];
  private lazyUniverse: Universe | undefined;

  constructor(readonly model: Model) {
    const { predicates, fluents, types } = model.domain;
    this.predicates = new Map(
      Object.entries(predicates).map(([name, it]) => [name, { parameters: parseVariables(it) }]),
    );
    this.fluents = new Map([
      [TOTAL_TIME, { parameters: [], type: NUMBER_TYPE }],
      ...Object.entries(fluents).map(
        ([name, { parameters, type = NUMBER_TYPE }]): [string, Signature] => [
          name,
          { parameters: parseVariables(parameters), type },
        ],
      ),
    ]);
    this.types = Object.entries(types).map(([name, parents]) => ({
      name,
      types: Object.keys(parents).filter((it) => parents[it]),
    }));
  }

  get universe(): Universe {
    const { domain, problem } = this.model;
    return (this.lazyUniverse ??= new Universe({
      domain: { types: this.types, constants: typedIn(domain.constants) },
      problem: { objects: typedIn(problem.objects) },
    }));
  }

  of(use: Use & { readonly kind: string }): Signature | undefined {
    return (use.kind === 'fluent' ? this.fluents : this.predicates).get(use.name);
  }

  valuesOf(types: readonly string[]): readonly Value[] {
    return types.includes(NUMBER_TYPE) ? NUMBERS : this.universe.objectsOf(types);
  }

  isA(value: Value, types: readonly string[]): boolean {
    return typeof value === 'number'
      ? types.includes(NUMBER_TYPE)
      : this.universe.isA(value, types);
  }

  /** Whether whatever is of one type is of the other. */
  isWithin(type: string, wanted: string): boolean {
    if (type === NUMBER_TYPE || wanted === NUMBER_TYPE) return type === wanted;
    const ancestors = new Set([type, ROOT_TYPE]);
    for (const it of ancestors)
      for (const parent of this.types.find(({ name }) => name === it)?.types ?? [])
        ancestors.add(parent);
    return ancestors.has(wanted);
  }

  /** Undefined for a word whose type is not `known`. */
  typeOf(term: Term, known: ReadonlyMap<string, string>): string | undefined {
    if (typeof term === 'string') return known.get(term);
    return isUse(term) ? this.fluents.get(term.name)?.type : NUMBER_TYPE;
  }

  /** For each variable and object, the narrowest type that its places in these formulas ask for. */
  typesIn(formulas: readonly Formula[], declared: readonly Typed[] = []): Map<string, string> {
    const found = new Map<string, string>();
    const note = (term: Term | undefined, type: string | undefined): void => {
      if (typeof term !== 'string' || type === undefined) return;
      const old = found.get(term);
      if (old === undefined || this.isWithin(type, old)) found.set(term, type);
    };
    const only = ({ types }: Typed): string | undefined =>
      types.length === 1 ? types[0] : ROOT_TYPE;
    for (const it of declared) note(it.name, only(it));
    const parts = allIn(formulas).filter((it) => typeof it === 'object');
    for (const part of parts) {
      if ('variables' in part) for (const it of part.variables) note(it.name, only(it));
      if (isUse(part))
        this.of(part)?.parameters.forEach((it, index) => note(part.args[index], only(it)));
    }
    for (const part of parts.filter((it) => 'left' in it)) {
      const isEquation = part.operator === '=' || part.operator === '!=';
      note(part.left, isEquation ? this.typeOf(part.right, found) : NUMBER_TYPE);
      note(part.right, isEquation ? this.typeOf(part.left, found) : NUMBER_TYPE);
    }
    return found;
  }
}

export function typedIn(declared: Readonly<Record<string, string>>): Typed[] {
  return Object.keys(declared)
    .sort()
    .map((name) => ({ name, types: (declared[name] ?? '').split(' ') }));
}
