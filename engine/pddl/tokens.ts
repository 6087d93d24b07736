import type { Position } from '../base/errors.ts';

export interface Token extends Position {
  readonly text: string;
}

/** A "?" before a letter starts a new word, as in `(aircraft?a)`. */
const TOKEN = /[\n()]|;[^\n]*|[^\s();]+?(?=[\s();]|\?[\p{L}\d_]|$)/gu;

/** The words and parentheses of a text whose lines end in line feeds. */
export function* tokensOf(text: string): Generator<Token> {
  let line = 1;
  let lineStart = 0;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token === '\n') {
      line++;
      lineStart = index + 1;
    } else if (!token.startsWith(';')) yield { text: token, line, column: index - lineStart + 1 };
  }
}
