/** Varies a novelty without changing its form, so that an agent cannot know it by heart. */
import { InputError } from '../base/errors.ts';
import { canonicalJson, isJsonObject, type Json, type JsonObject } from '../base/json.ts';
import { Random } from '../base/random.ts';
import { COMPASS } from '../rules/common-terms.ts';
import { isCommon } from '../rules/common.ts';
import { NUMBER_IN_FORMULA } from '../rules/fields.ts';
import { jsonSchemaOf } from '../rules/json-schema.ts';
import { nameUsesIn, withNames } from '../rules/names.ts';
import { MAX_TITLE_LENGTH, type Novelty } from '../rules/novelty.ts';
import { joinPatches, leavesOf, patchAt, valueAt, type Path } from '../rules/patch.ts';
import { rulebookOf } from '../rules/rulebook.ts';
import { fitted, shapeAt } from '../rules/shapes.ts';
import type { World } from '../world/world.ts';
import type { Scenario } from './recording.ts';
import { checkScenario } from './scenario.ts';

const FACTORS = [0.7, 0.8, 1.25, 1.4];
const MARK = ' (perturbed)';
const TRIES = 8;
/** Numbers that are tested for equality are states, not amounts. */
const EQUALITY = /\(=\s(?:[^()]|\([^()]*\))*\)/g;

/** The same seed gives the same variant. One that would not fit the rules is drawn again. */
export function perturbed(world: World, scenario: Scenario): Scenario {
  const normal = rulebookOf(world, scenario.preset).rules;
  for (let round = 0; round < TRIES; round++) {
    const dice = new Random(scenario.seed, 'perturb', round);
    const swaps = swapsFor(
      world,
      normal,
      joinPatches(scenario.novelties.map((it) => it.novelty.rules)),
      dice,
    );
    const factor = dice.pick(FACTORS);
    const vary = (novelty: Novelty): Novelty => {
      const swapped = withNames(world.schema, novelty.rules, (name, { path }) =>
        swaps.inRulesOnly.has(name) && !isCommon(path) ? name : (swaps.names.get(name) ?? name),
      );
      const rules = withMovedNumbers(world, normal, swapped, factor, dice);
      return {
        ...novelty,
        title: `${novelty.title.slice(0, MAX_TITLE_LENGTH - MARK.length)}${MARK}`,
        rules,
      };
    };
    const novelties = scenario.novelties.map((it) => ({ ...it, novelty: vary(it.novelty) }));
    try {
      checkScenario(world, { ...scenario, novelties });
      return { ...scenario, novelties };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return scenario;
}

/** Rotates each group of things that can take each other's place: the directions, the world's own, and new things that are alike. */
function swapsFor(
  { schema, naming }: World,
  normal: unknown,
  patch: JsonObject,
  dice: Random,
): { names: Map<string, string>; inRulesOnly: Set<string> } {
  const uses = nameUsesIn(schema, patch).filter(({ path }) => !isCommon(path));
  const alike = Object.entries(patch).flatMap(([key, entries]) => {
    if (!isJsonObject(entries) || !uses.some(({ path }) => path[0] === key && path.length === 2))
      return [];
    const added = Object.keys(entries).filter((it) => valueAt(normal, [key, it]) === undefined);
    // New things that are described alike and used nowhere else differ only by what the rules say of them.
    const plain = added.filter((it) => uses.filter(({ name }) => name === it).length === 1);
    return [
      plain.filter((it) => canonicalJson(entries[it]) === canonicalJson(entries[plain[0] ?? ''])),
    ];
  });
  const given = (naming?.swappable ?? []).filter(
    (group) => !naming?.isOpen || !uses.some(({ name }) => group.includes(name)),
  );
  const names = new Map<string, string>();
  for (const group of [COMPASS, ...given, ...alike].filter(({ length }) => length > 1)) {
    const by = dice.between(1, group.length - 1);
    group.forEach((name, index) => names.set(name, group[(index + by) % group.length] ?? name));
  }
  return { names, inRulesOnly: new Set(alike.flat()) };
}

/** The numbers of rules all move by one factor, which keeps their order. A value moves towards or away from its normal one. */
function withMovedNumbers(
  world: World,
  normal: unknown,
  patch: JsonObject,
  factor: number,
  dice: Random,
): JsonObject {
  const [schema, leaves] = [jsonSchemaOf(world), leavesOf(patch)];
  const formulas = leaves.flatMap(({ path, value }) =>
    isCommon(path) && typeof value === 'string' ? value : [],
  );
  const states = new Set(
    formulas
      .flatMap((it) => it.match(EQUALITY) ?? [])
      .flatMap((it) => it.match(NUMBER_IN_FORMULA) ?? [])
      .map(Number),
  );
  const last = Math.max(0, ...[...states].filter((it) => it < 10));
  const scaled = (value: number, isWhole = Number.isInteger(value)): number =>
    states.has(value) || (isWhole && Math.abs(value) <= last + 1)
      ? value
      : fitted(value * factor, { type: isWhole ? 'integer' : 'number' }, 3);
  const moved = (path: Path, value: Json): Json => {
    if (typeof value === 'string' && isCommon(path))
      return value.replace(NUMBER_IN_FORMULA, (it) => String(scaled(Number(it))));
    if (typeof value !== 'number') return value;
    const [shape = {}, old] = [shapeAt(schema, path), valueAt(normal, path)];
    if (isCommon(path) && path.at(-1) !== 'chance') return fitted(scaled(value), shape, 3);
    const from = typeof old === 'number' ? old : 0;
    const next =
      value === 0 || value === shape.maximum
        ? value
        : fitted(from + (value - from) * dice.pick(FACTORS), shape, 3);
    return next === from ? value : next;
  };
  return joinPatches(leaves.map(({ path, value }) => patchAt(path, moved(path, value))));
}
