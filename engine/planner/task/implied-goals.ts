/**
 * Sums of the goal's comparisons in which a variable cancels out: from a < b and b < c, that a < c.
 * Without them, the estimates see no gain in a step that mends one link of a chain and breaks the next.
 */
import { TOLERANCE } from '../../pddl/syntax.ts';
import { ALL, type Formula, type Formulas } from './formulas.ts';
import { combine, constant, keyOfNumeric, type Linear } from './numeric.ts';

const MOST = { implied: 2000, sums: 20_000 };

/** It holds exactly where the goal does. */
export function withImpliedGoals(formulas: Formulas, goal: Formula): Formula {
  const stated = formulas.conjunctsOf(goal).flatMap((part) => {
    const value = formulas.valueOf(part);
    return value?.kind === 'linear' && value.terms.size > 1 ? value : [];
  });
  const readers = new Map<number, Linear[]>();
  for (const value of stated)
    for (const id of value.terms.keys())
      if (!readers.get(id)?.push(value)) readers.set(id, [value]);
  // A map visits what is added during the walk, so the shortest chains come first.
  const known = new Map(stated.map((value) => [shapeOf(value), value]));
  const implied: Formula[] = [];
  let sums = 0;
  for (const value of known.values()) {
    for (const [id, weight] of value.terms) {
      for (const other of readers.get(id) ?? []) {
        if (++sums > MOST.sums || implied.length >= MOST.implied) break;
        const sum = other.terms.get(id) === -weight ? sumOf(value, other) : undefined;
        if (!sum || sum.terms.size === 0 || sum.terms.size > value.terms.size) continue;
        if (known.has(shapeOf(sum))) continue;
        known.set(shapeOf(sum), sum);
        implied.push(formulas.sign(sum, false));
      }
    }
  }
  return formulas.join(ALL, [goal, ...implied]);
}

/** Each part may hold only within the tolerance, so the sum is given that much more. */
function sumOf(a: Linear, b: Linear): Linear {
  const sum = combine('+', a, combine('+', b, constant(TOLERANCE))) as Linear;
  return { ...sum, terms: new Map([...sum.terms].filter(([, weight]) => weight !== 0)) };
}

function shapeOf({ terms }: Linear): string | number {
  return keyOfNumeric({
    kind: 'linear',
    constant: 0,
    terms: new Map([...terms].sort(([a], [b]) => a - b)),
  });
}
