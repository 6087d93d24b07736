import type { JsonObject } from '../../engine/base/json.ts';

/** Each kind of thing that a person makes, with its heading in their list. */
export const KINDS = {
  run: 'Runs',
  level: 'Levels',
  mission: 'Missions',
  novelty: 'Cards in your deck',
  studio: 'Studio work',
  domain: 'Pasted domains',
  task: 'Planner tasks',
  results: 'Lab results',
  lesson: 'Lessons',
  class: 'Class tables',
  person: 'Lesson answers',
  trial: 'Blind trials',
} as const;

export type Kind = keyof typeof KINDS;

export const DOCUMENT_VERSION = 2;

export interface Contents {
  /** A `setting` is the page's own, and is in no list. */
  readonly kind: Kind | 'setting';
  /** Made from the text. */
  readonly title: string;
  /** A file of its kind, which is read like any other. */
  readonly text: string;
  /** What its view needs that has no place in the file. */
  readonly state?: JsonObject;
  /** Kept only so that a reload can go on with it. It is in no list, and expires. */
  readonly isScratch?: boolean;
}

export interface StoredDocument extends Contents {
  readonly version: typeof DOCUMENT_VERSION;
  readonly id: string;
  /** Raised by each change of contents, so that a tab can tell that another has written meanwhile. */
  readonly revision: number;
  /** The autosave that made this revision. */
  readonly writer?: string;
  /** In milliseconds since 1970, as is `deletedAt`. */
  readonly savedAt: number;
  /** Given by the person, in place of the title. */
  readonly name?: string;
  readonly deletedAt?: number;
}

/** In small letters, digits and "-", so that it can stand in an address. */
export function newId(): string {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  return `${high.toString(36)}-${low.toString(36)}`;
}

export function nameOf({ name, title }: StoredDocument): string {
  return name ?? title;
}

export function whenSaved({ savedAt }: StoredDocument): string {
  return new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

/** The next revision of a document, or its first. To write to a deleted one brings it back. */
export function revised(
  id: string,
  old: StoredDocument | undefined,
  contents: Contents,
  writer?: string,
): StoredDocument {
  return {
    ...contents,
    version: DOCUMENT_VERSION,
    id,
    revision: (old?.revision ?? 0) + 1,
    writer,
    savedAt: Date.now(),
    name: old?.name,
    deletedAt: undefined,
  };
}

/** As an option of a menu: its id, and its name with the time. */
export function optionOf(stored: StoredDocument): readonly [string, string] {
  return [stored.id, `${nameOf(stored)} (${whenSaved(stored)})`];
}
