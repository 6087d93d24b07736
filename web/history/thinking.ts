/** What the agent had in mind at any moment of a history. */
import type { JournalEntry } from '../../engine/agents/journal.ts';
import {
  absorb,
  afresh,
  EMPTY_MIND,
  isLasting,
  isRemark,
  type Mind,
} from '../../engine/explain/mind.ts';
import type { Moment } from '../../engine/runs/recording.ts';
import type { Standing, Thoughts } from '../worker/messages.ts';
import { chapterAt, chaptersOf, lengthOf, type Chapter, type History } from './history.ts';

export function withNotes(thoughts: Thoughts): Pick<Chapter, 'thoughts' | 'notes'> {
  return { thoughts, notes: thoughts.flat().filter(isLasting) };
}

/** Where a game's thoughts are not at hand, its notes stand in. */
export function mindAt(history: History, { game, step }: Moment): Mind {
  const earlier = chaptersOf(history)
    .slice(0, game)
    .flatMap(({ notes = [] }) => notes);
  const { thoughts, notes = [] } = chapterAt(history, game);
  const own = thoughts?.slice(0, step + 1).flat() ?? notes.filter((it) => it.step <= step);
  return own.reduce(absorb, afresh(earlier.reduce(absorb, EMPTY_MIND)));
}

/** The step at which a stride through a recorded game ends: early at a card or a remark. */
export function strideEnd(
  game: Standing & { thoughts?: Thoughts },
  from: number,
  stride: number,
): number {
  const last = Math.min(from + stride, lengthOf(game));
  const isStop = (step: number): boolean =>
    Boolean(game.thoughts?.[step]?.some(isRemark)) ||
    Boolean(game.record.injections?.some((it) => it.step === step));
  let step = from + 1;
  while (step < last && !isStop(step)) step++;
  return step;
}

/** Those of an action's entries that were written before it was taken. `step` counts it. */
export function forethought(entries: readonly JournalEntry[], step: number): JournalEntry[] {
  return entries.filter((it) => it.step < step);
}

/** The mind as it was when the action that led to a moment was chosen. */
export function mindBehind(history: History, { game, step }: Moment): Mind {
  const entries = chapterAt(history, game).thoughts?.[step] ?? [];
  return forethought(entries, step).reduce(absorb, mindAt(history, { game, step: step - 1 }));
}
