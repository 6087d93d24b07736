/** All that a person makes, kept in this browser. What the browser will not keep lasts as long as the tab, and the page says so. */
import { signal } from '@preact/signals';
import { database, STORE } from './database.ts';
import { revised, type Contents, type StoredDocument } from './document.ts';

export const DAYS_KEPT = 30;
const DAY_MS = 24 * 60 * 60 * 1000;

/** What a person must know about saving. */
export const savingNews = signal<string | undefined>(undefined);
/** Counts the changes to each kind of document, in any tab. */
export const changes = signal<Readonly<Record<string, number>>>({});

const unsaved = new Map<string, StoredDocument>();
const tabs = new BroadcastChannel('curveball-documents');
tabs.onmessage = ({ data }: MessageEvent<string>) => count(data);
let [hasWritten, isPersistenceAsked] = [false, false];

function count(kind: string): void {
  changes.value = { ...changes.peek(), [kind]: (changes.peek()[kind] ?? 0) + 1 };
}

function announce(kind: string): void {
  count(kind);
  tabs.postMessage(kind);
}

export function hasUnsavedWork(): boolean {
  return [...unsaved.values()].some(isWork);
}

function isWork({ kind, isScratch, deletedAt }: StoredDocument): boolean {
  return kind !== 'setting' && !isScratch && deletedAt === undefined;
}

/** Of one kind or of all, the deleted ones too. The latest first. */
export async function storedDocuments(kind?: Contents['kind']): Promise<StoredDocument[]> {
  const stored = await database()
    .then((db) => db.getAllFromIndex(STORE, 'kind', kind))
    .catch(() => []);
  return [...unsaved.values(), ...stored.filter(({ id }) => !unsaved.has(id))]
    .filter((it) => it.kind === (kind ?? it.kind))
    .sort((a, b) => b.savedAt - a.savedAt);
}

/** The latest first. */
export async function listDocuments(kind: Contents['kind']): Promise<StoredDocument[]> {
  return (await storedDocuments(kind)).filter(isWork);
}

/** Undefined for one that is deleted. */
export async function loadDocument(id: string | undefined): Promise<StoredDocument | undefined> {
  if (id === undefined) return undefined;
  const found =
    unsaved.get(id) ??
    (await database()
      .then((db) => db.get(STORE, id))
      .catch(() => undefined));
  return found?.deletedAt === undefined ? found : undefined;
}

/** Reads and writes in one go, so that no other tab comes between. Where `change` gives nothing, nothing is written. */
export function updateDocument(
  id: string,
  change: (old: StoredDocument | undefined) => Contents | undefined,
  writer?: string,
): Promise<StoredDocument | undefined> {
  return transact(id, (old) => {
    const contents = change(old);
    return contents && revised(id, old, contents, writer);
  });
}

/** Changes what is known of a document apart from its contents, and so disturbs no tab that is editing it. */
export async function labelDocument(
  id: string,
  labels: Pick<StoredDocument, 'name' | 'deletedAt'>,
): Promise<void> {
  await transact(id, (old) => old && { ...old, ...labels });
}

/** For good. */
export async function purgeDocuments(documents: readonly StoredDocument[]): Promise<void> {
  for (const { id, kind } of documents) {
    unsaved.delete(id);
    await database()
      .then((db) => db.delete(STORE, id))
      .catch(() => undefined);
    announce(kind);
  }
  // There may be room now.
  if (documents.length > 0) for (const id of [...unsaved.keys()]) await transact(id, (it) => it);
}

/** Drops what has been deleted, or left as scratch, for too long. */
async function purgeExpired(): Promise<void> {
  const isExpired = ({ deletedAt, isScratch, savedAt }: StoredDocument): boolean =>
    (deletedAt ?? (isScratch ? savedAt : Infinity)) < Date.now() - DAYS_KEPT * DAY_MS;
  await purgeDocuments((await storedDocuments()).filter(isExpired));
}

async function transact(
  id: string,
  change: (old: StoredDocument | undefined) => StoredDocument | undefined,
): Promise<StoredDocument | undefined> {
  let old: StoredDocument | undefined;
  let next: StoredDocument | undefined;
  const latest = (): StoredDocument | undefined => {
    const held = unsaved.get(id);
    return held && held.savedAt >= (old?.savedAt ?? 0) ? held : old;
  };
  try {
    const { store, done } = (await database()).transaction(STORE, 'readwrite');
    const write = async (): Promise<void> => {
      old = await store.get(id);
      if ((next = change(latest()))) await store.put(next);
    };
    await Promise.all([write(), done]);
    if (next) unsaved.delete(id);
    if (next) lookAfterStorage(next);
  } catch (error) {
    // An error of `change` itself is thrown again here.
    next = change(latest());
    if (next && isWork(next) && !hasUnsavedWork()) savingNews.value = inWords(error);
    if (next) unsaved.set(id, next);
  }
  if (next) announce(next.kind);
  return next;
}

function inWords(error: unknown): string {
  const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
  return `${isFull ? "This browser's storage is full" : 'This browser does not let the page save'}. Your work lasts only until you close this tab: export it from My work, or keep it as a link.`;
}

/** Waits for the first writes, so that a visit which only looks costs nothing and asks nothing. */
function lookAfterStorage(written: StoredDocument): void {
  if (!hasWritten) void purgeExpired();
  hasWritten = true;
  if (isPersistenceAsked || !isWork(written)) return;
  isPersistenceAsked = true;
  // Or the browser may empty the database when the disk runs low. Only a secure page can ask.
  if ('storage' in navigator) navigator.storage.persist().catch(() => undefined);
}

addEventListener('beforeunload', (event) => hasUnsavedWork() && event.preventDefault());
