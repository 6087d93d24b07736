import type { JsonObject } from '../../../engine/base/json.ts';
import { joinPatches, patchAt, type Path } from '../../../engine/rules/patch.ts';
import { parseEffects, parseTest, parseVariables } from '../../../engine/tsal/formula-reader.ts';
import { allIn, freeVariables, isUse, type Formula } from '../../../engine/tsal/formulas.ts';
import type { Model } from '../../../engine/tsal/model.ts';
import { piecesOf } from '../../../engine/tsal/pieces.ts';

/** The patch that removes these types, objects, predicates and fluents, and all that cannot do without them. */
export function removing(model: Model, given: readonly string[]): JsonObject {
  const { domain, problem } = model;
  const names = new Set(given);
  const paths: Path[] = [];
  const hasLostType = (variables: string): boolean =>
    parseVariables(variables).some(({ types }) => types.some((it) => names.has(it)));
  const drop = <Value>(
    path: Path,
    entries: Readonly<Record<string, Value>>,
    isLost: (value: Value) => boolean,
    isNamed = true,
  ): void => {
    for (const [key, value] of Object.entries(entries)) {
      if (!(isNamed && names.has(key)) && !isLost(value)) continue;
      paths.push([...path, key]);
      if (isNamed) names.add(key);
    }
  };
  drop(['domain', 'types'], domain.types, () => false);
  drop(['domain', 'constants'], domain.constants, (types) =>
    types.split(' ').some((it) => names.has(it)),
  );
  drop(['problem', 'objects'], problem.objects, (types) =>
    types.split(' ').some((it) => names.has(it)),
  );
  drop(['domain', 'predicates'], domain.predicates, hasLostType);
  drop(
    ['domain', 'fluents'],
    domain.fluents,
    (it) => hasLostType(it.parameters) || names.has(it.type ?? ''),
  );
  drop(['domain', 'derived'], domain.derived, (it) => names.has(it.predicate), false);
  for (const agent of Object.keys(problem.rivals))
    if (names.has(agent)) paths.push(['problem', 'rivals', agent]);

  const isLost = (formulas: readonly Formula[]): boolean =>
    allIn(formulas).some((it) =>
      typeof it === 'object' && 'variables' in it
        ? it.variables.some(({ types }) => types.some((type) => names.has(type)))
        : names.has(isUse(it) ? it.name : (it as string)),
    );
  for (const section of ['actions', 'events'] as const) {
    drop(['domain', section], domain[section], (it) => hasLostType(it.parameters), false);
    for (const [name, rule] of Object.entries(domain[section])) {
      const tests = Object.values(rule.precondition).map(parseTest);
      const kept = tests.filter((it) => !isLost([it]));
      if (kept.length === tests.length) continue;
      const bound = [
        ...parseVariables(rule.parameters).map((it) => it.name),
        ...freeVariables(kept),
      ];
      const unbound = freeVariables(tests).filter((it) => !bound.includes(it));
      drop(
        ['domain', section, name, 'effects'],
        rule.effects,
        (it) => freeVariables(parseEffects(it)).some((one) => unbound.includes(one)),
        false,
      );
    }
  }
  paths.push(...piecesOf(model).flatMap((it) => (isLost(it.read()) ? [it.path] : [])));
  // What is removed whole comes last, so that it replaces the removal of its parts.
  return joinPatches(paths.sort((a, b) => b.length - a.length).map((it) => patchAt(it, null)));
}
