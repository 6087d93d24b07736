/**
 * Finds the mistakes in a novelty that would run without a word and do nothing. Only what a person
 * hands in is held to this: a stored run replays whatever its patches say.
 */
import { InputError, quote, within } from '../base/errors.ts';
import { own, type JsonObject } from '../base/json.ts';
import { suggest } from '../base/suggest.ts';
import { listInWords } from '../base/text.ts';
import type { Effect } from '../pddl/syntax.ts';
import { writeCall } from '../pddl/write.ts';
import type { World } from '../world/world.ts';
import { BEARINGS, COMPASS, wholeVocabulary } from './common-terms.ts';
import { isCommon, SENSE_NAMES } from './common.ts';
import { namesIn, nameUsesIn, type NamePlace } from './names.ts';
import type { Novelty } from './novelty.ts';
import { fitsPattern, leavesOf, valueAt } from './patch.ts';
import { patched, presetNeeded, rulebookOf, type Rulebook } from './rulebook.ts';

/** What a formula has before a name that it brings into play. */
const BRINGS_IN = /\(\s*(put|spawn|become\s+\S+|(increase|assign)\s*\(\s*[^\s()]+)\s+$/i;
const WINS = /\(\s*win\s*\)/i;
const SAYS = /\(\s*say\s+$/i;

type Use = NamePlace & { readonly name: string };

/** The rulebook under these novelties together. `given` are the names that a level of one's own brings. */
export function checkedRulebook(
  world: World,
  preset: string | undefined,
  novelties: readonly Novelty[],
  given: Iterable<string> = [],
): Rulebook {
  const chosen = preset ?? presetNeeded(novelties);
  const [normal, rulebook] = [rulebookOf(world, chosen), rulebookOf(world, chosen, novelties)];
  const things = new Set([...namesIn(world.schema, normal.rules), ...given]);
  for (const { title, rules } of novelties)
    within(`novelty ${quote(title)}`, () => checkPart(world, rules, rulebook, things));
  return rulebook;
}

/** The same for a bare patch. */
export function checkPatch(world: World, preset: string | undefined, patch: JsonObject): void {
  const { rules } = rulebookOf(world, preset);
  const rulebook = patched(world, rules as unknown as JsonObject, patch);
  checkPart(world, patch, rulebook, namesIn(world.schema, rules));
}

/** `things` are the names that the normal rules have. */
function checkPart(
  world: World,
  patch: JsonObject,
  whole: Rulebook,
  things: ReadonlySet<string>,
): void {
  checkSenses(world, patch);
  const fresh = nameUsesIn(world.schema, patch).filter(
    // A goal that is out of reach is meant, where a rule wins in its place.
    ({ name, path }) =>
      !things.has(name) && !(path[0] === 'goal' && WINS.test(JSON.stringify(patch.events ?? {}))),
  );
  const uses = new Map<string, Use[]>();
  for (const use of fresh.length > 0 ? nameUsesIn(world.schema, whole.rules) : [])
    if (!uses.get(use.name)?.push(use)) uses.set(use.name, [use]);
  const { declaredBy = '' } = world.naming ?? {};
  for (const use of fresh)
    if (valueAt(patch, [...use.path, declaredBy]) === undefined)
      checkName(world, use, things, uses);
  for (const { name, effects, otherwise, immediate } of whole.events)
    if (valueAt(patch, ['events', name]))
      within(`events.${name}`, () => checkAmounts(world, [...effects, ...otherwise, ...immediate]));
}

function checkSenses({ id, senses = SENSE_NAMES }: World, patch: JsonObject): void {
  for (const { path, value } of leavesOf(patch)) {
    const depth = path[1] === 'when' ? 4 : 2;
    const sense = SENSE_NAMES.find((it) => it === path[depth - 1]);
    if (path[0] === 'senses' && sense && value && !senses.includes(sense))
      throw new InputError(
        `${path.slice(0, depth).join('.')}: ${id} has no such sense; it has ${listInWords(senses.map(quote))}`,
      );
  }
}

function checkName(
  world: World,
  use: Use,
  things: ReadonlySet<string>,
  all: ReadonlyMap<string, readonly Use[]>,
): void {
  const { name, path, before } = use;
  if (SAYS.test(before ?? '') || isSeenName(use)) return;
  if (before !== undefined && isWordOf(world, name)) return;
  if (/^(hide|recolour)$/.test(path.at(-2) ?? '') && world.naming?.groups?.includes(name)) return;
  const uses = all.get(name) ?? [];
  if (uses.some((it) => it.path[0] === 'state')) return;
  const isDescribed = uses.some(
    (it) => !isCommon(it.path) && it.path.at(-1) === name && it.path.length === 2,
  );
  const isMade = uses.some(
    (it) =>
      BRINGS_IN.test(it.before ?? '') ||
      it.path.at(-2) === 'ghosts' ||
      (isDescribed && isSeenName(it)),
  );
  const { isOpen = false } = world.naming ?? { isOpen: true };
  const fail = (cause: string): never => {
    const near = [
      ...things,
      ...[...all.values()]
        .flat()
        .filter((it) => isSource(world, it))
        .map((it) => it.name),
    ];
    throw new InputError(
      `${path.join('.')}: ${cause}.${suggest(name, new Set(near.filter((it) => it !== name)))}`,
    );
  };
  if (!uses.some((it) => isSource(world, it))) {
    if (!isMade) fail(`nothing brings ${quote(name)} into play`);
    if (!isDescribed && !isOpen) fail(`the rulebook describes no ${quote(name)}`);
  }
  const twin =
    world.naming?.isOpen && !isDescribed && [...things].find((it) => stemOf(it) === stemOf(name));
  if (twin)
    throw new InputError(
      `${path.join('.')}: ${quote(name)} would be a new thing. Did you mean ${quote(twin)}?`,
    );
}

/** The same for two spellings that differ only in case, joining marks or a plural. */
function stemOf(name: string): string {
  return name.toLowerCase().replace(/[_-]|s$/g, '');
}

/** The value of a `rename`, which may be any word. */
function isSeenName({ name, path }: Use): boolean {
  return path[0] === 'senses' && path.at(-2) === 'rename' && path.at(-1) !== name;
}

function isSource({ naming }: World, use: Use): boolean {
  return !isCommon(use.path) && (naming?.sources.some((it) => fitsPattern(use.path, it)) ?? true);
}

/** Whether a formula may use this word with no help from the rulebook. */
function isWordOf({ vocabulary, actions, naming }: World, word: string): boolean {
  const { constants = {}, quantities, types } = wholeVocabulary(vocabulary);
  const tables = [constants, quantities, types, actions];
  return (
    tables.some((it) => Object.hasOwn(it, word)) ||
    [...COMPASS, ...BEARINGS].some((it) => it === word) ||
    naming?.ids?.test(word) === true
  );
}

function checkAmounts(world: World, effects: readonly Effect[]): void {
  for (const effect of effects) {
    if ('effects' in effect) checkAmounts(world, effect.effects);
    if (effect.kind !== 'update' || effect.update.startsWith('scale')) continue;
    const { target, amount } = effect;
    const isWhole = own(world.vocabulary.quantities, target.name)?.rounding !== undefined;
    if (isWhole && amount.kind === 'number' && !Number.isInteger(amount.value))
      throw new InputError(
        `${writeCall(target)} is a whole number, so ${amount.value} will not do. Use a "chance", or add up the fractions in a counter of "state".`,
      );
  }
}
