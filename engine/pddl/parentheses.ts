/**
 * Finds the likely place of an unbalanced parenthesis. Counting notices one only at the end of the
 * text. A misplaced keyword narrows it down to a section, and the indentation to a line.
 */
import { errorAt, type InputError } from '../base/errors.ts';
import { tokensOf, type Token } from './tokens.ts';

const TAB_WIDTH = 8;
const RULE_PARTS = new Set([':parameters', ':precondition', ':effect']);
const HOLDS_SECTIONS = new Set([
  'define',
  ':actions',
  ':events',
  ':derived-predicates',
  ':timed-init',
]);

interface Span {
  readonly open: Token;
  /** As seen on screen: of the parenthesis, and of the first token on its line. */
  readonly left: number;
  readonly indent: number;
  head?: string;
  close?: Token;
  /** Whether its first item after the head stands on a later line. */
  hangs?: boolean;
  items: number;
}

/** For a text with too many "(" if `isUnclosed`, and else with too many ")". */
export function imbalanceIn(text: string, isUnclosed: boolean): InputError {
  const lines = text.split('\n');
  const open: Span[] = [];
  /** The list that has just ended. */
  let closed: Span | undefined;
  let suspect: Token | undefined;
  let [line, indent, left, column] = [0, 0, 0, 1];
  /** The line before the present one, and that before the line which gave the suspect away. */
  let [lastLine, suspectLine] = [0, 0];
  const blame = (fallback: Token): InputError => {
    const place = suspect ?? fallback;
    if (!isUnclosed) return errorAt(place, 'this ")" seems to be one too many');
    const end = suspect ? suspectLine : lastLine;
    const hint = end > place.line ? `; it seems to end on line ${end}` : '';
    return errorAt(place, `this "(" is never closed${hint}`);
  };

  for (const token of tokensOf(text)) {
    const startsLine = token.line !== line;
    if (startsLine) [lastLine, line, left, column] = [line, token.line, 0, 1];
    if (!suspect) suspectLine = lastLine;
    for (; column < token.column; column++)
      left += lines[line - 1]?.[column - 1] === '\t' ? TAB_WIDTH - (left % TAB_WIDTH) : 1;
    if (startsLine) indent = left;
    const parent = open.at(-1);

    if (token.text === ')') {
      closed = open.pop();
      if (!closed) return suspect ? blame(token) : errorAt(token, 'this ")" closes nothing');
      closed.close = token;
      continue;
    }
    if (parent && ++parent.items === 2) parent.hangs = startsLine;
    if (startsLine && isUnclosed && parent && isOutside(parent, left)) suspect ??= parent.open;
    if (startsLine && !isUnclosed && closed && isInside(closed, left)) suspect ??= closed.close;

    const word = token.text.toLowerCase();
    if (parent?.items === 1) parent.head = word;
    const fits = fitsIn(open, word);
    if (fits) suspect = undefined;
    else if (fits === false && open[0]?.head === 'define') {
      const holder = parent?.items === 1 ? open.at(-2) : parent;
      return blame((isUnclosed ? holder?.open : closed?.close) ?? token);
    }
    if (!parent && closed?.head === 'define' && !isUnclosed) return blame(closed.close ?? token);
    if (word === '(') open.push({ open: token, left, indent, items: 0 });
    closed = undefined;
  }
  lastLine = line;
  return blame((open.at(-1) as Span).open);
}

/** Whether a line that starts at `left` looks as if the list had ended. Sections often stand flush with `define`. */
function isOutside(list: Span, left: number): boolean {
  const isConnective = list.hangs === true && /^(:|and$|or$)/.test(list.head ?? '');
  const isQuantifier = /^(forall|exists|when|imply)$/.test(list.head ?? '');
  return list.head !== 'define' && left <= (isConnective || isQuantifier ? list.indent : list.left);
}

/** Whether a line that starts at `left` looks as if it went on with a list that has ended. */
function isInside(list: Span, left: number): boolean {
  const isOneLine = list.close?.line === list.open.line;
  return isOneLine ? left > list.left : left > list.indent && left !== list.left;
}

/** Whether a keyword stands where it belongs; undefined for any other word. */
function fitsIn(open: readonly Span[], word: string): boolean | undefined {
  const [outer, inner] = [open.at(-2), open.at(-1)];
  if (RULE_PARTS.has(word)) return inner?.head?.startsWith(':') ?? false;
  if (word.startsWith(':') && inner?.items === 1) return HOLDS_SECTIONS.has(outer?.head ?? '');
  return undefined;
}
