import { InputError } from '../base/errors.ts';

/** Whether `read` either succeeds or refuses its input properly. */
export function survives(read) {
  try {
    read();
    return true;
  } catch (error) {
    if (error instanceof InputError) return true;
    throw error;
  }
}
