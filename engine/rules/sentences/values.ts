/** One changed value of a rulebook as a sentence. */
import { colourName } from '../../base/colours.ts';
import { isJsonObject, type Json } from '../../base/json.ts';
import { listInWords, spoken } from '../../base/text.ts';
import { fitsPattern, type Path } from '../patch.ts';
import { isColour, type Shape } from '../shapes.ts';
import type { Phrasebook } from './phrasebook.ts';
import type { Referents } from './referents.ts';
import { fill, nameIn, numberText, percent, withUnit, type Form } from './templates.ts';
import { slot, words, type Words } from './words.ts';

export interface Change {
  /** In the patch. */
  readonly path: Path;
  /** The end of the path, by which the phrasebook knows it. */
  readonly keys: Path;
  readonly shape: Shape;
  readonly value: Json;
  readonly old: Json | undefined;
}

export function templateFor(templates: Phrasebook['values'], path: Path): string | undefined {
  return Object.entries(templates ?? {}).find(([pattern]) => fitsPattern(path, pattern))?.[1];
}

export function valueInWords(change: Change, book: Phrasebook, referents: Referents): Words {
  const { path, keys, shape, value, old } = change;
  const template = templateFor(book.values, keys) ?? plainTemplate(change);
  const held = (text: string): Words => slot({ sort: 'value', path, value }, [text]);
  const name = (it: string, form: Form): string =>
    nameIn(form, it, referents.nounOf(it), Number(value));
  const text = (it: Json, key: string, form: Form): string => {
    if (typeof it === 'number')
      return key === '%' ? percent(it) : withUnit(it, key === 'n' ? '' : shape.unit);
    if (Array.isArray(it)) return listOf(it as Json[], key, shape);
    if (typeof it !== 'string') return it ? 'so' : 'not so';
    return isColour(shape) ? colourName(it) : name(it, form);
  };
  let before = '';
  const said = fill(
    template,
    (key, form) => {
      const own = keys[Number(key)];
      if (own !== undefined && form !== 'n') return name(own, form);
      if (typeof old === 'number' && old !== value)
        before = ` instead of ${own === undefined && (key === '%' || /%$/.test(text(old, key, form))) ? percent(old) : numberText(old)}`;
      return held(
        own === undefined
          ? (book.valueInWords?.(path, value) ?? text(value, key, form))
          : name(own, form),
      );
    },
    value !== false,
  );
  return typeof value === 'boolean'
    ? slot({ sort: 'value', path, value }, said)
    : words`${said}${before && `,${before}`}`;
}

/** The keys `vector`, `place` and `box` are for lists of numbers in x and y. */
function listOf(values: readonly Json[], key: string, { items, unit }: Shape): string {
  const [a = 0, b = 0, c = 0, d = 0] = values.map(Number);
  if (key === 'place') return `x ${numberText(a)} and y ${numberText(b)}`;
  if (key === 'box')
    return `from x ${numberText(a)} to ${numberText(c)} and from y ${numberText(b)} to ${numberText(d)}`;
  if (key !== 'vector' && key !== 'course')
    return listInWords(
      values.map((it) =>
        typeof it === 'number' ? numberText(it) : spoken(JSON.stringify(it).replace(/\W+/g, ' ')),
      ),
    );
  const ways =
    key === 'vector'
      ? ['to the left', 'to the right', 'downwards', 'upwards']
      : ['to the west', 'to the east', 'to the south', 'to the north'];
  const parts = [a, b].flatMap((it, axis) =>
    it === 0
      ? []
      : `${withUnit(Math.abs(it), items?.unit ?? unit)} ${ways[2 * axis + Number(it > 0)] ?? ''}`,
  );
  return parts.join(' and ') || 'nothing';
}

/** For a value that the phrasebook lacks, from its keys alone. */
function plainTemplate({ keys, value }: Change): string {
  const [last = '', ...owners] = keys
    .map((it) => spoken(it.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)))
    .toReversed();
  const subject = [`the setting “${last}”`, ...owners.slice(0, 2).map((it) => `“${it}”`)].join(
    ' of ',
  );
  if (isJsonObject(value)) return `${subject} is present`;
  return `${subject} is ${typeof value === 'boolean' ? '{on|off}' : '{v}'}`;
}
