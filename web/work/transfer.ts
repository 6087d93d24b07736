/** Documents as files, out and in. */
import { InputError, quote, within } from '../../engine/base/errors.ts';
import { parseNovelty, writeNovelty } from '../../engine/rules/novelty.ts';
import { parseRecording } from '../../engine/runs/recording.ts';
import { parseResultLines, RESULT_FORMAT } from '../../engine/trials/result.ts';
import { MAX_NAME_LENGTH, RECORDING_FORMAT } from '../../engine/runs/format.ts';
import { UndecidedPreset } from '../../engine/world/level-files.ts';
import type { Json } from '../../engine/base/json.ts';
import { ATTEMPT, attemptContents, attemptOf, type Attempt } from '../challenge/attempt.ts';
import { tableContents } from '../class/group.ts';
import { ANSWERS, CLASS, trialIdOf } from '../class/papers.ts';
import { becomePerson, personContents, updatePerson } from '../class/person.ts';
import { nameOf, newId, type Contents, type StoredDocument } from '../documents/document.ts';
import { trialDocumentId } from '../documents/ids.ts';
import { labelDocument, loadDocument, updateDocument } from '../documents/store.ts';
import { ResultLines } from '../lab/results.ts';
import { LESSON_DRAFT, lessonContents, withIds } from '../learn/lesson.ts';
import { TASK, titleOf } from '../planner/sheet.ts';
import { download, textOf } from '../shell/files.ts';
import { sourcesContents } from '../studio/pasted.ts';
import { PROJECT, SOURCES } from '../studio/project.ts';
import { VIEWS } from '../worlds/catalog.ts';
import type { OwnLevel } from '../worlds/view.ts';

/** Without the characters that a file system refuses. */
const fileNameOf = (name: string): string =>
  name
    .replace(/[\\/:*?"<>|\p{C}]+/gu, ' ')
    .replace(/ +/g, ' ')
    .trim();

export async function exportDocument(stored: StoredDocument): Promise<void> {
  const name = fileNameOf(nameOf(stored)) || stored.kind;
  const { kind } = stored;
  const text = kind === 'trial' ? ATTEMPT.write(attemptOf(stored)) : stored.text;
  if (kind === 'level') {
    const { XML_LEVELS } = await import('../../sims/birds/levels/xml/index.ts');
    return download(
      `${name}.xml`,
      'application/xml',
      XML_LEVELS.write(JSON.parse(text) as OwnLevel),
    );
  }
  if (kind === 'mission') {
    const { LEVEL_FORMAT } = await import('../../sims/rover/level.ts');
    const file = LEVEL_FORMAT.write({ level: JSON.parse(text) as Json, preset: '' });
    return download(`${name}.json`, 'application/json', file);
  }
  download(`${name}.${kind === 'results' ? 'jsonl' : 'json'}`, 'application/json', text);
}

type Reader = (text: string, name: string) => Contents;

/** By the `format` that a file states. A novelty states none. */
const READERS: Readonly<Record<string, Reader>> = {
  [RECORDING_FORMAT]: (text, title) => ({
    kind: 'run',
    title,
    text: JSON.stringify(parseRecording(text)),
  }),
  [LESSON_DRAFT.name]: (text) => lessonContents(withIds(LESSON_DRAFT.parse(text))),
  [CLASS.name]: (text) => tableContents(CLASS.parse(text)),
  [ANSWERS.name]: (text) => personContents(ANSWERS.parse(text)),
  [SOURCES.name]: (text) => sourcesContents(SOURCES.parse(text)),
  [PROJECT.name]: (text, title) => ({
    kind: 'studio',
    title,
    text: PROJECT.write(PROJECT.parse(text)),
  }),
  [TASK.name](text) {
    const sheet = TASK.parse(text);
    return { kind: 'task', title: titleOf(sheet), text: TASK.write(sheet) };
  },
  [RESULT_FORMAT](text) {
    const lines = new ResultLines();
    for (const result of parseResultLines(text)) lines.add(result);
    return lines.contents();
  },
};

/** Makes a new document of a file, under the file's name. */
export async function importDocument(file: File): Promise<void> {
  const [text, name] = [await textOf(file), file.name.replace(/\.\w+$/, '')];
  const format = /"format"\s*:\s*"(curveball-[\w-]+)"/.exec(text)?.[1];
  const place = `the file ${quote(file.name)}`;
  if (format === ATTEMPT.name) return importAttempt(within(place, () => ATTEMPT.parse(text)));
  const read = (await levelReader(file.name, text)) ?? readerOf(format);
  const [id, contents] = [newId(), within(place, () => read(text, name))];
  await updateDocument(id, () => contents);
  // The page's own downloads all have one name.
  if (name !== fileNameOf(contents.title) && !name.startsWith('curveball-'))
    await labelDocument(id, { name: name.slice(0, MAX_NAME_LENGTH) });
}

function readerOf(format: string | undefined): Reader {
  return (text, name) => {
    if (format === undefined) {
      const novelty = parseNovelty(text);
      return { kind: 'novelty', title: novelty.title, text: writeNovelty(novelty) };
    }
    const read = READERS[format];
    if (!read) throw new InputError(`a ${quote(format)} file is not one that can be kept here`);
    return read(text, name);
  };
}

async function levelReader(name: string, content: string): Promise<Reader | undefined> {
  if (VIEWS.rover?.claims?.(name, content)) {
    const { LEVEL_FORMAT } = await import('../../sims/rover/level.ts');
    return (text, title) => ({
      kind: 'mission',
      title,
      text: JSON.stringify(LEVEL_FORMAT.read(text, {}).level),
    });
  }
  if (!VIEWS.birds?.claims?.(name, content)) return undefined;
  const { XML_LEVELS } = await import('../../sims/birds/levels/xml/index.ts');
  return (text, title) => {
    try {
      const { level, preset, novelty, extras } = XML_LEVELS.read(text, {});
      return { kind: 'level', title, text: JSON.stringify({ level, preset, novelty, extras }) };
    } catch (error) {
      if (!(error instanceof UndecidedPreset)) throw error;
      throw new InputError('it does not tell its physics. Drop it on the Sandbox, which will ask.');
    }
  };
}

/** It goes to the present person, or to a new one if they have tried that trial themselves. */
async function importAttempt(attempt: Attempt): Promise<void> {
  const documentId = async (): Promise<string> =>
    trialDocumentId((await updatePerson((it) => it)).id, trialIdOf(attempt.trial));
  if (await loadDocument(await documentId())) await becomePerson();
  await updateDocument(await documentId(), () => attemptContents(attempt));
}
