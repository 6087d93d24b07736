/** What the Mind panel shows, folded from the journal. */
import type { JournalEntry } from '../../engine/agents/journal.ts';
import type { Marks } from '../worlds/view.ts';

export type EntryOf<Type> = JournalEntry & { type: Type };

export interface Mind {
  readonly plan?: EntryOf<'plan'>;
  readonly sketch?: Marks['sketch'];
  /** The index of the step under way; the plan's length once it is done. */
  readonly current: number;
  readonly isPlanDropped: boolean;
  readonly expectation?: string;
  /** Newest first, as are the hypotheses. */
  readonly surprises: readonly EntryOf<'surprise'>[];
  readonly hypotheses: readonly EntryOf<'hypothesis'>[];
  /** The hypotheses that it now holds to, oldest first. */
  readonly beliefs: readonly EntryOf<'hypothesis'>[];
  readonly verdict?: EntryOf<'verdict'>;
  /** The latest thing worth saying aloud on the stage. */
  readonly remark?: EntryOf<'surprise' | 'hypothesis' | 'help' | 'give-up'>;
}

export const EMPTY_MIND: Mind = {
  current: 0,
  isPlanDropped: false,
  surprises: [],
  hypotheses: [],
  beliefs: [],
};

const MOST_KEPT = 30;

export function absorb(mind: Mind, entry: JournalEntry): Mind {
  switch (entry.type) {
    case 'plan':
      return {
        ...mind,
        plan: entry,
        sketch: { path: entry.steps[0]?.path, alternatives: entry.alternatives },
        current: 0,
        isPlanDropped: false,
        expectation: undefined,
      };
    case 'expectation':
      return { ...mind, current: entry.index, expectation: entry.text };
    case 'step-done':
      return { ...mind, current: entry.index + 1, expectation: undefined };
    case 'plan-dropped':
      return { ...mind, isPlanDropped: true, expectation: undefined };
    case 'surprise':
      return { ...mind, remark: entry, surprises: [entry, ...mind.surprises].slice(0, MOST_KEPT) };
    case 'hypothesis': {
      const others = mind.hypotheses.filter(({ id }) => id !== entry.id);
      const beliefs = mind.beliefs.filter(({ id }) => id !== entry.id);
      if (entry.status === 'confirmed') beliefs.push(entry);
      if (entry.status === 'lapsed') return { ...mind, beliefs, hypotheses: others };
      const remark = entry.status === 'proposed' ? mind.remark : entry;
      return { ...mind, remark, beliefs, hypotheses: [entry, ...others].slice(0, MOST_KEPT) };
    }
    case 'assessment':
      return mind;
    case 'help':
    case 'give-up':
      return { ...mind, remark: entry };
    case 'verdict':
      return { ...mind, verdict: entry };
  }
}

/** The mind as it concerns one game: an earlier game's plan and remarks are left out. */
export function inGame(mind: Mind, game: number): Mind {
  const { plan, remark } = mind;
  return {
    ...mind,
    plan: plan?.game === game ? plan : undefined,
    remark: remark?.game === game ? remark : undefined,
  };
}
