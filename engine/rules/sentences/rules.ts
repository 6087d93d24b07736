/** One rule of `events` as a sentence. */
import { own, type Json } from '../../base/json.ts';
import { someOf } from '../../base/nouns.ts';
import { counted, listInWords, spoken } from '../../base/text.ts';
import { conjuncts, type Condition } from '../../pddl/syntax.ts';
import { NOTHING } from '../common-terms.ts';
import { ANY_VERB, type CompiledEvent } from '../compile.ts';
import { denied, type FormulaWords } from './formulas.ts';
import type { Phrasebook } from './phrasebook.ts';
import { kindIn, mentions } from './referents.ts';
import { fill, percent } from './templates.ts';
import { slot, textOf, words, type Words } from './words.ts';

export function ruleInWords(rule: CompiledEvent, book: Phrasebook, formulas: FormulaWords): Words {
  const pathOf = (key: string): string[] => ['events', rule.name, key];
  const value = (key: keyof CompiledEvent, said: Words): Words =>
    slot({ sort: 'value', path: pathOf(key), value: rule[key] as Json }, said);
  const { trigger, parts, outer } = triggerOf(rule, book, formulas);
  const key = (['before', 'after', 'on'] as const).find((it) => rule[it]) ?? 'every';
  const moment = value(key, trigger);

  const tests = outer.at(pathOf('if'));
  const free = parts.filter((it) => !mentions(it, rule.picked));
  const ofPicked: Condition = { kind: 'and', parts: parts.filter((it) => !free.includes(it)) };
  // With no effects, a pick only asks that there is something to pick.
  const isBare = rule.picked.length > 0 && rule.effects.length === 0;
  const rest: Condition[] = isBare
    ? [...free, { kind: 'exists', variables: rule.picked, body: ofPicked }]
    : free;
  const proviso = tests.all(rest);
  const odds = rule.chance < 1 ? value('chance', [`${percent(rule.chance)} of the time`]) : [];
  const later = rule.delay
    ? words`${value('delay', [`${counted(rule.delay, 'step')} later`])} `
    : '';
  const effects = rule.effects.length > 0 ? pickedEffects(rule, tests, ofPicked, later) : [];
  const otherwise =
    rule.otherwise.length > 0
      ? words`; ${rule.before && rule.forbid ? 'when it does not fail for this,' : 'otherwise'} ${later}${outer.at(pathOf('else')).effects(rule.otherwise)}`
      : '';

  if (rule.before && rule.forbid) {
    const [only] = rest;
    const isNeed =
      only?.kind === 'not' &&
      rest.length === 1 &&
      rule.picked.length + odds.length + effects.length + otherwise.length === 0;
    if (isNeed) return words`${moment} works only while ${tests.condition(denied(only))}`;
    return words`${moment} ${rest.length + odds.length > 0 ? 'fails' : 'always fails'}${lead(' ', odds)}${lead(' while ', proviso)}${lead(', and then ', effects)}${otherwise}`;
  }
  const opening = { before: 'just before ', after: 'after ', on: 'whenever ', every: '' }[key];
  const outcome = rule.forbid
    ? words`that is prevented${lead(', and ', effects)}`
    : effects.length > 0
      ? effects
      : ['nothing happens'];
  return words`${opening}${moment}${lead(', if ', proviso)}, ${rule.chance < 1 ? words`with a chance of ${value('chance', [percent(rule.chance)])}, ` : ''}${outcome}${otherwise}`;
}

function pickedEffects(
  rule: CompiledEvent,
  tests: FormulaWords,
  condition: Condition,
  later: Words | string,
): Words {
  const effectsBy = (it: FormulaWords): Words => {
    const first =
      rule.immediate.length > 0
        ? words`${it.at(['events', rule.name, 'now']).effects(rule.immediate)}, and `
        : '';
    return words`${first}${later}${it.at(['events', rule.name, 'do']).effects(rule.effects)}`;
  };
  const { inner, nouns, rest } = tests.quantify(rule.picked, condition);
  if (nouns.length === 0) return effectsBy(inner);
  const short = effectsBy(
    tests.quantify(rule.picked, condition, (noun) => `${someOf(noun)} picked at random`).inner,
  );
  if (rest.length === 0 && textOf(short).split('picked at random').length > nouns.length)
    return short;
  const picking = `${listInWords(nouns.map(someOf))} ${nouns.length > 1 ? 'are' : 'is'} picked at random`;
  return words`${picking}${lead(' such that ', inner.all(rest))}, and ${effectsBy(inner)}`;
}

function lead(text: string, said: Words): Words {
  return said.length > 0 ? [text, ...said] : [];
}

/** The trigger's words take in the conjuncts that only say what it is about: "breaking a tree". */
function triggerOf(
  rule: CompiledEvent,
  book: Phrasebook,
  formulas: FormulaWords,
): { trigger: Words; parts: Condition[]; outer: FormulaWords } {
  let [parts, { referents }] = [conjuncts(rule.condition), formulas];
  const places = Object.entries(book.kindVariables ?? {});
  /** The names that a conjunct allows a variable to be, if that is all that it says. */
  const namesFor = (variable: string, it: Condition, isEarlier: boolean): string[] | undefined => {
    const past = it.kind === 'atom' ? rule.derived.get(it.name) : undefined;
    if (past?.kind === 'was') return namesFor(variable, past.condition, true);
    if (it.kind === 'or') {
      const parts = it.parts.map((part) => namesFor(variable, part, isEarlier));
      return parts.length > 0 && parts.every(Boolean) ? (parts.flat() as string[]) : undefined;
    }
    const place = isEarlier ? places.find(([, kind]) => kind === variable)?.[0] : undefined;
    const same = it.kind === 'same' && it.left === variable ? it.right : undefined;
    const name = same ?? kindIn(it, variable) ?? (place && kindIn(it, place));
    return name && name !== NOTHING && !name.startsWith('?') ? [name] : undefined;
  };
  const trigger = fill(templateOf(rule, book), (variables, form, otherwise) => {
    const [variable = ''] = variables.split('/');
    // With an `else`, the whole condition has to be said, for "otherwise" to deny.
    for (const it of rule.otherwise.length > 0 ? [] : parts) {
      const names = variables
        .split('/')
        .map((one) => namesFor(one, it, rule.before !== undefined))
        .find(Boolean);
      if (!names) continue;
      parts = parts.filter((other) => other !== it);
      const said = names.map((name) => referents.mention(name, form)).join(' or ');
      if (names.length === 1 && form === 'a')
        referents = referents.named(variables.split('/'), referents.nounOf(names[0] ?? ''));
      return slot({ sort: 'condition', path: ['events', rule.name, 'if'], node: it }, [said]);
    }
    if (otherwise && /^an? /.test(otherwise))
      referents = referents.named(variables.split('/'), otherwise.replace(/^an? /, ''));
    return otherwise ?? referents.mention(variable, form);
  });
  return { trigger, parts, outer: formulas.at(['events', rule.name], referents) };
}

function templateOf({ before, after, on, every = 1 }: CompiledEvent, book: Phrasebook): string {
  const verb = before ?? after;
  if (on) return own(book.events ?? {}, on) ?? `“${spoken(on)}” happens`;
  if (verb === undefined)
    return every === 1 ? 'after every step' : `every ${counted(every, 'step')}`;
  if (verb === ANY_VERB) return after ? 'any action that succeeds' : 'any action';
  return (
    own(book.deeds ?? {}, verb) ??
    (verb === 'give-up' ? 'giving up' : `the action “${spoken(verb)}”`)
  );
}
