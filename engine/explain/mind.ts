/** What an agent has in mind at a moment, folded from its journal. */
import type { JournalEntry } from '../agents/journal.ts';

export type EntryOf<Type> = JournalEntry & { type: Type };

/** One turn of the loop: what was noted, how it was assessed, and the hypothesis that this led to. */
export interface Chain {
  readonly note: string;
  readonly assessment: EntryOf<'assessment'>;
  readonly hypothesis?: EntryOf<'hypothesis'>;
}

export interface Mind {
  readonly plan?: EntryOf<'plan'>;
  /** The index of the step under way; the plan's length once it is done. */
  readonly current: number;
  readonly isPlanDropped: boolean;
  /** The step that it last began, with the plan to which that belongs. */
  readonly attempt?: EntryOf<'expectation'> & { readonly plan: EntryOf<'plan'> };
  readonly firstSurprise?: EntryOf<'surprise'>;
  /** Newest first, as are the hypotheses. */
  readonly surprises: readonly EntryOf<'surprise'>[];
  readonly hypotheses: readonly EntryOf<'hypothesis'>[];
  /** The hypotheses that it now holds to, oldest first. */
  readonly beliefs: readonly EntryOf<'hypothesis'>[];
  readonly chain?: Chain;
  /** The latest in this game. */
  readonly justification?: EntryOf<'justification'>;
  readonly values?: EntryOf<'values'>;
  readonly verdict?: EntryOf<'verdict'>;
  /** The latest thing worth saying aloud. */
  readonly remark?: EntryOf<
    'surprise' | 'hypothesis' | 'justification' | 'word' | 'help' | 'give-up'
  >;
  /** Present from its running out of ideas until it has a plan again. */
  readonly despair?: EntryOf<'help' | 'give-up'>;
}

export const EMPTY_MIND: Mind = {
  current: 0,
  isPlanDropped: false,
  surprises: [],
  hypotheses: [],
  beliefs: [],
};

const MOST_KEPT = 30;

/** Whether an entry still matters once its game is over. */
export function isLasting({ type }: JournalEntry): boolean {
  return ['surprise', 'hypothesis', 'assessment', 'verdict', 'word', 'help'].includes(type);
}

/** Whether an entry is worth saying aloud. */
export function isRemark(entry: JournalEntry): boolean {
  return absorb(EMPTY_MIND, entry).remark === entry;
}

export function absorb(mind: Mind, entry: JournalEntry): Mind {
  switch (entry.type) {
    case 'plan':
      return { ...mind, plan: entry, current: 0, isPlanDropped: false, despair: undefined };
    case 'expectation':
      return { ...mind, current: entry.index, attempt: mind.plan && { ...entry, plan: mind.plan } };
    case 'step-done':
      return { ...mind, current: entry.index + 1 };
    case 'plan-dropped':
      return { ...mind, isPlanDropped: true };
    case 'surprise':
      return {
        ...mind,
        remark: entry,
        firstSurprise: mind.firstSurprise ?? entry,
        surprises: [entry, ...mind.surprises].slice(0, MOST_KEPT),
      };
    case 'hypothesis':
      return { ...withHypothesis(mind, entry), chain: mind.chain && chainWith(mind.chain, entry) };
    case 'assessment':
      return { ...mind, chain: { note: '', assessment: entry } };
    case 'help':
    case 'give-up':
      return { ...mind, remark: entry, despair: entry };
    case 'justification':
      return { ...mind, remark: entry, justification: entry };
    case 'order':
      return { ...mind, despair: undefined };
    case 'word':
      return { ...mind, remark: entry };
    case 'values':
      return { ...mind, values: entry };
    case 'verdict':
      return { ...mind, verdict: entry };
  }
}

function withHypothesis(mind: Mind, entry: EntryOf<'hypothesis'>): Mind {
  const others = mind.hypotheses.filter(({ id }) => id !== entry.id);
  const beliefs = mind.beliefs.filter(({ id }) => id !== entry.id);
  if (entry.status === 'confirmed') beliefs.push(entry);
  if (entry.status === 'lapsed') return { ...mind, beliefs, hypotheses: others };
  const remark = entry.status === 'proposed' ? mind.remark : entry;
  return { ...mind, remark, beliefs, hypotheses: [entry, ...others].slice(0, MOST_KEPT) };
}

/** The hypothesis that follows an assessment is its response, and the reason for proposing it is what was noted. */
function chainWith(chain: Chain, hypothesis: EntryOf<'hypothesis'>): Chain {
  if (!chain.hypothesis && hypothesis.status === 'proposed')
    return { ...chain, note: hypothesis.reason, hypothesis };
  return chain.hypothesis?.id === hypothesis.id ? { ...chain, hypothesis } : chain;
}

/** The mind as a new game finds it. */
export function afresh(mind: Mind): Mind {
  return {
    ...mind,
    plan: undefined,
    attempt: undefined,
    remark: undefined,
    despair: undefined,
    justification: undefined,
  };
}
