import {
  HighlightStyle,
  StreamLanguage,
  syntaxHighlighting,
  type StringStream,
} from '@codemirror/language';
import { tags } from '@lezer/highlight';
import { COMPARATORS, OPERATORS, UPDATES } from '../../engine/pddl/syntax.ts';

const OPERATOR_WORDS = new Set<string>([
  ...['define', 'and', 'or', 'not', 'imply', 'forall', 'exists', 'when', 'either'],
  ...COMPARATORS,
  ...OPERATORS,
  ...UPDATES,
]);

interface Context {
  depth: number;
  previous: string;
}

function token(stream: StringStream, context: Context): string | null {
  if (stream.eatSpace()) return null;
  if (stream.match(/^;.*/)) return 'comment';
  const { previous } = context;
  stream.match(/^([()]|[^\s();]+)/);
  const word = (context.previous = stream.current().toLowerCase());
  if (word === '(' || word === ')') {
    context.depth = Math.max(0, context.depth + (word === '(' ? 1 : -1));
    return 'paren';
  }
  if (word.startsWith(':')) return 'keyword';
  if (word.startsWith('?')) return 'variableName';
  if (/^[-+]?\.?\d[\d.e+-]*$/.test(word)) return 'number';
  if (previous === '(' && OPERATOR_WORDS.has(word)) {
    // A minus sign here is arithmetic, and no type follows.
    context.previous = '';
    return 'operator';
  }
  return previous === '-' ? 'typeName' : null;
}

export const pddl = [
  StreamLanguage.define<Context>({
    startState: () => ({ depth: 0, previous: '' }),
    token,
    indent: ({ depth }, _after, { unit }) => depth * unit,
    languageData: { commentTokens: { line: ';' } },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
      { tag: tags.paren, color: 'var(--muted)' },
      { tag: tags.keyword, color: 'var(--primary)', fontWeight: '700' },
      { tag: tags.operator, color: 'var(--primary)' },
      { tag: tags.variableName, color: 'var(--code-variable)' },
      { tag: [tags.number, tags.typeName], color: 'var(--warning)' },
    ]),
  ),
];
