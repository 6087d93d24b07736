import type { Condition, Domain } from './syntax.ts';

/**
 * Sorts each conjunction as VAL reads it: parts with fewer comparisons first, and derived atoms
 * last. A false atom then guards a comparison of undefined numbers, wherever it is written.
 */
export function inReadingOrder(condition: Condition, domain: Domain): Condition {
  if ('body' in condition) return { ...condition, body: inReadingOrder(condition.body, domain) };
  if (!('parts' in condition)) return condition;
  const parts = condition.parts.map((it) => inReadingOrder(it, domain));
  if (condition.kind === 'or') return { kind: 'or', parts };
  const weighed = parts.map((part) => ({ part, weight: weightOf(part, domain) }));
  return {
    kind: 'and',
    parts: weighed.sort((a, b) => a.weight - b.weight).map(({ part }) => part),
  };
}

const DERIVED_WEIGHT = 1e9;

function weightOf(condition: Condition, domain: Domain): number {
  if ('body' in condition) return weightOf(condition.body, domain);
  if ('parts' in condition)
    return condition.parts.reduce((sum, it) => sum + weightOf(it, domain), 0);
  if (condition.kind !== 'atom') return Number(condition.kind === 'compare');
  return domain.axioms?.some(({ name }) => name === condition.name) ? DERIVED_WEIGHT : 0;
}
