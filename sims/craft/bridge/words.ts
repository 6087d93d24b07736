import type { Words } from '../../../engine/agents/bridge.ts';
import { own } from '../../../engine/base/json.ts';
import { listInWords } from '../../../engine/base/text.ts';
import type { Condition } from '../../../engine/pddl/syntax.ts';
import { writeCondition } from '../../../engine/pddl/write.ts';
import { CAUSES } from '../actions.ts';
import type { CraftRules } from '../rulebook.ts';
import { amountOf, amountsInWords, spoken } from '../wording.ts';
import { readObject, readOperator } from './names.ts';

function object(name: string): string {
  const { kind, at } = readObject(name);
  return at ? `the ${spoken(kind)} at (${at[0]}, ${at[1]})` : `my own ${spoken(kind)}`;
}

function condition(test: Condition): string {
  if (test.kind === 'and') return listInWords(test.parts.map(condition));
  if (test.kind === 'atom') {
    return `${test.name === 'tapped' ? 'have a tap on' : 'find'} ${object(test.args[0] ?? '')}`;
  }
  if (test.kind !== 'compare' || test.left.kind !== 'fluent' || test.right.kind !== 'number') {
    return writeCondition(test);
  }
  const subject = test.left.args[0] ?? '';
  return test.left.name === 'held'
    ? `get ${amountOf(subject, test.right.value)}`
    : `reach ${object(subject)}`;
}

export const wordsFor = (rules: CraftRules): Words => ({
  object,
  condition,

  step({ name, args: [target = ''] }) {
    const { verb, subject } = readOperator(name);
    switch (verb) {
      case 'break':
        return `break ${object(target)}`;
      case 'craft': {
        const gives = own(rules.recipes, subject)?.gives;
        return `craft ${gives ? amountsInWords(gives) : `the ${spoken(subject)}`}${target ? ' at the table' : ''}`;
      }
      case 'collect':
        return `pick up ${object(target)}`;
      case 'tap':
        return `put a tap on ${object(target)}`;
      case 'extract':
        return `draw from ${object(target)}`;
      case 'set-up':
        return `set up ${object(target)}`;
    }
  },

  change({ name, args: [subject = ''] }, change) {
    if (typeof change === 'number')
      return `${change > 0 ? '+' : '−'}${amountOf(subject, Math.abs(change))}`;
    const kind = spoken(readObject(subject).kind);
    if (name === 'tapped') return `${kind} ${change ? 'tapped' : 'no longer tapped'}`;
    return change ? `a new ${kind}` : `${kind} gone`;
  },

  cause: (cause) => own<string>(CAUSES, cause) ?? cause,

  placeOf: (name) => readObject(name).at,
});
