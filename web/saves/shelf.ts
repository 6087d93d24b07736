/** Work that is kept in this browser. Where the browser will not keep it, it lasts as long as the tab, and the page says so. */
import { signal } from '@preact/signals';
import { openDB, type IDBPDatabase } from 'idb';

export type Kind =
  'run' | 'trial' | 'level' | 'mission' | 'lesson' | 'progress' | 'answers' | 'studio' | 'novelty';

export interface Save {
  readonly version: typeof VERSION;
  readonly id: string;
  readonly kind: Kind;
  readonly title: string;
  /** Raised by each write, so that a tab can tell that another has written meanwhile. */
  readonly revision: number;
  readonly savedAt: number;
  /** A file of its kind, which is read like any other. */
  readonly text: string;
}

export type Contents = Pick<Save, 'kind' | 'title' | 'text'>;

const VERSION = 1;
const STORE = 'saves';

/** What a person must know about their saves. */
export const savingNews = signal<string | undefined>(undefined);
/** Raised whenever this tab changes the shelf. */
export const shelfChanges = signal(0);

const unsaved = new Map<string, Save>();
let opening: Promise<IDBPDatabase> | undefined;

function database(): Promise<IDBPDatabase> {
  const forget = (): void => void (opening = undefined);
  return (opening ??= (async () =>
    openDB('curveball', VERSION, {
      upgrade: (db) => void db.createObjectStore(STORE, { keyPath: 'id' }),
      blocking: () => void opening?.then((db) => db.close()).then(forget),
      terminated: forget,
    }))());
}

export const newSaveId = (): string =>
  `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;

/** The latest first. */
export async function listSaves(kind: Kind): Promise<Save[]> {
  const stored = await database()
    .then((db) => db.getAll(STORE) as Promise<Save[]>)
    .catch(() => []);
  return [...unsaved.values(), ...stored.filter(({ id }) => !unsaved.has(id))]
    .filter((it) => it.kind === kind)
    .sort((a, b) => b.savedAt - a.savedAt);
}

export async function loadSave(id: string): Promise<Save | undefined> {
  return (
    unsaved.get(id) ??
    database()
      .then((db) => db.get(STORE, id) as Promise<Save | undefined>)
      .catch(() => undefined)
  );
}

/** Reads and writes in one go, so that no other tab comes between. Where `change` gives nothing, nothing is written. */
export async function changeSave(
  id: string,
  change: (old: Save | undefined) => Contents | undefined,
): Promise<Save | undefined> {
  let old = unsaved.get(id);
  const next = (): Save | undefined => {
    const contents = change(old);
    return (
      contents && {
        ...contents,
        version: VERSION,
        id,
        revision: (old?.revision ?? 0) + 1,
        savedAt: Date.now(),
      }
    );
  };
  let save: Save | undefined;
  try {
    const { store, done } = (await database()).transaction(STORE, 'readwrite');
    const write = async (): Promise<void> => {
      const stored = (await store.get(id)) as Save | undefined;
      if (!old || (stored && stored.savedAt > old.savedAt)) old = stored;
      if ((save = next())) await store.put(save);
    };
    await Promise.all([write(), done]);
    unsaved.delete(id);
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
    if (unsaved.size === 0)
      savingNews.value = `${isFull ? "This browser's storage is full" : 'This browser does not let the page save'}. Your work lasts only until you close this tab: keep it as a file or a link.`;
    if ((save ??= next())) unsaved.set(id, save);
  }
  shelfChanges.value++;
  return save;
}

export async function removeSave(id: string): Promise<void> {
  unsaved.delete(id);
  await database()
    .then((db) => db.delete(STORE, id))
    .catch(() => undefined);
  shelfChanges.value++;
}

addEventListener('beforeunload', (event) => unsaved.size > 0 && event.preventDefault());
