import { signal, type Signal } from '@preact/signals';
import { Autosave } from '../documents/autosave.ts';
import type { Contents, StoredDocument } from '../documents/document.ts';
import { titleOf } from '../planner/sheet.ts';
import { SOURCES, type Sources } from './project.ts';

const NO_SOURCES: Sources = { domain: '', problem: '' };

export function sourcesContents(sources: Sources): Contents {
  return {
    kind: 'domain',
    title: titleOf(sources),
    text: SOURCES.write(sources),
  };
}

/** The texts of one pasted domain. They are saved as they are typed, whether or not they can be read. */
export class Pasted {
  readonly sources: Signal<Sources>;
  readonly autosave: Autosave;

  constructor(stored?: StoredDocument) {
    this.sources = signal(stored ? SOURCES.parse(stored.text) : NO_SOURCES);
    this.autosave = new Autosave(stored);
  }

  change(texts: Partial<Sources>): void {
    const sources = (this.sources.value = { ...this.sources.peek(), ...texts });
    this.autosave.save(() => sourcesContents(sources));
  }
}
