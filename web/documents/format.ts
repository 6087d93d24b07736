/** Lessons, answers, the Studio's cards and their like are JSON, as a file or in a link. */
import * as v from 'valibot';
import { InputError, quote, within } from '../../engine/base/errors.ts';
import { isJsonObject } from '../../engine/base/json.ts';
import { parseJson } from '../../engine/base/parse-json.ts';
import { packLink, unpackLink } from '../../engine/base/links.ts';
import { conform, requireVersion } from '../../engine/base/schema.ts';

const VERSION = 1;

export class Format<
  Entries extends v.ObjectEntries,
  Content = v.InferOutput<v.StrictObjectSchema<Entries, undefined>>,
> {
  /** The value of a file's `format`. */
  readonly name: string;

  /** `key` begins the fragment of a link. */
  constructor(
    readonly key: string,
    private readonly entries: Entries,
  ) {
    this.name = `curveball-${key}`;
  }

  /** `text` is a file or a link. */
  parse(text: string): Content {
    const { key, name } = this;
    if (!text.trimStart().startsWith('{') && new RegExp(`(#|%23)${key}`, 'i').test(text)) {
      const unpacked = unpackLink({ key, version: VERSION }, text);
      return within(`the ${key} in this link`, () => this.parse(unpacked));
    }
    const json = parseJson(text);
    if (!isJsonObject(json) || json.format !== name)
      throw new InputError(`its "format" must be ${quote(name)}`);
    requireVersion(json, VERSION, `${key} file`);
    conform(v.object({ version: v.literal(VERSION) }), json);
    const content = Object.fromEntries(
      Object.entries(json).filter(([it]) => it !== 'format' && it !== 'version'),
    );
    return conform(v.strictObject(this.entries), content) as Content;
  }

  write(content: Content, indent?: number): string {
    return JSON.stringify({ format: this.name, version: VERSION, ...content }, null, indent);
  }

  link(content: Content, page: string): string {
    return packLink({ key: this.key, version: VERSION }, this.write(content), page);
  }
}

export type ContentOf<It extends { parse(text: string): unknown }> = ReturnType<It['parse']>;

export const text = (most: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.maxLength(most));
export const list = <Item>(
  item: v.GenericSchema<unknown, Item>,
  most: number,
): v.GenericSchema<unknown, Item[]> => v.pipe(v.array(item), v.maxLength(most));
/** What a lesson, a question, a trial or a person is known by, whatever its text becomes. */
export const identifier = v.pipe(text(64), v.nonEmpty('an id must not be empty'));
