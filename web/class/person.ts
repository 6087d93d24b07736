/** Who is using this browser. Each person's name and lesson answers are one document. */
import { canonicalJson } from '../../engine/base/json.ts';
import { newId, type Contents } from '../documents/document.ts';
import { CURRENT_PERSON } from '../documents/ids.ts';
import { loadDocument, updateDocument } from '../documents/store.ts';
import { useStored } from '../documents/use-documents.ts';
import { ANSWERS, type Answers } from './papers.ts';

const NOBODY: Answers = { name: '', trials: [], lessons: [] };

export function personContents(person: Answers): Contents {
  return { kind: 'person', title: person.name || 'Unnamed', text: ANSWERS.write(person) };
}

/** With no `id` for someone who has saved nothing yet. */
async function currentPerson(): Promise<Answers> {
  const stored = await loadDocument((await loadDocument(CURRENT_PERSON))?.text);
  return stored ? { ...ANSWERS.parse(stored.text), id: stored.id } : NOBODY;
}

export function usePerson(): Answers | undefined {
  return useStored(['person', 'setting'], currentPerson);
}

/** With no id, a new person. Whoever was there before keeps their document. */
export async function becomePerson(id = ''): Promise<void> {
  await updateDocument(CURRENT_PERSON, () => ({ kind: 'setting', title: '', text: id }));
}

/** Becomes a person whose document may have been deleted. */
export async function reinstatePerson(id: string): Promise<void> {
  await updateDocument(id, (old) =>
    old && old.deletedAt === undefined ? undefined : (old ?? personContents({ ...NOBODY, id })),
  );
  await becomePerson(id);
}

let changing: Promise<unknown> = Promise.resolve();

/** Changes the present person, who gets a document if they have none. One change at a time, or two could each make one. */
export function updatePerson(
  change: (person: Answers) => Answers,
): Promise<Answers & { id: string }> {
  const work = async (): Promise<Answers & { id: string }> => {
    const { id: known } = await currentPerson();
    const id = known ?? newId();
    let next = { ...NOBODY, id };
    await updateDocument(id, (old) => {
      const before = old && ANSWERS.parse(old.text);
      next = { ...change(before ?? NOBODY), id };
      return canonicalJson(next) === canonicalJson(before ?? null)
        ? undefined
        : personContents(next);
    });
    if (known === undefined) await becomePerson(id);
    return next;
  };
  return (changing = changing.then(work, work));
}
