/** The format of a lesson. docs/lessons.md describes it. */
import * as v from 'valibot';
import { hashOf } from '../../engine/base/hash.ts';
import { MAX_SEED } from '../../engine/base/random.ts';
import { wholeIn } from '../../engine/base/schema.ts';
import { noveltySchema } from '../../engine/rules/novelty.ts';
import { MAX_ORDER_LENGTH } from '../../engine/runs/format.ts';
import type { Contents } from '../documents/document.ts';
import { Format, identifier, list, text, type ContentOf } from '../documents/format.ts';
import { MAX_TEXT, MAX_TITLE, MOST_TRIAL_GAMES, QUESTION_KINDS } from '../class/papers.ts';
import { SPEEDS } from '../sandbox/speeds.ts';

const WIDGETS = ['levels', 'threshold', 'metrics'] as const;
export const MOST = {
  pages: 50,
  paragraphs: 20,
  options: 10,
  novelties: 10,
  orders: 10,
  claims: 50,
  minutes: 600,
};

const paragraphs = v.optional(list(text(MAX_TEXT), MOST.paragraphs), []);
const filled = (most: number): v.GenericSchema<string> =>
  v.pipe(text(most), v.nonEmpty('this must not be empty'));
const id = v.pipe(v.string(), v.trim(), v.toLowerCase());
const game = wholeIn(1, MOST_TRIAL_GAMES);

const scene = v.strictObject({
  world: id,
  preset: v.optional(id),
  agent: v.optional(id),
  beside: v.optional(id),
  seed: v.optional(wholeIn(0, MAX_SEED), 1),
  games: v.optional(game, 1),
  novelties: v.optional(
    list(
      v.strictObject({ novelty: v.union([id, noveltySchema]), from: v.optional(game, 1) }),
      MOST.novelties,
    ),
    [],
  ),
  warmup: v.optional(wholeIn(0, MOST_TRIAL_GAMES)),
  orders: v.optional(list(filled(MAX_ORDER_LENGTH), MOST.orders)),
  byHand: v.optional(v.boolean(), false),
  speed: v.optional(v.picklist(SPEEDS), 1),
});

const question = v.pipe(
  v.strictObject({
    id: v.optional(identifier),
    kind: v.picklist(QUESTION_KINDS),
    text: filled(MAX_TEXT),
    options: v.pipe(
      list(filled(MAX_TEXT), MOST.options),
      v.minLength(2, 'at least two are needed'),
    ),
    answer: v.pipe(v.number(), v.minValue(1, 'choose the right one'), v.integer()),
    because: text(MAX_TEXT),
  }),
  v.check(
    ({ options, answer }) => answer <= options.length,
    'the answer must be the number of one of the options, from 1',
  ),
);

const claim = v.strictObject({
  games: list(game, MOST_TRIAL_GAMES),
  agent: v.optional(id),
  won: v.optional(v.boolean()),
  reported: v.optional(v.boolean()),
  says: v.optional(text(MAX_TEXT)),
  neverSays: v.optional(text(MAX_TEXT)),
  againstBaseline: v.optional(v.picklist(['above', 'equal', 'below'])),
});

const page = v.strictObject({
  title: filled(MAX_TITLE),
  text: paragraphs,
  scene: v.optional(scene),
  widget: v.optional(v.picklist(WIDGETS)),
  question: v.optional(question),
  claims: v.optional(list(claim, MOST.claims), []),
});

const entries = {
  id: v.optional(identifier),
  title: filled(MAX_TITLE),
  summary: v.optional(text(MAX_TEXT), ''),
  minutes: wholeIn(1, MOST.minutes),
  notes: paragraphs,
  pages: v.pipe(
    list(page, MOST.pages),
    v.minLength(1, 'at least one is needed'),
    v.check((pages) => {
      const ids = pages.flatMap(({ question: it }) => it?.id ?? []);
      return new Set(ids).size === ids.length;
    }, 'two questions have one id'),
  ),
};

export const LESSON = new Format('lesson', entries);

/** What the writer may hold: a lesson with texts, options or the right answer still to come. */
export const LESSON_DRAFT = new Format('lesson', {
  ...entries,
  title: text(MAX_TITLE),
  pages: list(
    v.strictObject({
      ...page.entries,
      title: text(MAX_TITLE),
      question: v.optional(
        v.strictObject({
          ...question.entries,
          text: text(MAX_TEXT),
          options: list(text(MAX_TEXT), MAX_TEXT),
          answer: wholeIn(0, MAX_TEXT),
        }),
      ),
    }),
    MOST.pages,
  ),
});

export type Lesson = ContentOf<typeof LESSON>;
export type Page = Lesson['pages'][number];
export type Scene = NonNullable<Page['scene']>;
export type Question = NonNullable<Page['question']>;

/**
 * Gives ids to a lesson that lacks some. Without one of its own a lesson is known by all that it
 * holds, and a question by its text and by how many of that text come before it.
 */
export function withIds(lesson: Lesson): Lesson {
  if (lesson.id && lesson.pages.every(({ question: it }) => !it || it.id)) return lesson;
  const texts = lesson.pages.map(({ question: it }) => it?.text);
  const pages = lesson.pages.map((it, index) => {
    if (!it.question || it.question.id) return it;
    const before = texts.slice(0, index).filter((other) => other === texts[index]).length;
    return { ...it, question: { ...it.question, id: hashOf([texts[index], before]) } };
  });
  return { ...lesson, id: lesson.id ?? hashOf(lesson), pages };
}

export function lessonContents(lesson: Lesson): Contents {
  return { kind: 'lesson', title: lesson.title || 'Untitled', text: LESSON.write(lesson) };
}
