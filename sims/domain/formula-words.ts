/** Formulas in words, as far as that can be done without knowing what their names mean. */
import { listInWords, shortNumber, spoken } from '../../engine/base/text.ts';
import type { Typed } from '../../engine/pddl/syntax.ts';
import { percent } from '../../engine/rules/sentences/templates.ts';
import { type Effect, type Term, type Test, type Use } from '../../engine/tsal/formulas.ts';

const COMPARISONS = {
  '<': 'is below',
  '<=': 'is at most',
  '=': 'is',
  '!=': 'is not',
  '>=': 'is at least',
  '>': 'is above',
};
const UPDATES = {
  '=': 'becomes',
  '+': 'rises by',
  '-': 'falls by',
  '*': 'is multiplied by',
  '/': 'is divided by',
  '%': 'is taken modulo',
};

const ARITHMETIC = { '+': 'plus', '-': 'minus', '*': 'times', '/': 'divided by', '%': 'modulo' };

const quoted = (name: string): string => `“${spoken(name)}”`;

/** A variable is said as the thing that it stands for. */
function nameInWords(name: string): string {
  return name.startsWith('?') ? `the ${quoted(name.slice(1))}` : spoken(name);
}

export function termInWords(term: Term): string {
  if (typeof term !== 'object')
    return typeof term === 'number' ? shortNumber(term) : nameInWords(term);
  if (term.kind === 'sum')
    return `${termInWords(term.left)} ${ARITHMETIC[term.operator]} ${termInWords(term.right)}`;
  return `the ${spoken(term.name)}${term.args.length > 0 ? ` of ${listInWords(term.args.map(termInWords))}` : ''}`;
}

function factInWords({ name, args }: Use, [is, holds]: readonly [string, string]): string {
  const terms = listInWords(args.map(termInWords));
  return args.length === 1
    ? `${terms} ${is} ${quoted(name)}`
    : `${quoted(name)} ${holds}${terms && ` of ${terms}`}`;
}

export function testInWords(test: Test): string {
  if (test.kind === 'atom') return factInWords(test, ['is', 'holds']);
  if (test.kind === 'not' && test.body.kind === 'atom')
    return factInWords(test.body, ['is not', 'does not hold']);
  if (test.kind === 'compare')
    return `${termInWords(test.left)} ${COMPARISONS[test.operator]} ${termInWords(test.right)}`;
  if ('parts' in test)
    return test.parts.map(testInWords).join(` ${test.kind} `) || 'anything holds';
  if (test.kind === 'not') return `it is not so that ${testInWords(test.body)}`;
  return `for ${test.kind === 'exists' ? 'some' : 'every'} ${variablesInWords(test.variables)}, ${testInWords(test.body)}`;
}

export function variablesInWords(variables: readonly Typed[]): string {
  return listInWords(
    variables.map(
      ({ name, types }) => `${types.map(spoken).join(' or ')} ${quoted(name.slice(1))}`,
    ),
  );
}

export function effectInWords(effect: Effect): string {
  const all = (effects: readonly Effect[]): string =>
    listInWords(effects.map(effectInWords)) || 'nothing happens';
  switch (effect.kind) {
    case 'add':
      return factInWords(effect, ['becomes', 'comes to hold']);
    case 'delete':
      return factInWords(effect, ['ceases to be', 'ceases to hold']);
    case 'update':
      return `${termInWords(effect.left)} ${UPDATES[effect.operator]} ${termInWords(effect.right)}`;
    case 'when':
      return `${all(effect.effects)} if ${testInWords(effect.condition)}`;
    case 'each':
      return `for each ${variablesInWords(effect.variables)}, ${all(effect.effects)}`;
    case 'chance':
      return effect.branches
        .map((it) => `${all(it.effects)} with a chance of ${percent(it.chance)}`)
        .join(', or ');
  }
}
