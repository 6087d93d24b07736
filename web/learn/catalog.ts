import { LESSON, type Lesson } from './lesson.ts';

const files = import.meta.glob<string>('./lessons/*.json', {
  eager: true,
  query: '?raw',
  import: 'default',
});

/** Our own lessons by id, in the order of the numbers that begin their files' names. */
export const LESSONS: ReadonlyMap<string, Lesson> = new Map(
  Object.entries(files)
    .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
    .map(([path, text]) => [path.replace(/^.*\/\d+-|\.json$/g, ''), LESSON.parse(text)]),
);
