/** Documents as files, out and in. */
import { InputError, quote, within } from '../../engine/base/errors.ts';
import { parseNovelty, writeNovelty } from '../../engine/rules/novelty.ts';
import { parseRecording } from '../../engine/runs/recording.ts';
import { parseResultLines, RESULT_FORMAT } from '../../engine/trials/result.ts';
import { RECORDING_FORMAT } from '../../engine/runs/format.ts';
import type { Json } from '../../engine/base/json.ts';
import { tableContents } from '../class/group.ts';
import { ANSWERS, CLASS } from '../class/papers.ts';
import { personContents } from '../class/person.ts';
import { nameOf, newId, type Contents, type StoredDocument } from '../documents/document.ts';
import { updateDocument } from '../documents/store.ts';
import { ResultLines } from '../lab/results.ts';
import { LESSON, lessonContents, withIds } from '../learn/lesson.ts';
import { TASK, titleOf } from '../planner/sheet.ts';
import { download, textOf } from '../shell/files.ts';
import { sourcesContents } from '../studio/pasted.ts';
import { PROJECT, SOURCES } from '../studio/project.ts';
import { VIEWS } from '../worlds/catalog.ts';
import type { OwnLevel } from '../worlds/view.ts';

export async function exportDocument(stored: StoredDocument): Promise<void> {
  const name =
    nameOf(stored)
      .replace(/[^\p{L}\p{N}]+/gu, '-')
      .replace(/^-|-$/g, '') || stored.kind;
  const { kind, text } = stored;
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

/** By the `format` that a file states. A novelty states none. */
const READERS: Readonly<Record<string, (text: string, name: string) => Contents>> = {
  [RECORDING_FORMAT]: (text, title) => ({
    kind: 'run',
    title,
    text: JSON.stringify(parseRecording(text)),
  }),
  [LESSON.name]: (text) => lessonContents(withIds(LESSON.parse(text))),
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

/** Makes a new document of a file. Gives false for a level file, which the Sandbox must read. */
export async function importDocument(file: File): Promise<boolean> {
  const text = await textOf(file);
  if (Object.values(VIEWS).some((it) => it.claims?.(file.name, text))) return false;
  const contents = within(`the file ${quote(file.name)}`, (): Contents => {
    const format = /"format"\s*:\s*"(curveball-[\w-]+)"/.exec(text)?.[1];
    if (format === undefined) {
      const novelty = parseNovelty(text);
      return { kind: 'novelty', title: novelty.title, text: writeNovelty(novelty) };
    }
    const read = READERS[format];
    if (!read) throw new InputError(`a ${quote(format)} file is not one that can be kept here`);
    return read(text, file.name.replace(/\.\w+$/, ''));
  });
  await updateDocument(newId(), () => contents);
  return true;
}
