/** What a person has typed, kept in this browser. Each draft has a key of its own, so that tabs cannot clash. */
import * as v from 'valibot';
import { sheetSchema, type Sheet } from './sheet.ts';

const PREFIX = 'curveball.planner.draft.';
const draftSchema = v.object({ version: v.literal(1), savedAt: v.number(), sheet: sheetSchema });

export interface Draft {
  readonly id: string;
  readonly savedAt: number;
  readonly sheet: Sheet;
}

/** The latest first. What cannot be read is left as it is. */
export function loadDrafts(): Draft[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys
    .filter((key) => key.startsWith(PREFIX))
    .flatMap((key) => {
      const draft = attempt(() =>
        v.parse(draftSchema, JSON.parse(localStorage.getItem(key) ?? '')),
      );
      return draft ? { ...draft, id: key.slice(PREFIX.length) } : [];
    })
    .sort((a, b) => b.savedAt - a.savedAt);
}

/** False where storage is full or forbidden. */
export function saveDraft({ id, savedAt, sheet }: Draft): boolean {
  const text = JSON.stringify({ version: 1, savedAt, sheet });
  return attempt(() => (localStorage.setItem(PREFIX + id, text), true)) ?? false;
}

export function removeDraft(id: string): void {
  attempt(() => localStorage.removeItem(PREFIX + id));
}

function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
