/** A predicate, quantity, verb or world event that `events` rules may use. */
export interface Term {
  /** Variable names, with their `?`. */
  readonly parameters: readonly string[];
  readonly meaning: string;
}

export interface Quantity extends Term {
  readonly changeable?: boolean;
  /** Where the world counts whole things: how it rounds the value that a rule sets. */
  readonly rounding?: 'down' | 'nearest';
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
  readonly quantities: Readonly<Record<string, Quantity>>;
  readonly verbs: Readonly<Record<string, Term>>;
  /** One that is `preventable` is announced before it happens, so that a rule can forbid it. */
  readonly worldEvents: Readonly<Record<string, Term & { readonly preventable?: boolean }>>;
  /** The unit of distance, where the game's stage has a `space`. */
  readonly distanceUnit?: string;
}

export function term(parameters: string, meaning: string): Term {
  return { parameters: parameters.split(' ').filter(Boolean), meaning };
}

/** A quantity that rules may set. */
export function changeable(
  parameters: string,
  meaning: string,
  rounding?: Quantity['rounding'],
): Quantity {
  return { ...term(parameters, meaning), changeable: true, ...(rounding && { rounding }) };
}
