import { capitalise } from './text.ts';

/** A line and column in a text, both counted from 1. */
export interface Position {
  line: number;
  column: number;
}

/** The user's input is at fault. The message names the place and the cause and is fit to show. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

/** An input error that an editor can point at. */
export class PlacedError extends InputError {
  constructor(
    readonly position: Position,
    readonly reason: string,
  ) {
    super(`line ${position.line}, column ${position.column}: ${reason}`);
  }
}

export function errorAt({ line, column }: Position, cause: string): InputError {
  return new PlacedError({ line, column }, cause);
}

/** Runs `read`, putting `place` (a file name, a key) before the message of any input error. */
export function within<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) throw new InputError(`${place}: ${error.message}`);
    throw error;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** For the page, where a message stands alone. */
export function sentenceOf(error: unknown): string {
  return capitalise(messageOf(error));
}

/** Quotes user input for a message, cut short and with control characters escaped. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 57)}...` : text);
}
