/** Puts any patch into plain sentences. */
import { canonicalJson, isJsonObject, type Json, type JsonObject } from '../../base/json.ts';
import { spoken } from '../../base/text.ts';
import type { World } from '../../world/world.ts';
import type { CommonRules, Counter } from '../common.ts';
import type { Guard } from '../compile.ts';
import { jsonSchemaOf } from '../json-schema.ts';
import { leavesOf, valueAt, type Path } from '../patch.ts';
import { patched, rulebookOf, type Rulebook } from '../rulebook.ts';
import { shapeAt, type Shape } from '../shapes.ts';
import { FormulaWords } from './formulas.ts';
import { SENSES_BOOK, type Phrasebook } from './phrasebook.ts';
import { counterNoun } from './quantities.ts';
import { Referents } from './referents.ts';
import { ruleInWords } from './rules.ts';
import { numberText } from './templates.ts';
import { templateFor, valueInWords } from './values.ts';
import { sentenceText, series, slot, words, type Sentence, type Words } from './words.ts';

const LOOKS = /^(look|colour|sky)$/;
/** The order in which a patch is told. A world's own keys come first. */
const COMMON_ORDER = ['state', 'events', 'goals', 'senses'];

/** For the patches of one world and preset. */
export class Describer {
  private constructor(
    private readonly world: World,
    private readonly normal: Rulebook,
    private readonly book: Phrasebook,
    private readonly schema: Shape,
  ) {}

  static async of(world: World, preset?: string): Promise<Describer> {
    const book = (await world.phrasebook?.()) ?? {};
    return new Describer(world, rulebookOf(world, preset), book, jsonSchemaOf(world));
  }

  /** Throws an `InputError` for a patch that does not fit. */
  sentences(patch: JsonObject): Sentence[] {
    const changed = patched(this.world, this.normal.rules as unknown as Json, patch);
    const rank = ({ path: [top = ''] }: { path: Path }): number => COMMON_ORDER.indexOf(top);
    const leaves = leavesOf(patch).sort((a, b) => rank(a) - rank(b));
    const hasLostEntry = leaves.some(
      ({ path, value }) => value === null && templateFor(this.book.entries, path),
    );
    const all = leaves.flatMap(({ path }) => this.about(path, changed, hasLostEntry));
    return [...new Map(all.map((it) => [sentenceText(it), it])).values()];
  }

  texts(patch: JsonObject): string[] {
    return this.sentences(patch).map(sentenceText);
  }

  /** Its sentences but for the details, with no last full stop. A `gist` leaves out too that a thing is new. */
  title(patch: JsonObject, isGist = false): string {
    const all = this.sentences(patch);
    // Where rules make use of new things, they tell more than what those things are like.
    const hasRules = all.some(({ path: [top] }) => top === 'events' || top === 'goals');
    const main = all.filter(
      ({ path, isDetail }) => !isDetail && !(hasRules && this.newEntries(path).length > 0),
    );
    const told = main.filter(
      ({ path }) => !isGist || this.newEntries(path).at(-1)?.path.length !== path.length,
    );
    return (told.length > 0 ? told : all).map(sentenceText).join(' ').slice(0, -1);
  }

  private about(leaf: Path, changed: Rulebook, hasLostEntry: boolean): Sentence[] {
    const [top = ''] = leaf;
    const isWhole = ['events', 'state', 'goals'].includes(top) && leaf.length > 1;
    const path = isWhole ? leaf.slice(0, 2) : leaf;
    const [old, value] = [valueAt(this.normal.rules, path), valueAt(changed.rules, path)];
    if (canonicalJson(old ?? null) === canonicalJson(value ?? null)) return [];
    const isCount = typeof old === 'number' && templateFor(this.book.values, path)?.includes('{n ');
    if (value === undefined && !isCount) return this.removal(path, old as Json, hasLostEntry);
    const isDetail =
      (top === 'state' && !valueAt(value, ['perStep'])) || path.some((it) => LOOKS.test(it));
    const said = this.wordsFor(path, changed, old);
    return [...this.newEntries(path), ...(said ? [{ path, words: said, isDetail }] : [])];
  }

  private newEntries(path: Path): Sentence[] {
    return path.flatMap((key, index) => {
      const entry = path.slice(0, index + 1);
      const noun = templateFor(this.book.entries, entry);
      if (noun === undefined || valueAt(this.normal.rules, entry) !== undefined) return [];
      return { path: entry, words: [`there is a new ${noun}: ${spoken(key)}`], isDetail: false };
    });
  }

  /** Where a whole entry goes too, what else goes most likely went with it. */
  private removal(path: Path, old: Json, hasLostEntry: boolean): Sentence[] {
    const noun = templateFor(this.book.entries, path);
    const sentence = (said: Words): Sentence[] => [
      { path, words: said, isDetail: hasLostEntry && noun === undefined },
    ];
    if (noun !== undefined) return sentence([`the ${noun} “${spoken(path.at(-1) ?? '')}” is gone`]);
    const isRule = ['events', 'state', 'goals'].includes(path[0] ?? '') && path.length === 2;
    const parts = isJsonObject(old) && !isRule ? leavesOf(old, path).map((it) => it.path) : [path];
    return parts.flatMap((it) => {
      const said = this.wordsFor(it, this.normal, undefined);
      return said ? sentence(words`this no longer holds: ${said}`) : [];
    });
  }

  /** What `rulebook` has at a path. Undefined where that says nothing by itself. */
  private wordsFor(path: Path, rulebook: Rulebook, old: Json | undefined): Words | undefined {
    const [top, name = '', label = ''] = path;
    const { rules, events, goals, senseGuards } = rulebook;
    const referents = new Referents(this.book, rules);
    const formulas = ({ derived }: Guard, at = path): FormulaWords =>
      new FormulaWords(
        { book: this.book, vocabulary: this.world.vocabulary, derived, path: at },
        referents,
      );
    const named = <Entry extends Guard>(list: readonly Entry[], key: string): Entry | undefined =>
      list.find((it) => it.name === key);
    if (top === 'state') return counterInWords(name, rules);
    if (top === 'events') {
      const rule = named(events, name);
      return rule && ruleInWords(rule, this.book, formulas(rule));
    }
    if (top === 'goals') {
      const goal = named(goals, name);
      const said =
        goal &&
        formulas(goal, [...path, goal.isExtra ? 'also' : 'instead']).condition(goal.condition);
      return (
        said &&
        (goal.isExtra
          ? words`on top of the usual goal, you win only when ${said}`
          : words`in place of the usual goal, you win once ${said}`)
      );
    }
    const value = valueAt(rules, path) ?? 0;
    const change = { path, keys: path, shape: shapeAt(this.schema, path) ?? {}, value, old };
    const isEmpty = isJsonObject(value);
    if (top !== 'senses')
      return isEmpty && templateFor(this.book.values, path) === undefined
        ? undefined
        : valueInWords(change, this.book, referents);
    const guard = name === 'when' ? named(senseGuards, label) : undefined;
    const keys = path.slice(guard ? 3 : 1);
    if (isEmpty || keys[0] === 'if') return undefined;
    const said = valueInWords(
      {
        ...change,
        shape: keys[0] === 'noise' ? { unit: this.world.vocabulary.distanceUnit } : change.shape,
        keys,
        old: old === 0 ? undefined : old,
      },
      SENSES_BOOK,
      referents,
    );
    return guard
      ? words`while ${formulas(guard, [...path.slice(0, 3), 'if']).condition(guard.condition)}, ${said}`
      : said;
  }
}

function counterInWords(name: string, { state }: CommonRules): Words | undefined {
  const counter = state?.[name];
  if (!counter) return undefined;
  const { shown, perStep, min, max } = counter;
  const number = (key: keyof Counter, value: number): Words =>
    slot({ sort: 'value', path: ['state', name, key], value }, [
      numberText(key === 'perStep' ? Math.abs(value) : value),
    ]);
  const clauses = [
    [shown ? 'is shown' : 'is hidden'],
    words`starts at ${number('start', counter.start)}`,
    ...(perStep === 0
      ? []
      : [words`${perStep > 0 ? 'rises' : 'falls'} by ${number('perStep', perStep)} each step`]),
    ...(min === undefined ? [] : [words`never goes below ${number('min', min)}`]),
    ...(max === undefined ? [] : [words`never goes above ${number('max', max)}`]),
  ];
  return words`${counterNoun(name)} ${series(clauses)}`;
}
