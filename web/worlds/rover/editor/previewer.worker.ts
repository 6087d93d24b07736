import { expose } from 'comlink';
import { InputError, PlacedError } from '../../../../engine/base/errors.ts';
import { previewOf, type Preview } from '../../../../sims/rover/preview.ts';
import type { Fault } from '../../../editor/editor-view.ts';

export type Outlook = { preview: Preview } | { fault: Fault };

function look(...args: Parameters<typeof previewOf>): Outlook {
  try {
    return { preview: previewOf(...args) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { reason, position } =
      error instanceof PlacedError ? error : { reason: error.message, position: undefined };
    return { fault: { reason, position } };
  }
}

export type Look = typeof look;

expose(look);
