import { InputError, quote } from '../../base/errors.ts';
import { canonicalJson, type JsonObject } from '../../base/json.ts';
import { Random } from '../../base/random.ts';
import { lookUp, suggest } from '../../base/suggest.ts';
import { checkPatch } from '../../rules/authoring.ts';
import type { CommonRules } from '../../rules/common.ts';
import { jsonSchemaOf } from '../../rules/json-schema.ts';
import {
  MAX_TITLE_LENGTH,
  type Difficulty,
  type Novelty,
  type NoveltyLevel,
} from '../../rules/novelty.ts';
import { joinPatches, leavesOf, valueAt } from '../../rules/patch.ts';
import { defaultPreset, rulebookOf } from '../../rules/rulebook.ts';
import { Describer } from '../../rules/sentences/index.ts';
import type { Shape } from '../../rules/shapes.ts';
import type { World } from '../../world/world.ts';
import type { Draft, Draw, Lexicon, Transformation } from '../lexicon.ts';
import { Attempt, MISFIRE, wordsIn } from './draw.ts';
import { edit, plainFields } from './edits.ts';
import { gradeOf } from './grade.ts';
import { mechanisms } from './mechanisms.ts';
import { newRules } from './new-rules.ts';

export const MAX_COUNT = 10_000;

export interface Order {
  readonly count: number;
  readonly seed: number;
  readonly preset?: string;
  readonly level?: NoveltyLevel;
  readonly difficulty?: Difficulty;
  /** An action, an object or any other name of the rules, which each novelty must concern. */
  readonly about?: string;
  /** The id of the only one to use. */
  readonly transformation?: string;
  /** Those that must not be made again. */
  readonly known?: readonly Novelty[];
}

export interface Generated {
  readonly novelty: Novelty;
  readonly transformation: string;
}

/** After so many attempts in a row with nothing new, there is taken to be no more. */
const PATIENCE = 3000;
const SEQUEL_TRIES = 12;

/** Up to `count` novelties that fit the rules, and that differ in more than their new names. A longer list begins as a shorter one does. */
export async function generate(world: World, order: Order): Promise<Generated[]> {
  const { preset = defaultPreset(world), level, known = [] } = order;
  const about = order.about?.toLowerCase();
  const { rules } = rulebookOf(world, preset);
  const [lexicon, schema] = [(await world.lexicon?.()) ?? {}, jsonSchemaOf(world)];
  const describer = await Describer.of(world, preset);
  const kit = {
    lexicon,
    schema,
    dice: new Random(order.seed, 'generate'),
    words: wordsIn([rules, Object.keys(world.actions)]),
  };
  if (about !== undefined && !kit.words.has(about))
    throw new InputError(
      `nothing in these rules is called ${quote(about)}.${suggest(about, kit.words)}`,
    );
  const all = transformationsOf(world, lexicon, rules, schema);
  const chosen =
    order.transformation === undefined
      ? all
      : [
          lookUp(
            Object.fromEntries(all.map((it) => [it.id, it])),
            order.transformation,
            'transformation',
          ),
        ];
  const seen = new Set(known.flatMap((it) => [it.title, canonicalJson(it.rules)]));
  const made: Generated[] = [];
  for (let misses = 0; made.length < order.count && misses < PATIENCE; misses++) {
    const attempt = new Attempt(kit, rules, about);
    const transformation = weighted(chosen, attempt.dice);
    try {
      const draft = transformation.draft(attempt);
      attempt.require(
        (level ?? draft.level) === draft.level && (about === undefined || mentions(draft, about)),
      );
      const { difficulty } = gradeOf(draft.rules);
      const marks = [canonicalJson(draft.rules), anonymous(draft.rules, attempt.invented)];
      attempt.require(
        (order.difficulty ?? difficulty) === difficulty &&
          !marks.some((it) => seen.has(it)) &&
          changes(rules, draft.rules),
      );
      for (const it of marks) seen.add(it);
      checkPatch(world, preset, draft.rules);
      const title = shortened(describer.title(draft.rules));
      attempt.require(title !== '' && !seen.has(title));
      seen.add(title);
      const isBound = world.withDomain !== undefined || preset !== defaultPreset(world);
      const novelty = {
        world: world.id,
        title,
        level: draft.level,
        difficulty,
        ...(isBound && { preset }),
        rules: draft.rules,
      };
      made.push({ novelty, transformation: transformation.id });
      misses = 0;
    } catch (error) {
      if (error !== MISFIRE && !(error instanceof InputError)) throw error;
    }
  }
  return made;
}

/** It keeps whole sentences where it can. */
function shortened(title: string): string {
  if (title.length <= MAX_TITLE_LENGTH) return title;
  const kept = title.slice(0, MAX_TITLE_LENGTH - 2);
  return `${kept.slice(0, kept.lastIndexOf(kept.includes('. ') ? '. ' : ' '))} …`;
}

function transformationsOf<Rules extends CommonRules>(
  world: World<Rules>,
  lexicon: Lexicon<Rules>,
  rules: Rules,
  schema: Shape,
): Transformation<Rules>[] {
  const fields =
    lexicon.fields ?? plainFields(rules as unknown as JsonObject, schema, world.startKeys);
  const editing = (id: string, weight: number, pattern: RegExp): Transformation<Rules> => ({
    id,
    weight,
    draft: (draw) =>
      edit(draw, lexicon, draw.pick(fields.filter(({ path }) => pattern.test(path)))),
  });
  const start = world.startKeys.join('|');
  const plain = [
    editing('change-value', 5, new RegExp(`^(?!(${start}|goal|senses)\\b)`)),
    editing('change-start', 1.5, new RegExp(`^(${start})\\b`)),
    editing('change-goal', 0.3, /^goal\b/),
    editing('change-senses', 0.7, /^senses\b/),
    ...newRules(
      lexicon,
      Object.keys(world.actions).filter((it) => it !== 'give-up'),
    ),
  ];
  const invention: Transformation<Rules> = {
    id: 'add-thing',
    weight: 4,
    draft(draw) {
      const { name, ...first } = draw.pick(lexicon.inventions ?? [])(draw);
      if (draw.dice.chance(0.05)) return first;
      const second = sequel(
        draw.after(first.rules, name),
        name,
        first,
        plain.filter(({ id }) => id !== 'change-start'),
      );
      return { level: first.level, rules: joinPatches([first.rules, second.rules]) };
    },
  };
  const own = lexicon.transformations ?? [];
  return [
    ...own,
    ...[...plain, invention, ...mechanisms(lexicon)].filter(
      ({ id }) => !own.some((it) => it.id === id),
    ),
  ];
}

/** A further change that is about the new name, and that undoes nothing of the first. */
function sequel<Rules>(
  draw: Draw<Rules>,
  name: string,
  first: Draft,
  choices: readonly Transformation<Rules>[],
): Draft {
  for (let tries = 0; tries < SEQUEL_TRIES; tries++) {
    try {
      const second = weighted(choices, draw.dice).draft(draw);
      if (
        mentions(second, name) &&
        leavesOf(second.rules).every(({ path }) => valueAt(first.rules, path) === undefined)
      )
        return second;
    } catch (error) {
      if (error !== MISFIRE) throw error;
    }
  }
  return first;
}

function weighted<Choice extends { weight?: number }>(
  choices: readonly Choice[],
  dice: Random,
): Choice {
  let left = dice.next() * choices.reduce((total, { weight = 1 }) => total + weight, 0);
  return choices.find(({ weight = 1 }) => (left -= weight) < 0) ?? (choices.at(-1) as Choice);
}

function mentions({ rules }: Draft, name: string): boolean {
  return wordsIn(rules).has(name);
}

function changes(rules: unknown, patch: JsonObject): boolean {
  return leavesOf(patch).some(
    ({ path, value }) => canonicalJson(valueAt(rules, path) ?? null) !== canonicalJson(value),
  );
}

/** A patch with its new names and its colours left out. */
function anonymous(patch: JsonObject, invented: readonly string[]): string {
  const text = invented.reduce(
    (it, name, index) => it.replaceAll(name, `new-${index}`),
    JSON.stringify(patch),
  );
  return invented.length > 0 ? text.replace(/#[0-9a-f]{6}/g, '') : text;
}
