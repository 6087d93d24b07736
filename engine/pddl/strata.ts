/** The order in which derived predicates can be worked out. */

/** As much of a condition as matters here. The planner's and TSAL's both fit. */
interface Condition {
  readonly kind: string;
  readonly name?: string;
  readonly parts?: readonly Condition[];
  readonly body?: Condition;
}

interface Axiom {
  readonly name: string;
  readonly body: Condition;
}

/** Higher for a predicate than for any that it rests on, unless that one rests on it too. */
export function strataOf(axioms: readonly Axiom[]): Map<string, number> {
  const uses = new Map(axioms.map(({ name }) => [name, new Set<string>()]));
  for (const { name, body } of axioms)
    for (const [used] of literalsIn(body)) if (uses.has(used)) uses.get(name)?.add(used);
  // It is the number of predicates that can be reached. A set visits what is added during the walk.
  return new Map(
    [...uses.keys()].map((name) => {
      const reached = new Set([name]);
      for (const it of reached) for (const used of uses.get(it) ?? []) reached.add(used);
      return [name, reached.size];
    }),
  );
}

/** The first axiom that rests on its own negation, and the negated predicate through which it does. */
export function unstratified(
  axioms: readonly Axiom[],
): [index: number, negated: string] | undefined {
  const strata = strataOf(axioms);
  for (const [index, { name, body }] of axioms.entries()) {
    for (const [used, isPositive] of literalsIn(body))
      if (!isPositive && strata.get(used) === strata.get(name)) return [index, used];
  }
  return undefined;
}

function literalsIn(
  condition: Condition,
  isPositive = true,
): [predicate: string, isPositive: boolean][] {
  if (condition.name !== undefined) return [[condition.name, isPositive]];
  if (condition.parts) return condition.parts.flatMap((part) => literalsIn(part, isPositive));
  if (!condition.body) return [];
  return literalsIn(condition.body, isPositive !== (condition.kind === 'not'));
}
