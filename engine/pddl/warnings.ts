import type { Position } from '../base/errors.ts';

/** Tells of something that can be read, but is probably a mistake. */
export type Warn = (position: Position, text: string) => void;

export const IGNORE: Warn = () => undefined;

export interface Warning {
  readonly part: 'domain' | 'problem';
  readonly position: Position;
  readonly text: string;
}

/** In each text. A generated problem can make one mistake thousands of times. */
const MOST_WARNINGS = 20;

/** Adds the warnings on one text to `list`. */
export function warnInto(list: Warning[], part: Warning['part']): Warn {
  let count = 0;
  return ({ line, column }, text) => {
    if (++count > MOST_WARNINGS + 1) return;
    const words = count > MOST_WARNINGS ? 'there are more warnings from here on' : text;
    list.push({ part, position: { line, column }, text: words });
  };
}

export function warningInWords({ position, text }: Warning): string {
  return `line ${position.line}, column ${position.column}: ${text}`;
}
