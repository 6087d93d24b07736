/** A predicate, quantity, verb or world event that `events` rules may use. */
export interface Term {
  /** Variable names, with their `?`. */
  readonly parameters: readonly string[];
  readonly meaning: string;
}

/** The words in which a world lets `events` rules speak of it. */
export interface Vocabulary {
  /** What quantifiers range over, each with its meaning. */
  readonly types: Readonly<Record<string, string>>;
  /** Words with a fixed meaning, which name nothing in a rulebook. */
  readonly constants?: Readonly<Record<string, string>>;
  /** Variables bound by every trigger that is an action or a step, each with its meaning. */
  readonly actionVariables: Readonly<Record<string, string>>;
  readonly predicates: Readonly<Record<string, Term>>;
  readonly quantities: Readonly<Record<string, Term & { readonly changeable?: boolean }>>;
  readonly verbs: Readonly<Record<string, Term>>;
  /** One that is `preventable` is announced before it happens, so that a rule can forbid it. */
  readonly worldEvents: Readonly<Record<string, Term & { readonly preventable?: boolean }>>;
}

export function term(parameters: string, meaning: string): Term {
  return { parameters: parameters.split(' ').filter(Boolean), meaning };
}

/** A quantity that rules may set. */
export function changeable(parameters: string, meaning: string): Vocabulary['quantities'][string] {
  return { ...term(parameters, meaning), changeable: true };
}
