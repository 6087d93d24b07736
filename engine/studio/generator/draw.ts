import { own, type Json, type JsonObject } from '../../base/json.ts';
import type { Random } from '../../base/random.ts';
import { mergePatch } from '../../rules/patch.ts';
import type { Shape } from '../../rules/shapes.ts';
import type { Draw, Lexicon } from '../lexicon.ts';

/** Thrown where an attempt comes to nothing. There is only one, since most attempts may. */
export const MISFIRE = new Error('This attempt came to nothing.');

const NOUNS = [
  'amulet',
  'beacon',
  'cairn',
  'drum',
  'flask',
  'gong',
  'idol',
  'lantern',
  'mirror',
  'obelisk',
  'prism',
  'relic',
  'spindle',
  'urn',
  'whistle',
];
const AIM = 0.7;

export interface Kit<Rules> {
  readonly lexicon: Lexicon<Rules>;
  readonly schema: Shape;
  readonly dice: Random;
  /** Every word of the normal rules. */
  readonly words: ReadonlySet<string>;
}

export class Attempt<Rules> implements Draw<Rules> {
  readonly schema: Shape;
  readonly dice: Random;

  /** `invented` gathers the new names. */
  constructor(
    private readonly kit: Kit<Rules>,
    readonly rules: Rules,
    private readonly aim: string | undefined,
    readonly invented: string[] = [],
  ) {
    ({ schema: this.schema, dice: this.dice } = kit);
  }

  pick<Choice>(choices: readonly Choice[]): Choice {
    this.require(choices.length > 0);
    const aimed =
      this.aim === undefined
        ? undefined
        : choices.find((it) => it === this.aim || (it as { name?: string }).name === this.aim);
    return aimed !== undefined && this.dice.chance(AIM) ? aimed : this.dice.pick(choices);
  }

  name(sort: string, except?: string): string {
    const names = own(this.kit.lexicon.names?.(this.rules) ?? {}, sort) ?? [];
    return this.pick(names.filter((it) => it !== except));
  }

  fresh(words: readonly string[] = NOUNS): string {
    const name = this.pick(
      words.filter((it) => !this.kit.words.has(it) && !this.invented.includes(it)),
    );
    this.invented.push(name);
    return name;
  }

  require(holds: unknown): void {
    if (!holds) throw MISFIRE;
  }

  after(patch: JsonObject, aim: string): Draw<Rules> {
    return new Attempt(
      this.kit,
      mergePatch(this.rules as Json, patch) as Rules,
      aim,
      this.invented,
    );
  }
}

export function wordsIn(value: unknown): Set<string> {
  return new Set(
    JSON.stringify(value)
      .toLowerCase()
      .split(/[\s"(){}[\]:,]+/),
  );
}
