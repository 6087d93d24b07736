import { errorAt, quote } from '../base/errors.ts';
import { repeatFinder } from '../pddl/declarations.ts';
import { Definition, partsOfRule } from '../pddl/definition.ts';
import {
  expectList,
  expectWord,
  headOf,
  isList,
  numberIn,
  operands,
  type Form,
  type List,
} from '../pddl/s-expression.ts';
import { writeVariables } from '../pddl/write.ts';
import { Dialect } from './dialect.ts';
import { FormulaReader, parseVariables } from './formula-reader.ts';
import { conjunctsOf, freeVariables, writeFormula } from './formulas.ts';
import { NUMBER_WORDS, type Glossary } from './glossary.ts';
import {
  labelFor,
  labelled,
  NUMBER_TYPE,
  type FluentRule,
  type Model,
  type RuleText,
} from './model.ts';

const SECTIONS = [
  ...[':requirements', ':types', ':constants', ':predicates', ':fluents', ':functions'],
  ...[':derived-predicates', ':derived', ':processes', ':actions', ':action', ':events', ':event'],
];
const ACTION_PARTS = [':parameters', ':duration', ':precondition', ':effect'];
const RULE_PARTS = { action: ACTION_PARTS, event: [...ACTION_PARTS, ':interarrival'] };

type Domain = Model['domain'];

/** Reads a domain in TSAL or in PDDL. Sections may come in any order. */
export function readDomain(text: string, glossary: Glossary): Domain {
  const definition = new Definition(text, 'domain', SECTIONS);
  const reader = new FormulaReader(glossary);
  const dialect = new Dialect(glossary);
  glossary.enter('domain', definition.form);
  for (const body of definition.bodies(':types')) glossary.declareTypes(body);
  const noteRepeat = repeatFinder('predicate', glossary.warn);
  for (const form of definition.bodies(':predicates').flat()) {
    const list = expectList(form, 'a declaration');
    const [name, parameters] = [
      headOf(list, 'a name').word,
      glossary.placeholders(list.items.slice(1)),
    ];
    noteRepeat({ name, parameters: parseVariables(parameters) }, list);
    glossary.domain.predicates[name] = parameters;
  }
  for (const keyword of [':fluents', ':functions'])
    for (const body of definition.bodies(keyword))
      declareFluents(body, glossary, keyword === ':functions');

  /** PDDL lists them one by one, and TSAL within a section of their own. */
  const listed = (keyword: string, wrapper: string): List[] => [
    ...definition.all(keyword),
    ...definition
      .bodies(wrapper)
      .flat()
      .map((form) => {
        const list = expectList(form, `(${keyword} ...)`);
        if (headOf(list, keyword).word !== keyword)
          throw errorAt(list, `expected (${keyword} ...)`);
        return list;
      }),
  ];
  const rules = (kind: 'action' | 'event'): Record<string, RuleText> => {
    const found = new Map<string, RuleText>();
    for (const section of listed(`:${kind}`, `:${kind}s`)) {
      const { name, parts } = partsOfRule(dialect.rule(section), kind, RULE_PARTS[kind]);
      if (found.has(name)) throw errorAt(section, `the ${kind} ${quote(name)} is defined twice`);
      found.set(name, readRule(name, section, parts, glossary));
    }
    return Object.fromEntries(found);
  };
  return {
    name: definition.name.replace(/^:+(?=.)/, ''),
    constants: Object.assign(
      {},
      ...definition.bodies(':constants').map((it) => glossary.objects(it)),
    ) as Domain['constants'],
    ...glossary.domain,
    derived: readDerived(
      listed(':derived', ':derived-predicates').map((it) => dialect.derived(it)),
      glossary,
    ),
    processes: labelled(
      definition
        .bodies(':processes')
        .flat()
        .flatMap((it) => reader.effects(dialect.statement(it)))
        .map(writeFormula),
    ),
    actions: rules('action'),
    events: rules('event'),
  };
}

/** `(f ?x) (g) - type (h)`: a type is that of all those since the last. */
function declareFluents(forms: readonly Form[], glossary: Glossary, isPddl: boolean): void {
  let waiting: FluentRule[] = [];
  for (let i = 0; i < forms.length; i++) {
    const form = forms[i] as Form;
    if (!isList(form) && form.word.startsWith('-')) {
      const word =
        form.word.slice(1) || expectWord(forms[++i] ?? { ...form, items: [] }, 'a type').word;
      const type = isPddl && NUMBER_WORDS.has(word) ? NUMBER_TYPE : glossary.type(word);
      if (type !== NUMBER_TYPE) for (const it of waiting) it.type = type;
      waiting = [];
      continue;
    }
    const list = isList(form) ? form : { ...form, items: [form] };
    const at = list.items.findIndex((it) => !isList(it) && it.word === ':bounds');
    const fluent: FluentRule = {
      parameters: glossary.placeholders(list.items.slice(1, at < 0 ? undefined : at)),
    };
    if (at >= 0) {
      const [min = NaN, max = NaN, digits = 2, extra] = list.items
        .slice(at + 1)
        .map((it) => numberIn(it) ?? NaN);
      if (!(min <= max) || !Number.isInteger(digits) || extra !== undefined)
        throw errorAt(
          list.items[at] as Form,
          'expected :bounds MIN MAX DIGITS, with MIN at most MAX',
        );
      fluent.bounds = { min, max, digits };
    }
    glossary.declareFluent(headOf(list, 'a name'), fluent);
    waiting.push(fluent);
  }
}

function readDerived(sections: readonly List[], glossary: Glossary): Domain['derived'] {
  const heads = sections.map((section) => {
    const [title, body] = operands(section, 2);
    const list = expectList(title, 'the derived atom');
    const [head, typed] = [headOf(list, 'a predicate'), glossary.typed(list.items.slice(1))];
    const parameters = writeVariables(typed);
    // TSAL declares it by this rule alone.
    glossary.domain.predicates[head.word] ??= parameters;
    glossary.meet('predicate', head, typed.length);
    glossary.leaveRule();
    return { predicate: head.word, parameters, body };
  });
  const derived: Domain['derived'] = {};
  for (const { body, ...head } of heads) {
    const conditions = conjunctsOf(new FormulaReader(glossary).test(body));
    derived[labelFor(head.predicate, derived)] = {
      ...head,
      if: labelled(conditions.map(writeFormula)),
    };
  }
  return derived;
}

function readRule(
  name: string,
  section: List,
  parts: ReadonlyMap<string, Form>,
  glossary: Glossary,
): RuleText {
  const reader = new FormulaReader(glossary);
  const part = (key: string): Form => parts.get(key) ?? { ...section, items: [] };
  const parameters = glossary.typed(expectList(part(':parameters'), 'parameters').items);
  const [precondition, effects] = [
    conjunctsOf(reader.test(part(':precondition'))),
    reader.effects(part(':effect')),
  ];
  const bound = [...parameters.map((it) => it.name), ...freeVariables(precondition)];
  for (const stray of freeVariables(effects).filter((it) => !bound.includes(it)))
    glossary.warn(section, `nothing binds ${stray} in ${quote(name)}, so it stands for (self).`);
  glossary.leaveRule();
  const [duration, interarrival] = [parts.get(':duration'), parts.get(':interarrival')];
  // PDDL writes (= ?duration 5).
  const length =
    duration && isList(duration) && headOf(duration, 'a duration').word === '='
      ? operands(duration, 2)[1]
      : duration;
  return {
    parameters: writeVariables(parameters),
    precondition: labelled(precondition.map(writeFormula)),
    effects: labelled(effects.map(writeFormula)),
    ...(length && { duration: writeFormula(reader.term(length)) }),
    ...(interarrival && { interarrival: readInterarrival(interarrival) }),
  };
}

/** Both distributions describe the same arrivals, so one number says it all: the mean time between them. */
function readInterarrival(form: Form): number {
  const list = expectList(form, 'a distribution');
  const [qualifier, amount] = operands(list, 2);
  const kind = `${headOf(list, 'a distribution').word} ${expectWord(qualifier, '"frequency" or "mean"').word}`;
  const value = numberIn(amount) ?? 0;
  if (!/^:?(poisson|exponential)(-distribution)? :?(frequency|mean)$/.test(kind) || value <= 0)
    throw errorAt(
      list,
      'expected (poisson frequency N), (exponential frequency N) or (exponential mean N), with N above 0',
    );
  return kind.endsWith('mean') ? value : 1 / value;
}
