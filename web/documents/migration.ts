/** Brings what version 1 stored up to date. Its records and ours have the same fields, but for these kinds. */
import { DOCUMENT_VERSION, newId, type StoredDocument } from './document.ts';
import { CURRENT_PERSON, trialDocumentId } from './ids.ts';

export type RecordV1 = Pick<StoredDocument, 'id' | 'title' | 'revision' | 'savedAt' | 'text'> & {
  readonly kind: string;
};

/** All the records of the store. One that cannot be read is kept as it is. */
export function migrated(records: readonly RecordV1[]): StoredDocument[] {
  const oldest = records.toSorted((a, b) => a.savedAt - b.savedAt);
  const filesOf = (kind: string): (readonly [RecordV1, Record<string, unknown>])[] =>
    oldest.flatMap((it) => {
      const file = it.kind === kind ? parsed(it.text) : undefined;
      return file ? [[it, file] as const] : [];
    });
  const [progress, answers] = [filesOf('progress'), filesOf('answers')];
  const merged = new Set([...progress, ...answers].map(([record]) => record));
  const person = newId();
  const documents = oldest
    .filter((it) => !merged.has(it))
    .map((it) => ({
      ...it,
      version: DOCUMENT_VERSION,
      id: it.kind === 'trial' ? trialDocumentId(person, it.id.replace(/^trial /, '')) : it.id,
    })) as StoredDocument[];
  const add = (id: string, kind: StoredDocument['kind'], title: string, text: string): void => {
    const savedAt = oldest.at(-1)?.savedAt ?? 0;
    documents.push({ version: DOCUMENT_VERSION, id, kind, title, revision: 1, savedAt, text });
  };

  // Version 1 knew one person, with a record for each lesson.
  if (progress.length > 0 || oldest.some(({ kind }) => kind === 'trial')) {
    const lessons = progress.flatMap(([, file]) => file.lessons ?? []);
    const file = {
      format: 'curveball-answers',
      version: 1,
      id: person,
      name: '',
      trials: [],
      lessons,
    };
    add(person, 'person', 'Unnamed', JSON.stringify(file));
    add(CURRENT_PERSON, 'setting', '', person);
  }
  // And one class table, with a record for each link that had come back.
  if (answers.length > 0) {
    const people = answers.map(([, { name, trials, lessons }]) => ({ name, trials, lessons }));
    add(
      newId(),
      'class',
      'Class table',
      JSON.stringify({ format: 'curveball-class', version: 1, people }),
    );
  }
  return documents;
}

function parsed(text: string): Record<string, unknown> | undefined {
  try {
    return (JSON.parse(text) as Record<string, unknown> | null) ?? undefined;
  } catch {
    return undefined;
  }
}
