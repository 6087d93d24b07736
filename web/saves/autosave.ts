import { changeSave, newSaveId, savingNews, type Contents, type Save } from './shelf.ts';

const LEAST_PAUSE_MS = 700;

/** Those with something yet to write. */
const pending = new Set<Autosave>();
document.addEventListener('visibilitychange', () => pending.forEach((it) => void it.flush()));

/** Keeps one piece of work saved. If another tab has changed it meanwhile, this tab goes on in a copy. */
export class Autosave {
  id: string;
  onCopy: () => void = () => undefined;
  private revision: number;
  private isCopy = false;
  private due: (() => Contents) | undefined;
  private writing: Promise<void> = Promise.resolve();
  private isResting = false;

  constructor({ id = newSaveId(), revision = 0 }: Partial<Pick<Save, 'id' | 'revision'>> = {}) {
    [this.id, this.revision] = [id, revision];
  }

  /** Whether another tab has written since. */
  isBehind({ revision }: Save): boolean {
    return revision > this.revision;
  }

  /** Writes at once, unless it has only just written. */
  save(contents: () => Contents): void {
    this.due = contents;
    pending.add(this);
    if (this.isResting) return;
    this.isResting = true;
    void this.flush().then(() =>
      setTimeout(() => {
        this.isResting = false;
        if (this.due) this.save(this.due);
      }, LEAST_PAUSE_MS),
    );
  }

  flush(): Promise<void> {
    const contents = this.due?.();
    this.due = undefined;
    pending.delete(this);
    return contents ? (this.writing = this.writing.then(() => this.write(contents))) : this.writing;
  }

  private async write(contents: Contents): Promise<void> {
    const title = this.isCopy ? `${contents.title} (copy)` : contents.title;
    const save = await changeSave(this.id, (old) =>
      !old || old.revision === this.revision ? { ...contents, title } : undefined,
    );
    if (save) return void (this.revision = save.revision);
    [this.id, this.revision, this.isCopy] = [newSaveId(), 0, true];
    savingNews.value = `“${contents.title}” was changed in another tab. Both are kept: this tab's is saved as a copy.`;
    this.onCopy();
    return this.write(contents);
  }
}
