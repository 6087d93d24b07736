/** Who is in a class table. A person is known by their id, never by their name alone. */
import { hashOf } from '../../engine/base/hash.ts';
import { trialIdOf, type Answers, type ClassTable, type LessonAnswers } from './papers.ts';

/**
 * Two who share a computer without saying so have one id, but seldom one name. Answers of
 * version 1 have no id, and are the same only as their exact copy.
 */
export function keyOf(person: Answers): string {
  return hashOf(person.id === undefined ? person : [person.id, person.name.trim().toLowerCase()]);
}

/** How surely these answers belong here: 2 if they are to this table's trial, 1 if from someone in it. */
export function affinityOf({ trial, people }: ClassTable, person: Answers): number {
  if (trial && person.trials.some(({ id }) => id === trialIdOf(trial))) return 2;
  return Number(person.trials.length === 0 && people.some((it) => keyOf(it) === keyOf(person)));
}

/** Someone who sends again keeps their row, which gains what is new. */
export function withPerson(people: readonly Answers[], person: Answers): Answers[] {
  const index = people.findIndex((it) => keyOf(it) === keyOf(person));
  const known = people[index];
  if (!known) return [...people, person];
  const trials = new Map([...known.trials, ...person.trials].map((it) => [hashOf(it), it]));
  const lessons = new Map<string, LessonAnswers>();
  for (const it of [...known.lessons, ...person.lessons]) {
    const key = it.id ?? it.title;
    // Links may be pasted in any order, and a person's answers only ever grow.
    if (it.answers.length >= (lessons.get(key)?.answers.length ?? 0)) lessons.set(key, it);
  }
  return people.with(index, {
    ...person,
    trials: [...trials.values()],
    lessons: [...lessons.values()],
  });
}

/** A person has a row for each trial, or one if they played none. */
export function withoutRow(people: readonly Answers[], key: string, trial: number): Answers[] {
  return people.flatMap((it) => {
    if (keyOf(it) !== key) return it;
    return it.trials.length > 1 ? { ...it, trials: it.trials.toSpliced(trial, 1) } : [];
  });
}
