import { signal, type Signal } from '@preact/signals';
import { canonicalJson } from '../../engine/base/json.ts';
import { Autosave } from '../documents/autosave.ts';
import type { Contents, StoredDocument } from '../documents/document.ts';
import type { Undoable } from './undoable.ts';

/**
 * The drafts that an editor has had open in this tab. Each is a document with a history of its own,
 * saved from its first change on. They outlive the editor's dialog.
 */
export class Drafts<Design, Draft extends Undoable<Design>> {
  readonly current: Signal<Draft | undefined> = signal(undefined);
  private readonly autosaves = new Map<Draft, Autosave>();
  private lastOffered = '';

  constructor(
    private readonly create: (design: Design) => Draft,
    private readonly describe: (design: Design) => Omit<Contents, 'text'>,
  ) {}

  /** A new document. */
  start(design: Design): Draft {
    return this.show(design, new Autosave());
  }

  reopen(stored: StoredDocument): Draft {
    for (const [draft, autosave] of this.autosaves)
      if (autosave.id === stored.id && !autosave.isBehind(stored))
        return (this.current.value = draft);
    return this.show(JSON.parse(stored.text) as Design, new Autosave(stored));
  }

  /** Starts on the design that is in play, unless it is the present draft's or has been offered before. */
  offer(design: Design, partOf: (design: Design) => unknown = (it) => it): void {
    const [text, present] = [canonicalJson(partOf(design)), this.current.peek()?.design.peek()];
    const isKnown =
      text === this.lastOffered || (present && text === canonicalJson(partOf(present)));
    if (!isKnown) this.start(design);
    this.lastOffered = text;
  }

  private show(first: Design, autosave: Autosave): Draft {
    const draft = this.create(first);
    let isChanged = false;
    draft.design.subscribe((design) => {
      if ((isChanged ||= design !== first))
        autosave.save(() => ({ ...this.describe(design), text: JSON.stringify(design) }));
    });
    this.autosaves.set(draft, autosave);
    return (this.current.value = draft);
  }
}
