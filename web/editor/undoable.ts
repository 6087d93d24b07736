import { signal, type Signal } from '@preact/signals';

const MOST_UNDONE = 200;

/** A design under edit, with its history. */
export class Undoable<Design> {
  readonly design: Signal<Design>;
  readonly past = signal<readonly Design[]>([]);
  readonly future = signal<readonly Design[]>([]);

  constructor(design: Design) {
    this.design = signal(design);
  }

  /** With `isMore` it goes on the last change, as each move of a drag does, and is undone with it. */
  change(design: Design, isMore = false): void {
    if (!isMore) this.past.value = [...this.past.value.slice(1 - MOST_UNDONE), this.design.value];
    this.future.value = [];
    this.design.value = design;
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  /** The usual shortcuts, unless a text editor has taken them for its own history. */
  onKey(event: KeyboardEvent): void {
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : '';
    if ((key !== 'z' && key !== 'y') || event.defaultPrevented) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) this.redo();
    else this.undo();
  }

  /** Called after an undo or a redo. */
  protected onTravel?(): void;

  private travel(from: typeof this.past, to: typeof this.past): void {
    const design = from.value.at(-1);
    if (design === undefined) return;
    to.value = [...to.value, this.design.value];
    from.value = from.value.slice(0, -1);
    this.design.value = design;
    this.onTravel?.();
  }
}
