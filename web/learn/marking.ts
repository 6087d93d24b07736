/** A person's answers to one lesson. The first answer to a question is the one that stays. */
import { closest } from 'fastest-levenshtein';
import type { Answer, LessonAnswers } from '../class/papers.ts';
import type { Lesson, Question } from './lesson.ts';

export function questionsOf({ pages }: Lesson): Question[] {
  return pages.flatMap(({ question }) => question ?? []);
}

/** What version 1 saved has only the lesson's title and the questions' texts to go by. */
function isRecordOf(lesson: Lesson, record: LessonAnswers): boolean {
  if (record.id !== undefined) return record.id === lesson.id;
  const texts = questionsOf(lesson).map(({ text }) => text);
  return record.title === lesson.title && record.answers.some((it) => texts.includes(it.question));
}

export function answerTo(question: Question, chosen: string): Answer {
  const { id, text, kind, options, answer } = question;
  return { id, question: text, kind, chosen, isRight: chosen === options[answer - 1] };
}

/**
 * The answers among `records`, marked by the lesson as it is now: its teacher may have corrected
 * it since. An option that was reworded is taken to be the nearest in spelling.
 */
export function marked(lesson: Lesson, records: readonly LessonAnswers[]): LessonAnswers {
  const { answers: current = [], retired = [] } =
    records.find((it) => isRecordOf(lesson, it)) ?? {};
  const given = [...current, ...retired];
  const questions = questionsOf(lesson);
  const answers = questions.flatMap((question) => {
    const index = given.findIndex((it) =>
      it.id ? it.id === question.id : it.question === question.text,
    );
    const [answer] = index < 0 ? [] : given.splice(index, 1);
    return answer ? answerTo(question, closest(answer.chosen, question.options)) : [];
  });
  const count = (kind: Question['kind']): number =>
    questions.filter((it) => it.kind === kind).length;
  return {
    id: lesson.id,
    title: lesson.title,
    questions: { predict: count('predict'), check: count('check') },
    answers,
    ...(given.length > 0 && { retired: given }),
  };
}

/** The records with that of this lesson up to date, and with any new answer in it. */
export function withAnswer(
  records: readonly LessonAnswers[],
  lesson: Lesson,
  answer?: Answer,
): LessonAnswers[] {
  const record = marked(lesson, records);
  const isNew = answer && !record.answers.some(({ id }) => id === answer.id);
  const next = isNew ? { ...record, answers: [...record.answers, answer] } : record;
  const index = records.findIndex((it) => isRecordOf(lesson, it));
  if (index >= 0) return records.with(index, next);
  return next.answers.length > 0 ? [...records, next] : [...records];
}

/** A record as marked by the first of `lessons` that it belongs to, if any. */
export function markedBy(lessons: readonly Lesson[], record: LessonAnswers): LessonAnswers {
  const lesson = lessons.find((it) => isRecordOf(it, record));
  return lesson ? marked(lesson, [record]) : record;
}
