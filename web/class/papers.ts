/** The blind trial that a teacher hands out, and the answers that come back. */
import * as v from 'valibot';
import { MAX_NAME_LENGTH } from '../../engine/runs/format.ts';
import { recordingSchema, scenarioSchema } from '../../engine/runs/recording.ts';
import { wholeIn } from '../../engine/base/schema.ts';
import { Format, list, text, type ContentOf } from '../saves/format.ts';

export const MOST_TRIAL_GAMES = 50;
export const MAX_TITLE = 200;
export const MAX_TEXT = 5000;
const MOST_ITEMS = 100;

export const TRIAL = new Format('trial', {
  title: text(MAX_TITLE),
  games: wholeIn(1, MOST_TRIAL_GAMES),
  scenario: scenarioSchema,
});

const answer = v.strictObject({
  question: text(MAX_TEXT),
  kind: v.picklist(['predict', 'check']),
  chosen: text(MAX_TEXT),
  isRight: v.boolean(),
});

export const ANSWERS = new Format('answers', {
  name: text(MAX_NAME_LENGTH),
  trials: list(v.strictObject({ title: text(MAX_TITLE), recording: recordingSchema }), MOST_ITEMS),
  lessons: list(
    v.strictObject({ title: text(MAX_TITLE), answers: list(answer, MOST_ITEMS) }),
    MOST_ITEMS,
  ),
});

export type BlindTrial = ContentOf<typeof TRIAL>;
export type Answers = ContentOf<typeof ANSWERS>;
export type LessonAnswers = Answers['lessons'][number];
