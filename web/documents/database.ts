/** Opens the browser's database, and takes into it whatever is waiting in local storage. */
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import {
  DOCUMENT_VERSION,
  newId,
  revised,
  type Contents,
  type StoredDocument,
} from './document.ts';
import { migrated } from './migration.ts';

export const STORE = 'saves';

interface Schema extends DBSchema {
  [STORE]: { key: string; value: StoredDocument; indexes: { kind: string } };
}

export type Database = IDBPDatabase<Schema>;

/** Contents that a closing tab had not yet written. */
export interface LastWrite {
  readonly id: string;
  /** The revision that they follow. */
  readonly revision: number;
  readonly writer: string;
  readonly contents: Contents;
  readonly at: number;
}

const LAST_WRITE_PREFIX = 'curveball.unwritten.';
const TASK_PREFIX = 'curveball.planner.draft.';

let opening: Promise<Database> | undefined;

export function database(): Promise<Database> {
  return (opening ??= open());
}

/** A closing tab cannot wait for the database, but local storage answers at once. */
export function leaveLastWrite(write: LastWrite): void {
  try {
    localStorage.setItem(LAST_WRITE_PREFIX + write.writer, JSON.stringify(write));
  } catch {
    // The write to the database is under way too, and may still get through.
  }
}

async function open(): Promise<Database> {
  const forget = (): void => void (opening = undefined);
  const db = await openDB<Schema>('curveball', DOCUMENT_VERSION, {
    upgrade(it, oldVersion, _newVersion, transaction) {
      if (oldVersion === 0) it.createObjectStore(STORE, { keyPath: 'id' });
      const store = transaction.objectStore(STORE);
      store.createIndex('kind', 'kind');
      // All in the upgrade's transaction, so that a failure leaves version 1 as it was.
      if (oldVersion === 1)
        void store
          .getAll()
          .then((records) =>
            Promise.all([store.clear(), ...migrated(records).map((it) => store.put(it))]),
          )
          .catch(() => transaction.abort());
    },
    blocking: () => (db.close(), forget()),
    terminated: forget,
  });
  // What cannot be taken in now stays where it is, for the next visit.
  await takeInLocalStorage(db).catch(() => undefined);
  return db;
}

async function takeInLocalStorage(db: Database): Promise<void> {
  for (const [key, value] of Object.entries<string>(localStorage)) {
    const task = key.startsWith(TASK_PREFIX)
      ? (await import('./task-migration.ts')).migratedTask(key.slice(TASK_PREFIX.length), value)
      : undefined;
    const write = key.startsWith(LAST_WRITE_PREFIX) ? (JSON.parse(value) as LastWrite) : undefined;
    const id = (task ?? write)?.id;
    if (id === undefined) continue;
    const { store, done } = db.transaction(STORE, 'readwrite');
    const old = await store.get(id);
    const next = write ? finished(write, old) : old ? undefined : task;
    await Promise.all([next && store.put(next), done]);
    localStorage.removeItem(key);
  }
}

/** What is to be stored for a last write, if anything. */
function finished(
  { id, revision, writer, contents, at }: LastWrite,
  old: StoredDocument | undefined,
): StoredDocument | undefined {
  if (old?.text === contents.text || (old?.writer === writer && old.savedAt > at)) return undefined;
  if (!old || old.revision === revision || old.writer === writer)
    return revised(id, old, contents, writer);
  return revised(newId(), undefined, { ...contents, title: `${contents.title} (copy)` });
}
