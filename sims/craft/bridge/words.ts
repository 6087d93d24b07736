import type { Words } from '../../../engine/agents/bridge.ts';
import { own } from '../../../engine/base/json.ts';
import { listInWords } from '../../../engine/base/text.ts';
import type { Call, Condition } from '../../../engine/pddl/syntax.ts';
import { writeCondition } from '../../../engine/pddl/write.ts';
import { CAUSES } from '../actions.ts';
import { amountOf, amountsInWords, oneOf, spoken } from '../wording.ts';
import type { Lore } from './lore.ts';
import { readObject, readOperator, SIDE_ROOM } from './names.ts';
import type { Survey } from './survey.ts';

export function wordsFor(lore: Lore, survey: Survey): Words {
  const placeOf: Words['placeOf'] = (name) => survey.named(name)?.at ?? readObject(name).at;

  function object(name: string): string {
    const [{ kind }, at] = [readObject(name), placeOf(name)];
    if (!at) return oneOf(kind);
    return survey.named(name)?.sort === 'actor'
      ? `the ${spoken(kind)}`
      : `the ${spoken(kind)} at (${at[0]}, ${at[1]})`;
  }

  function step({ name, args: [target] }: Call): string {
    const kind = target === undefined ? undefined : readObject(target).kind;
    const { verb, detail } = readOperator(name, kind);
    const it = target === undefined ? '' : object(target);
    switch (verb) {
      case 'break':
        return `break ${it}`;
      case 'use':
        return `${own(lore.offers, kind ?? '') ? 'speak to' : 'use'} ${it}`;
      case 'craft': {
        const gives = own(lore.recipes, detail)?.gives ?? { [detail]: 1 };
        return `craft ${amountsInWords(gives)}${kind === undefined ? '' : ` at the ${spoken(kind)}`}`;
      }
      case 'trade': {
        const offer = own(own(lore.offers, kind ?? '') ?? {}, detail);
        return `trade with ${it} for ${offer ? amountsInWords(offer.gives) : spoken(detail)}`;
      }
      case 'perform':
        return `${spoken(detail)} ${it}`.trim();
      case 'collect':
        return `pick up ${it}`;
      case 'tap':
        return `put a tap on ${it}`;
      case 'extract':
        return `draw from ${it}`;
      case 'set-up':
        return `put down ${oneOf(detail)}${it && ` beside ${it}`}`;
      case 'select':
        return `take ${lore.items.includes(target ?? '') ? `the ${spoken(target ?? '')}` : 'something'} in hand`;
      case 'enter':
        return `look into ${it || oneOf(SIDE_ROOM)}`;
      case 'wait':
        return 'wait';
    }
  }

  function condition(test: Condition): string {
    if (test.kind === 'and') {
      const [first] = test.parts;
      return first?.kind === 'atom' && first.name === 'selected'
        ? condition(first)
        : listInWords([...new Set(test.parts.map(condition))]);
    }
    if (test.kind === 'or') return 'clear a way to it';
    if (test.kind === 'not')
      return test.body.kind === 'exists'
        ? `have no ${spoken(readObject(test.body.variables[0]?.types[0] ?? '').kind)} about`
        : 'undo what is in the way';
    if (test.kind === 'atom') {
      const [subject = ''] = test.args;
      if (test.name === 'selected') return `take the ${spoken(subject)} in hand`;
      if (test.name === 'tapped') return `put a tap on ${object(subject)}`;
      return test.name === 'present' ? `find ${object(subject)}` : 'prepare it';
    }
    if (test.kind !== 'compare' || test.left.kind !== 'fluent' || test.right.kind !== 'number')
      return writeCondition(test);
    return `${test.comparator === '<=' ? 'carry no more than' : 'get'} ${amountOf(test.left.args[0] ?? '', test.right.value)}`;
  }

  return {
    object,
    step,
    condition,
    placeOf,
    kind: spoken,
    operator: ({ name, base = name, parameters }) =>
      step({ name: base, args: parameters.flatMap(({ types }) => types) }),
    cause: (cause) => own<string>(CAUSES, cause) ?? cause,

    change({ args: [subject = ''] }, change) {
      if (typeof change === 'number')
        return `${change > 0 ? '+' : '−'}${amountOf(subject, Math.abs(change))}`;
      const kind = spoken(readObject(subject).kind);
      return change ? `a new ${kind}` : `${subject.startsWith('*') ? 'every ' : ''}${kind} gone`;
    },
  };
}
