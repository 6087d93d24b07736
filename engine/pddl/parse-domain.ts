import { errorAt, quote } from '../base/errors.ts';
import { misfitIn, repeatFinder, typesOfObjects, warnOfCycles } from './declarations.ts';
import { Definition, partsOfRule } from './definition.ts';
import { aritiesOf, FormulaReader, type Scope, type TypesByName } from './formula-reader.ts';
import { expectList, headOf, isList, operands, type Form, type List } from './s-expression.ts';
import { unstratified } from './strata.ts';
import {
  TOTAL_COST,
  type ActionSchema,
  type Axiom,
  type Domain,
  type Signature,
} from './syntax.ts';
import { TypeHierarchy } from './type-hierarchy.ts';
import { readTypedList, readVariables, typeNames } from './typed-list.ts';
import { IGNORE, type Warn } from './warnings.ts';

const SECTIONS = [
  ':requirements',
  ':types',
  ':constants',
  ':predicates',
  ':functions',
  ':derived',
  ':action',
];
const ACTION_PARTS = [':parameters', ':precondition', ':effect'];

/** Reads a PDDL domain. `:requirements` is ignored, as published files often get it wrong. */
export function parseDomain(text: string, warn: Warn = IGNORE): Domain {
  const definition = new Definition(text, 'domain', SECTIONS);
  const types = definition.bodies(':types').flatMap((body) => readTypedList(body));
  warnOfCycles(types, definition.bodies(':types').flat(), warn);
  const known = typeNames(types);
  const readerOf = (what: string): SignatureReader => {
    const noteRepeat = repeatFinder(what, warn);
    return (form) => {
      const list = expectList(form, 'a declaration');
      const name = headOf(list, 'a name').word;
      const signature = { name, parameters: readTypedList(list.items.slice(1), known) };
      noteRepeat(signature, list);
      return signature;
    };
  };
  const declarations: Domain = {
    name: definition.name,
    types,
    constants: definition.bodies(':constants').flatMap((body) => readTypedList(body, known)),
    predicates: definition.bodies(':predicates').flat().map(readerOf('predicate')),
    functions: readFunctions(definition.bodies(':functions').flat(), readerOf('function')),
    actions: [],
  };
  const objects = typesOfObjects(
    declarations.constants,
    definition.bodies(':constants').flat(),
    warn,
  );
  const axioms = readAxioms(definition.all(':derived'), scopeOf(declarations, objects, warn));
  const derived = axioms.length > 0 && { axioms };
  const scope = scopeOf({ ...declarations, ...derived }, objects, warn);
  const actions = new Map<string, ActionSchema>();
  for (const section of definition.all(':action')) {
    const action = readAction(section, scope);
    if (actions.has(action.name)) {
      throw errorAt(section, `the action ${quote(action.name)} is defined twice`);
    }
    actions.set(action.name, action);
  }
  return { ...declarations, ...derived, actions: [...actions.values()] };
}

export function scopeOf(domain: Domain, objects: TypesByName, warn: Warn): Scope {
  const hierarchy = new TypeHierarchy(domain.types);
  const [predicates, functions] = [domain.predicates, domain.functions].map(
    (all) => new Map(all.map((it) => [it.name, it])),
  );
  return {
    types: typeNames(domain.types),
    predicates: aritiesOf(domain.predicates),
    derived: new Set(domain.axioms?.map(({ name }) => name)),
    functions: new Map([[TOTAL_COST, 0], ...aritiesOf(domain.functions)]),
    objects,
    inspect(what, name, args, place) {
      const signature = (what === 'function' ? functions : predicates)?.get(name);
      const misfit = signature && misfitIn(signature, args, hierarchy);
      if (misfit) warn(place, misfit);
    },
  };
}

type SignatureReader = (form: Form) => Signature;

function readFunctions(forms: Form[], read: SignatureReader): Signature[] {
  return forms.flatMap((form, index): Signature[] => {
    if (isList(form)) return [read(form)];
    if (form.word === '-') return [];
    const before = forms[index - 1];
    const isType = form.word.startsWith('-') || (before && !isList(before) && before.word === '-');
    if (!isType) return [{ name: form.word, parameters: [] }];
    if (/^-?(number|int|integer|float|real)$/.test(form.word)) return [];
    throw errorAt(form, 'functions whose values are objects are not supported');
  });
}

function readAxioms(sections: List[], scope: Scope): Axiom[] {
  const axioms = sections.map((section): Axiom => {
    const [title, body] = operands(section, 2);
    const head = expectList(title, 'the derived atom');
    const predicate = headOf(head, 'a predicate');
    const parameters = readVariables(head.items.slice(1), scope.types);
    const reader = new FormulaReader(scope).withVariables(parameters);
    const args = parameters.map(({ name }) => ({ ...predicate, word: name }));
    const { name } = reader.basicAtom({ ...head, items: [predicate, ...args] });
    return { name, parameters, body: reader.condition(body) };
  });
  const [index = -1, negated = ''] = unstratified(axioms) ?? [];
  const section = sections[index];
  if (section) throw errorAt(section, `${quote(negated)} is derived from its own negation`);
  return axioms;
}

function readAction(section: List, scope: Scope): ActionSchema {
  const { name, parts } = partsOfRule(section, 'action', ACTION_PARTS);
  const part = (key: string): Form => parts.get(key) ?? { ...section, items: [] };
  const declared = expectList(part(':parameters'), 'parameters');
  const parameters = readVariables(declared.items, scope.types);
  const reader = new FormulaReader(scope).withVariables(parameters);
  return {
    name,
    parameters,
    precondition: reader.condition(part(':precondition')),
    effects: reader.effects(part(':effect')),
  };
}
