/** The R-transformations of types, constants, predicates and fluents. Whatever is added is also put to use. */
import type { JsonObject } from '../../../engine/base/json.ts';
import { typed } from '../../../engine/pddl/build.ts';
import { ROOT_TYPE, TOTAL_COST, type Typed } from '../../../engine/pddl/syntax.ts';
import { writeVariables } from '../../../engine/pddl/write.ts';
import type { NoveltyLevel } from '../../../engine/rules/novelty.ts';
import { joinPatches, valueAt } from '../../../engine/rules/patch.ts';
import type { Draft, Transformation } from '../../../engine/studio/lexicon.ts';
import { parseKey } from '../../../engine/tsal/facts.ts';
import { freeVariables, writeFormula, writeUse, type Test } from '../../../engine/tsal/formulas.ts';
import { Machine } from '../../../engine/tsal/machine.ts';
import { labelled, NUMBER_TYPE, SELF } from '../../../engine/tsal/model.ts';
import type { DomainRules } from '../rulebook.ts';
import { removing } from './removal.ts';
import { Subject } from './rules.ts';
import { Scope, type DomainDraw } from './scope.ts';

const ADJECTIVES = ['brittle', 'cursed', 'heavy', 'locked', 'sticky'];
const QUANTITIES = ['allowance', 'stamina', 'vigour'];

/** An action, one of its variables that stands for an object, and an object that it can stand for, if there is one. */
function victim(draw: DomainDraw): { it: Subject; variable: Typed; object?: string } {
  const it = new Subject(draw, ['actions']);
  const variable = draw.pick(
    (it.scope.variables ?? []).filter(({ types }) => !types.includes(NUMBER_TYPE)),
  );
  const hasObjects = Object.keys(draw.rules.problem.objects).length > 0;
  return {
    it,
    variable,
    object: hasObjects ? String(new Scope(draw).term(variable.types)) : undefined,
  };
}

function using(it: Subject, level: NoveltyLevel, test: Test, patch: JsonObject): Draft {
  const draft = it.draft(it.adding('precondition', test), level);
  return { ...draft, rules: joinPatches([patch, draft.rules]) };
}

function removal(
  id: string,
  level: NoveltyLevel,
  choices: (machine: Machine) => Iterable<string>,
): Transformation<DomainRules> {
  return {
    id,
    draft(draw) {
      const machine = Machine.of(draw.rules);
      const name = draw.pick(
        [...choices(machine)].filter((it) => it !== SELF && it !== TOTAL_COST),
      );
      const subtypes =
        id === 'remove-type'
          ? machine.types.map((it) => it.name).filter((it) => machine.isWithin(it, name))
          : [];
      const rules = removing(draw.rules, [name, ...subtypes]);
      // There must be a player left, and something to achieve.
      const [lost, { length }] = [
        valueAt(rules, ['problem', 'goal']) ?? {},
        Object.keys(draw.rules.problem.goal),
      ];
      draw.require(
        valueAt(rules, ['problem', 'init', `(${SELF})`]) !== null &&
          (length === 0 || Object.keys(lost).length < length),
      );
      return {
        level,
        rules,
      };
    },
  };
}

/** A new object that starts as an old one does. */
export function twin(draw: DomainDraw, section: 'constants' | 'objects'): Draft {
  const { domain, problem } = draw.rules;
  const all = { ...domain.constants, ...problem.objects };
  const [model, name] = [draw.pick(Object.keys(all)), draw.fresh()];
  const init = Object.entries(problem.init).flatMap(([key, entry]) => {
    const { name: symbol, args } = parseKey(key);
    return args.includes(model)
      ? [
          [
            writeUse({ name: symbol, args: args.map((it) => (it === model ? name : it)) }),
            entry,
          ] as const,
        ]
      : [];
  });
  return {
    level: 'objects',
    rules: joinPatches([
      {
        [section === 'constants' ? 'domain' : 'problem']: {
          [section]: { [name]: all[model] ?? ROOT_TYPE },
        },
      },
      init.length > 0 ? { problem: { init: Object.fromEntries(init) } } : {},
    ]),
  };
}

export const OF_DECLARATIONS: readonly Transformation<DomainRules>[] = [
  {
    id: 'add-type',
    draft(draw) {
      const [{ it, variable, object }, name] = [victim(draw), draw.fresh()];
      const [parent = ROOT_TYPE] = variable.types;
      const old = object && draw.rules.problem.objects[object];
      draw.require(old || !object);
      const isOne: Test = {
        kind: 'exists',
        variables: [typed('?one', name)],
        body: { kind: 'compare', operator: '=', left: '?one', right: variable.name },
      };
      return using(
        it,
        'objects',
        { kind: 'not', body: isOne },
        {
          domain: { types: { [name]: parent === ROOT_TYPE ? {} : { [parent]: true } } },
          ...(old && { problem: { objects: { [object]: `${old} ${name}` } } }),
        },
      );
    },
  },
  {
    id: 'add-type-parent',
    draft(draw) {
      const machine = Machine.of(draw.rules);
      const [{ name }, { name: parent }] = [draw.pick(machine.types), draw.pick(machine.types)];
      draw.require(!machine.isWithin(name, parent) && !machine.isWithin(parent, name));
      return {
        level: 'objects',
        rules: { domain: { types: { [name]: { [parent]: true } } } },
      };
    },
  },
  {
    id: 'remove-type-parent',
    draft(draw) {
      const { name, types } = draw.pick(Machine.of(draw.rules).types);
      const parent = draw.pick(types);
      return {
        level: 'objects',
        rules: { domain: { types: { [name]: { [parent]: null } } } },
      };
    },
  },
  removal('remove-type', 'objects', ({ types }) => types.map((it) => it.name)),
  { id: 'add-constant', draft: (draw) => twin(draw, 'constants') },
  removal('remove-constant', 'objects', ({ model }) => Object.keys(model.domain.constants)),
  {
    id: 'add-predicate',
    weight: 1.5,
    draft(draw) {
      const [{ it, variable, object }, name] = [victim(draw), draw.fresh(ADJECTIVES)];
      const test: Test = { kind: 'not', body: { kind: 'atom', name, args: [variable.name] } };
      return using(it, 'attributes', test, {
        domain: { predicates: { [name]: writeVariables([variable]) } },
        ...(object && { problem: { init: { [`(${name} ${object})`]: true } } }),
      });
    },
  },
  removal('remove-predicate', 'relations', ({ predicates, derived }) =>
    [...predicates.keys()].filter((it) => !derived.has(it)),
  ),
  {
    id: 'add-fluent',
    draft(draw) {
      const [it, name, start] = [
        new Subject(draw, ['actions']),
        draw.fresh(QUANTITIES),
        draw.pick([1, 2, 4, 8, 15]),
      ];
      const left = { kind: 'fluent', name, args: [] } as const;
      const spending = it.draft(
        it.adding('effects', { kind: 'update', operator: '-', left, right: 1 }),
      ).rules;
      const declared = {
        domain: { fluents: { [name]: { bounds: { min: 0, max: 100 } } } },
        problem: { init: { [`(${name})`]: start } },
      };
      return using(
        it,
        'attributes',
        { kind: 'compare', operator: '>=', left, right: 1 },
        joinPatches([declared, spending]),
      );
    },
  },
  removal('remove-fluent', 'attributes', ({ model }) => Object.keys(model.domain.fluents)),
  {
    id: 'add-derived-predicate',
    weight: 2,
    draft(draw) {
      const [it, name] = [new Subject(draw, ['actions']), draw.fresh(ADJECTIVES)];
      const tests = [it.scope.test(), it.scope.test()];
      const [texts, used] = [tests.map(writeFormula), freeVariables(tests)];
      draw.require(texts[0] !== texts[1]);
      const variables = (it.scope.variables ?? []).filter((one) => used.includes(one.name));
      const parameters = writeVariables(variables);
      const test: Test = {
        kind: 'not',
        body: { kind: 'atom', name, args: variables.map((one) => one.name) },
      };
      return using(it, variables.length > 1 ? 'relations' : 'interactions', test, {
        domain: {
          predicates: { [name]: parameters },
          derived: { [name]: { predicate: name, parameters, if: labelled(texts) } },
        },
      });
    },
  },
  removal('remove-derived-predicate', 'relations', ({ derived }) => derived),
];
