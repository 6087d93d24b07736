import { signal } from '@preact/signals';
import { proxy } from 'comlink';
import { sentenceOf } from '../../engine/base/errors.ts';
import { hashOf } from '../../engine/base/hash.ts';
import type { Novelty } from '../../engine/rules/novelty.ts';
import { DEFAULT_MOST_GAMES, type Ground } from '../../engine/studio/filters/assayer.ts';
import type { Findings } from '../../engine/studio/filters/findings.ts';
import { isCalledOff } from '../worker/connection.ts';
import { MOST_WORKERS } from '../worker/spawn-lab.ts';
import { Crew } from './crew.ts';

export interface Verdict {
  readonly findings?: Findings;
  /** Why it cannot be tested. */
  readonly fault?: string;
  readonly isBusy: boolean;
  readonly beatsAgent?: boolean;
}

/** Every novelty first gets a short test, so that all have a verdict soon. */
const FIRST_LOOK = 8;
export const URGENT = 0;

const keys = new WeakMap<Novelty['rules'], string>();

function keyOf({ rules }: Novelty): string {
  if (!keys.has(rules)) keys.set(rules, hashOf(rules));
  return keys.get(rules) as string;
}

/** Tests the novelties of one world, and keeps what it has found for as long as the page is open. */
export class Tester {
  readonly crew = new Crew(MOST_WORKERS);
  private readonly verdicts = signal<ReadonlyMap<string, Verdict>>(new Map());
  private wanted: ReadonlySet<string> = new Set();
  private first: string | undefined;

  constructor(readonly ground: Ground) {}

  verdictOn(novelty: Novelty): Verdict | undefined {
    return this.verdicts.value.get(keyOf(novelty));
  }

  /** Tests those of these that are untested, the `first` first, and passes over any others that wait. */
  want(novelties: readonly Novelty[], first?: Novelty): void {
    this.wanted = new Set(novelties.map(keyOf));
    this.first = first && keyOf(first);
    for (const novelty of novelties)
      if (!this.verdicts.peek().has(keyOf(novelty))) void this.test(novelty, FIRST_LOOK);
  }

  async test(novelty: Novelty, games: number): Promise<void> {
    const key = keyOf(novelty);
    const rank = (): number => (key === this.first ? URGENT + 1 : games);
    this.note(novelty, { isBusy: true });
    try {
      const findings = await this.crew.ask(async (host) => {
        if (!this.wanted.has(key)) throw new DOMException('It is no longer wanted.', 'AbortError');
        const onProgress = (it: Findings): void => {
          const verdict = this.verdicts.peek().get(key);
          if (verdict?.isBusy && it.games >= (verdict.findings?.games ?? 0))
            this.note(novelty, { findings: { ...verdict.findings, ...it } });
        };
        return host.assay(this.ground, novelty, games, proxy(onProgress));
      }, rank);
      this.note(novelty, { findings, isBusy: false });
      if (findings.viability === 'undecided' && games < DEFAULT_MOST_GAMES)
        await this.test(novelty, DEFAULT_MOST_GAMES);
    } catch (error) {
      if (!isCalledOff(error))
        return this.note(novelty, { fault: sentenceOf(error), isBusy: false });
      const verdicts = new Map(this.verdicts.peek());
      verdicts.delete(key);
      this.verdicts.value = verdicts;
    }
  }

  note(novelty: Novelty, news: Partial<Verdict>): void {
    const [key, verdicts] = [keyOf(novelty), this.verdicts.peek()];
    this.verdicts.value = new Map(verdicts).set(key, {
      isBusy: false,
      ...verdicts.get(key),
      ...news,
    });
  }
}
