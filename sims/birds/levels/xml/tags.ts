/** Level files are seldom well-formed XML, so they are read as a flat list of opening tags. */
import { Parser } from 'htmlparser2';
import { errorAt, InputError, quote, type Position } from '../../../../engine/base/errors.ts';
import { normaliseText } from '../../../../engine/base/text.ts';

const MAX_LEVEL_CHARACTERS = 2_000_000;
const MAX_TAGS = 10_000;
const NUMBER = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i;

export class Tag {
  /** What stands between it and the next tag. */
  text = '';

  /** `name` and the keys of `attributes` are in lower case. */
  constructor(
    readonly name: string,
    readonly spelling: string,
    private readonly attributes: Readonly<Record<string, string>>,
    readonly position: Position,
  ) {}

  word(key: string): string {
    const lower = key.toLowerCase();
    return Object.hasOwn(this.attributes, lower) ? (this.attributes[lower] ?? '').trim() : '';
  }

  /** The game writes numbers in the locale of its machine, so a decimal comma is read too. */
  number(key: string, most: number, fallback?: number): number {
    const text = this.word(key).replace('\u2212', '-');
    if (text === '') return fallback ?? this.fail(`has no ${key}`);
    if (!NUMBER.test(text)) this.fail(`has ${key}=${quote(text)}, which is not a number`);
    const value = Number(text.replace(',', '.'));
    return Math.abs(value) <= most
      ? value + 0
      : this.fail(`has ${key}=${quote(text)}, beyond the limit of ${most}`);
  }

  fail(cause: string): never {
    throw errorAt(this.position, `<${this.spelling}> ${cause}`);
  }
}

/** Throws where the text is no level, or is cut off. */
export function readTags(source: string): Tag[] {
  if (source.length > MAX_LEVEL_CHARACTERS)
    throw new InputError(`it has more than ${MAX_LEVEL_CHARACTERS} characters, the limit`);
  const text = normaliseText(source).replaceAll('\u00a0', ' ');
  const tags: Tag[] = [];
  let [line, lineStart, scanned] = [1, 0, 0];
  let isClosed = false;
  const parser: Parser = new Parser(
    {
      onopentag(spelling, attributes) {
        for (; scanned < parser.startIndex; scanned++)
          if (text[scanned] === '\n') [line, lineStart] = [line + 1, scanned + 1];
        const tag = new Tag(spelling.toLowerCase(), spelling.slice(0, 60), attributes, {
          line,
          column: scanned - lineStart + 1,
        });
        if (tags.push(tag) > MAX_TAGS) tag.fail(`is beyond the limit of ${MAX_TAGS} elements`);
      },
      ontext(part) {
        const last = tags.at(-1);
        if (last) last.text += part;
      },
      onclosetag(name, isImplied) {
        isClosed ||= !isImplied && /^(level|gameobjects)$/i.test(name);
      },
    },
    { xmlMode: true, lowerCaseAttributeNames: true },
  );
  parser.end(text);
  const [root] = tags;
  if (!root) throw new InputError('this is not a Science Birds level: it has no <Level> element');
  if (root.name !== 'level')
    root.fail('is the first element, but a Science Birds level starts with <Level>');
  if (!isClosed && !/<\/\s*(level|gameobjects)\s*>/i.test(text))
    throw errorAt(
      (tags.at(-1) ?? root).position,
      'the file is cut off after this: <Level> is never closed',
    );
  return tags;
}
