import { InputError, quote, within } from '../base/errors.ts';
import { suggest } from '../base/suggest.ts';
import { counted } from '../base/text.ts';
import { unstratified } from '../pddl/strata.ts';
import { ROOT_TYPE, type Typed } from '../pddl/syntax.ts';
import { parseTest, parseVariables } from './formula-reader.ts';
import { allIn, isUse, isVariable, writeFormula, type Formula, type Test } from './formulas.ts';
import { NUMBER_TYPE, type Model } from './model.ts';
import { piecesOf } from './pieces.ts';
import { Signatures, typedIn } from './signatures.ts';

/** Throws an `InputError` that names the key, where a formula cannot be read or uses what is not declared. */
export function checkModel(model: Model): void {
  const { domain, problem } = model;
  const types = new Set([ROOT_TYPE, NUMBER_TYPE, ...Object.keys(domain.types)]);
  const checkTypes = (typed: readonly Typed[]): void => {
    for (const it of typed)
      for (const type of it.types) if (!types.has(type)) throw unknown('type', type, types);
  };
  for (const section of ['predicates', 'fluents', 'derived', 'actions', 'events'] as const)
    for (const [name, it] of Object.entries<string | { parameters: string }>(domain[section]))
      within(`domain.${section}.${name}`, () =>
        checkTypes(parseVariables(typeof it === 'string' ? it : it.parameters)),
      );
  const signatures = new Signatures(model);
  within('domain.types', () => checkTypes(signatures.types));
  within('domain.constants', () => checkTypes(typedIn(domain.constants)));
  within('problem.objects', () => checkTypes(typedIn(problem.objects)));
  for (const [name, { type = NUMBER_TYPE, bounds }] of Object.entries(domain.fluents))
    within(`domain.fluents.${name}`, () => {
      checkTypes([{ name, types: [type] }]);
      if (bounds && bounds.min > bounds.max) throw new InputError('its "min" is above its "max"');
      if (signatures.predicates.has(name))
        throw new InputError("this name is a predicate's already");
    });

  const objects = new Set([...Object.keys(domain.constants), ...Object.keys(problem.objects)]);
  const derived = new Set(Object.values(domain.derived).map((it) => it.predicate));
  const check = (part: Formula): void => {
    if (typeof part === 'string' && !isVariable(part) && !objects.has(part))
      throw unknown('object', part, objects);
    if (typeof part === 'object' && 'variables' in part) checkTypes(part.variables);
    if (!isUse(part)) return;
    const [role, known] =
      part.kind === 'fluent'
        ? ['fluent', signatures.fluents]
        : ['predicate', signatures.predicates];
    const arity = known.get(part.name)?.parameters.length;
    if (arity === undefined) throw unknown(role, part.name, known.keys());
    if (arity !== part.args.length)
      throw new InputError(
        `${quote(part.name)} takes ${counted(arity, 'argument')}, not ${part.args.length}`,
      );
    if ((part.kind === 'add' || part.kind === 'delete') && derived.has(part.name))
      throw new InputError(`${quote(part.name)} is derived, so it cannot be set directly`);
  };
  for (const piece of piecesOf(model)) {
    try {
      const formulas = piece.read();
      allIn(formulas).forEach(check);
      if (piece.path[1] === 'init') checkGround(formulas, piece.path[2] ?? '');
    } catch (error) {
      within(piece.path.join('.'), () => {
        throw error;
      });
    }
  }
  for (const [label, { predicate, parameters }] of Object.entries(domain.derived))
    within(`domain.derived.${label}`, () =>
      check({
        kind: 'atom',
        name: predicate,
        args: parseVariables(parameters).map((it) => it.name),
      }),
    );
  const axioms = axiomsOf(model);
  const [index = -1, negated = ''] = unstratified(axioms) ?? [];
  if (index >= 0)
    throw new InputError(`domain.derived: ${quote(negated)} is derived from its own negation`);
}

export function axiomsOf({
  domain,
}: Model): { name: string; parameters: readonly Typed[]; body: Test & { kind: 'and' | 'or' } }[] {
  return Object.values(domain.derived).map((it) => ({
    name: it.predicate,
    parameters: parseVariables(it.parameters),
    body: { kind: 'and', parts: Object.values(it.if).map(parseTest) },
  }));
}

/** Two spellings of one fact would be two keys, and a patch could then miss one. */
function checkGround([formula, extra]: readonly Formula[], key: string): void {
  const use = typeof formula === 'object' && formula.kind === 'update' ? formula.left : formula;
  const isPlain = (arg: Formula): boolean => typeof arg !== 'object' && !isVariable(arg);
  if (
    use === undefined ||
    extra !== undefined ||
    !isUse(use) ||
    use.kind === 'delete' ||
    !use.args.every(isPlain)
  )
    throw new InputError('expected a fact or a fluent about objects, such as (on a b)');
  if (writeFormula(use) !== key) throw new InputError(`write it as ${writeFormula(use)}`);
}

function unknown(what: string, name: string, known: Iterable<string>): InputError {
  return new InputError(`unknown ${what} ${quote(name)}.${suggest(name, known)}`);
}
