import { InputError, quote } from '../base/errors.ts';
import { suggest } from '../base/suggest.ts';

/** A mistyped option would otherwise run another experiment than was meant. */
export function checkOptions(options: object, known: readonly string[]): void {
  const stray = Object.keys(options).find((key) => !known.includes(key));
  if (stray !== undefined)
    throw new InputError(`there is no option ${quote(stray)}.${suggest(stray, known)}`);
}
