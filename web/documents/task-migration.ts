/** Version 1 kept the Planner's drafts in local storage. */
import * as v from 'valibot';
import { sheetSchema, TASK, titleOf } from '../planner/sheet.ts';
import { DOCUMENT_VERSION, type StoredDocument } from './document.ts';

const draftSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.literal(1), savedAt: v.number(), sheet: sheetSchema }),
);

/** Undefined for an entry that is no draft. */
export function migratedTask(draftId: string, entry: string): StoredDocument | undefined {
  const draft = v.safeParse(draftSchema, entry);
  if (!draft.success) return undefined;
  const { savedAt, sheet } = draft.output;
  return {
    version: DOCUMENT_VERSION,
    // With the time, since a tab of version 1 may still be open and write the draft again.
    id: `task-${draftId}-${savedAt}`,
    kind: 'task',
    title: titleOf(sheet),
    revision: 1,
    savedAt,
    text: TASK.write(sheet),
  };
}
