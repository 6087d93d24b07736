/** The answers given in lessons. The first answer to a question is the one that stays. */
import { changeSave, removeSave, listSaves, type Save } from '../saves/shelf.ts';
import { ANSWERS, type LessonAnswers } from './papers.ts';

export function recordAnswer(
  title: string,
  answer: LessonAnswers['answers'][number],
): Promise<unknown> {
  return changeSave(`progress ${title}`, (old) => {
    const answers = progressIn(old ? [old] : [])[0]?.answers ?? [];
    if (answers.some(({ question }) => question === answer.question)) return undefined;
    const lessons = [{ title, answers: [...answers, answer] }];
    return { kind: 'progress', title, text: ANSWERS.write({ name: '', trials: [], lessons }) };
  });
}

export function progressIn(saves: readonly Save[]): LessonAnswers[] {
  return saves.toReversed().flatMap(({ text }) => ANSWERS.parse(text).lessons);
}

export async function resetProgress(): Promise<void> {
  for (const { id } of await listSaves('progress')) await removeSave(id);
}
