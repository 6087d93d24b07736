/** The blind trial that a teacher hands out, and the answers that come back. */
import * as v from 'valibot';
import { hashOf } from '../../engine/base/hash.ts';
import { MAX_NAME_LENGTH } from '../../engine/runs/format.ts';
import { recordingSchema, scenarioSchema } from '../../engine/runs/recording.ts';
import { wholeIn } from '../../engine/base/schema.ts';
import { Format, identifier, list, text, type ContentOf } from '../documents/format.ts';

export const MOST_TRIAL_GAMES = 50;
export const MAX_TITLE = 200;
export const MAX_TEXT = 5000;
const MOST_ITEMS = 100;
const MOST_LESSONS = 1000;
export const MOST_PEOPLE = 2000;
export const QUESTION_KINDS = ['predict', 'check'] as const;

// What version 1 wrote has no ids and no counts.
const id = v.optional(identifier);

export const trialEntries = {
  id,
  title: text(MAX_TITLE),
  games: wholeIn(1, MOST_TRIAL_GAMES),
  scenario: scenarioSchema,
};

const answer = v.strictObject({
  /** Of the question. */
  id,
  question: text(MAX_TEXT),
  kind: v.picklist(QUESTION_KINDS),
  chosen: text(MAX_TEXT),
  isRight: v.boolean(),
});

const count = wholeIn(0, MOST_ITEMS);

const answersEntries = {
  /** Of the person. */
  id,
  name: text(MAX_NAME_LENGTH),
  trials: list(
    v.strictObject({ id, title: text(MAX_TITLE), recording: recordingSchema }),
    MOST_ITEMS,
  ),
  lessons: list(
    v.strictObject({
      id,
      title: text(MAX_TITLE),
      /** How many the lesson has of each kind, answered or not. */
      questions: v.optional(v.strictObject({ predict: count, check: count })),
      answers: list(answer, MOST_ITEMS),
      /** To questions that the lesson no longer has. They count for nothing, unless one comes back. */
      retired: v.optional(list(answer, MOST_LESSONS)),
    }),
    MOST_LESSONS,
  ),
};

export const TRIAL = new Format('trial', trialEntries);
export const ANSWERS = new Format('answers', answersEntries);
/** A teacher's table: the trial that they handed out, if any, and what has come back. */
export const CLASS = new Format('class', {
  trial: v.optional(v.strictObject(trialEntries)),
  people: list(v.strictObject(answersEntries), MOST_PEOPLE),
});

export type BlindTrial = ContentOf<typeof TRIAL>;
export type Answers = ContentOf<typeof ANSWERS>;
export type LessonAnswers = Answers['lessons'][number];
export type Answer = LessonAnswers['answers'][number];
export type ClassTable = ContentOf<typeof CLASS>;

/** A trial of version 1 is known by all that it holds. */
export function trialIdOf(trial: BlindTrial): string {
  return trial.id ?? hashOf(TRIAL.write(trial));
}
