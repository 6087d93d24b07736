import type { Kind, Scene } from './bridge.ts';
import type { JournalEvent } from './journal.ts';
import { NO_REPORT, type Report } from './report.ts';
import type { Surprise } from './surprise.ts';

export interface Notes {
  /** The new kinds of thing met so far. */
  readonly met: readonly Kind[];
  readonly keys: readonly string[];
  /** The first surprise that normal rules cannot explain; empty until there is one. */
  readonly firstSign: string;
  /** The sorts of change that have happened by themselves, as the monitor names them. */
  readonly spontaneous: readonly string[];
}

const MOST_CLAIMS_REPORTED = 3;

/** The "note" of the loop: journals surprises, and remembers whether any showed a change of rules. */
export class Notebook {
  notes: Notes;

  constructor(
    private readonly record: (event: JournalEvent) => void,
    saved?: Notes,
  ) {
    this.notes = saved ?? { met: [], keys: [], firstSign: '', spontaneous: [] };
  }

  get hasSign(): boolean {
    return this.notes.firstSign !== '';
  }

  get isRestless(): boolean {
    return this.notes.spontaneous.length > 0;
  }

  /** `isSign`: nothing but a change of the rules explains it. Returns whether it was news. */
  note({ key, sorts = [], ...surprise }: Surprise, isSign = true): boolean {
    const { keys, firstSign, spontaneous } = this.notes;
    if (key !== undefined && keys.includes(key)) return false;
    this.record({ type: 'surprise', ...surprise });
    this.notes = {
      ...this.notes,
      keys: key === undefined ? keys : [...keys, key],
      firstSign: firstSign || (isSign ? surprise.text : ''),
      spontaneous: [...new Set([...spontaneous, ...sorts])],
    };
    return true;
  }

  hearOfChange(): void {
    const text = 'I am told that the rules have changed.';
    this.note({ kind: 'announcement', key: 'announcement', text, places: [] });
  }

  /** Its verdict on the trial so far, with the latest of these beliefs as the explanation. */
  report(beliefs: readonly { readonly claim: string }[]): Report {
    const claims = beliefs.slice(-MOST_CLAIMS_REPORTED).map(({ claim }) => claim);
    return this.hasSign
      ? { reported: true, probability: 1, explanation: claims.join(' ') || this.notes.firstSign }
      : NO_REPORT;
  }

  /** Notes all that a scene shows for the first time. Returns whether there was any. */
  survey({ sights, oddities }: Scene): boolean {
    const before = this.notes;
    for (const { category, kind, status, text, places } of sights) {
      const key = `${status} ${category} ${kind}`;
      if (status === 'missing') {
        this.note({ kind: 'missing-thing', key, text: `Something is missing: ${text}.`, places });
      } else if (
        status === 'new' &&
        this.note({ kind: 'unknown-thing', key, text: `I see something new: ${text}.`, places })
      ) {
        this.notes = { ...this.notes, met: [...this.notes.met, { category, kind }] };
      }
    }
    for (const oddity of oddities) this.note(oddity);
    return this.notes !== before;
  }
}
