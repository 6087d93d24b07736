import type { Condition, Expression } from './syntax.ts';

/** The objects and variables that a formula mentions, bound ones too. */
export function termsIn(formula: Condition | Expression, terms = new Set<string>()): Set<string> {
  if ('args' in formula) for (const arg of formula.args) terms.add(arg);
  else if ('parts' in formula) for (const part of formula.parts) termsIn(part, terms);
  else if ('body' in formula) termsIn(formula.body, terms);
  else if (formula.kind === 'same') terms.add(formula.left).add(formula.right);
  else if ('left' in formula) termsIn(formula.right, termsIn(formula.left, terms));
  return terms;
}
