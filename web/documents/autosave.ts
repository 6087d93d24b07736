import { leaveLastWrite } from './database.ts';
import { newId, type Contents, type StoredDocument } from './document.ts';
import { savingNews, updateDocument } from './store.ts';

const LEAST_PAUSE_MS = 700;
/** A large document rests for so many times as long as it took to write. */
const REST_FACTOR = 10;

/** Those with something that is not yet in the database. */
const pending = new Set<Autosave>();

export async function flushAll(): Promise<void> {
  await Promise.all([...pending].map((it) => it.flush()));
}

document.addEventListener('visibilitychange', () => void flushAll());
addEventListener('pagehide', () => pending.forEach((it) => it.leave()));

/** Keeps one document saved. If another tab has changed it meanwhile, this tab goes on in a copy. */
export class Autosave {
  id: string;
  /** Called when `id` has changed to that of a copy. */
  onCopy: () => void = () => undefined;
  private readonly writer = newId();
  private revision: number;
  private isCopy = false;
  private latest: (() => Contents) | undefined;
  private isDue = false;
  private writing: Promise<void> = Promise.resolve();
  private isResting = false;

  /** With no document it makes a new one, at the first `save`. */
  constructor({
    id = newId(),
    revision = 0,
  }: Partial<Pick<StoredDocument, 'id' | 'revision'>> = {}) {
    [this.id, this.revision] = [id, revision];
  }

  /** Whether another tab has written since. */
  isBehind({ revision, writer }: StoredDocument): boolean {
    return revision !== this.revision && writer !== this.writer;
  }

  /** Writes at once, unless it has only just written. */
  save(contents: () => Contents): void {
    [this.latest, this.isDue] = [contents, true];
    pending.add(this);
    if (!this.isResting) void this.writeAndRest();
  }

  flush(): Promise<void> {
    const { latest, isDue } = this;
    if (!latest || !isDue) return this.writing;
    this.isDue = false;
    const contents = latest();
    return (this.writing = this.writing.then(async () => {
      await this.write(contents);
      if (this.latest === latest) pending.delete(this);
    }));
  }

  /** For when the tab closes. */
  leave(): void {
    const { id, revision, writer, latest } = this;
    if (latest)
      leaveLastWrite({ id, revision, writer, contents: this.titled(latest()), at: Date.now() });
  }

  private async writeAndRest(): Promise<void> {
    this.isResting = true;
    while (this.isDue) {
      const start = performance.now();
      await this.flush();
      const pause = Math.max(LEAST_PAUSE_MS, REST_FACTOR * (performance.now() - start));
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
    this.isResting = false;
  }

  private titled(contents: Contents): Contents {
    return this.isCopy ? { ...contents, title: `${contents.title} (copy)` } : contents;
  }

  private async write(contents: Contents): Promise<void> {
    const saved = await updateDocument(
      this.id,
      (old) =>
        old && old.deletedAt === undefined && this.isBehind(old)
          ? undefined
          : this.titled(contents),
      this.writer,
    );
    if (saved) return void (this.revision = saved.revision);
    [this.id, this.revision, this.isCopy] = [newId(), 0, !contents.isScratch];
    if (this.isCopy)
      savingNews.value = `“${contents.title}” was changed in another tab. Both are kept: this tab's is saved as a copy.`;
    this.onCopy();
    return this.write(contents);
  }
}
