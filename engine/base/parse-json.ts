import { printParseErrorCode, visit } from 'jsonc-parser';
import { errorAt, quote } from './errors.ts';
import { MAX_ENTRIES, RESERVED_KEYS, type Json } from './json.ts';
import { normaliseText, wholeNumber } from './text.ts';

const MAX_JSON_DEPTH = 64;
/** Lists and objects in one text. An empty one takes 20 times its length in memory. */
const MAX_HOLDERS = 2_000_000;

const SYNTAX_ERRORS: Readonly<Record<string, string>> = {
  InvalidSymbol: 'unexpected text (JSON needs straight double quotes round keys and text)',
  PropertyNameExpected: 'expected a key in double quotes (look for a stray or decimal comma)',
  ValueExpected: 'expected a value',
  ColonExpected: 'expected a colon',
  CommaExpected: 'expected a comma',
  CloseBraceExpected: 'expected "}"; the text may be cut off',
  CloseBracketExpected: 'expected "]"; the text may be cut off',
  EndOfFileExpected: 'unexpected text after the end of the value',
  InvalidCommentToken: 'JSON has no comments',
  UnexpectedEndOfString: 'this text has no closing quote',
};

/** A list or an object that is being read. */
interface Holder {
  keys?: Set<string>;
  commas: number;
}

/** Parses JSON from outside. Syntax errors, repeated keys, deep nesting and long lists are refused by line. */
export function parseJson(source: string): Json {
  const text = plainSpaces(normaliseText(source));
  const open: Holder[] = [];
  let holders = 0;
  const fail = (line: number, column: number, cause: string): never => {
    throw errorAt({ line: line + 1, column: column + 1 }, cause);
  };
  const enter = (_offset: number, _length: number, line: number, column: number): void => {
    if (open.push({ commas: 0 }) > MAX_JSON_DEPTH) {
      fail(line, column, `nested more than ${MAX_JSON_DEPTH} deep`);
    }
    if (++holders > MAX_HOLDERS) {
      const most = wholeNumber(MAX_HOLDERS);
      fail(line, column, `there are more than ${most} lists and objects, the limit`);
    }
  };
  const leave = (): void => void open.pop();
  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onObjectProperty(key, _offset, _length, line, column) {
        if (RESERVED_KEYS.has(key)) fail(line, column, `the key ${quote(key)} is not allowed`);
        const keys = ((open.at(-1) as Holder).keys ??= new Set());
        if (keys.has(key)) fail(line, column, `the key ${quote(key)} is given twice`);
        keys.add(key);
      },
      onSeparator(character, _offset, _length, line, column) {
        const holder = open.at(-1);
        if (character === ',' && holder && ++holder.commas >= MAX_ENTRIES)
          fail(
            line,
            column,
            `a list or object has more than ${wholeNumber(MAX_ENTRIES)} entries, the limit`,
          );
      },
      onError(code, _offset, _length, line, column) {
        const name = printParseErrorCode(code);
        fail(line, column, SYNTAX_ERRORS[name] ?? `this is not valid JSON (${name})`);
      },
    },
    { disallowComments: true },
  );
  return JSON.parse(text) as Json;
}

/** Text pasted from a web page is often indented with non-breaking spaces. Strings keep theirs. */
function plainSpaces(text: string): string {
  if (!text.includes('\u00a0')) return text;
  return text.replace(/"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|\u00a0/g, (part) =>
    part === '\u00a0' ? ' ' : part,
  );
}
