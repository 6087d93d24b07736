import { InputError, quote } from '../base/errors.ts';
import { canonicalJson } from '../base/json.ts';
import { noveltyIdOf, type Digest } from './result.ts';

export type Heading = Pick<Digest, 'settings' | 'agent' | 'novelty' | 'trial'>;

/** Results that may be compared, each once, in an order that does not depend on their arrival. */
export class Collection<Entry extends Digest = Digest> {
  private settings: Digest['settings'] | undefined;
  private readonly agents = new Map<string, Digest['agent']>();
  private readonly novelties = new Map<string, Digest['novelty']>();
  private readonly entries = new Map<string, Entry>();

  constructor(entries: Iterable<Entry> = []) {
    for (const entry of entries) this.add(entry);
  }

  /** Throws unless these are the collection's settings. Returns them as already held. */
  admitSettings(other: Digest['settings']): Digest['settings'] {
    const settings = (this.settings ??= other);
    for (const key of Object.keys(settings) as (keyof typeof settings)[]) {
      if (settings[key] === other[key]) continue;
      const [here, there] = [other[key], settings[key]].map((it) => String(it ?? 'the default'));
      throw new InputError(
        `results made under different settings cannot be merged: ${key} is ${here} here, but ${there} elsewhere`,
      );
    }
    return settings;
  }

  /** Throws unless a trial with this heading could join. Returns its parts as already held. */
  admit(heading: Heading): Heading {
    return {
      settings: this.admitSettings(heading.settings),
      agent: unify(
        this.agents,
        heading.agent.id,
        heading.agent,
        'versions or commands of the agent',
      ),
      novelty: unify(
        this.novelties,
        noveltyIdOf(heading),
        heading.novelty,
        'novelties with the id',
      ),
      trial: heading.trial,
    };
  }

  add(entry: Entry): void {
    const heading = this.admit(entry);
    const known = this.get(entry);
    const difference = known && differenceBetween(known, entry);
    if (difference) {
      const name = `trial ${entry.trial} of ${quote(entry.agent.id)} on ${quote(noveltyIdOf(entry))}`;
      throw new InputError(`${name} is there twice, with ${difference}`);
    }
    // Which copy came first must not matter: a trial that anyone asked for is no mere control.
    const kept = known && !known.control ? known : entry;
    const planned = Math.max(entry.planned, known?.planned ?? 0);
    this.entries.set(keyOf(entry), { ...kept, ...heading, planned });
  }

  get(heading: Heading): Entry | undefined {
    return this.entries.get(keyOf(heading));
  }

  /** By agent, then novelty, then trial. */
  sorted(): Entry[] {
    const order = (a: string, b: string): number => Number(a > b) - Number(a < b);
    return [...this.entries.values()].sort(
      (a, b) =>
        order(a.agent.id, b.agent.id) || order(noveltyIdOf(a), noveltyIdOf(b)) || a.trial - b.trial,
    );
  }
}

/** A run's hash covers its actions, but neither the verdicts nor the other players' games. */
function differenceBetween(a: Digest, b: Digest): string | undefined {
  if (a.hash !== b.hash) return 'different games';
  const isSame = a.gamesHash === b.gamesHash && canonicalJson(a.games) === canonicalJson(b.games);
  return isSame ? undefined : 'the same actions but different verdicts or figures';
}

export function keyOf(heading: Pick<Heading, 'agent' | 'novelty' | 'trial'>): string {
  return JSON.stringify([heading.agent.id, noveltyIdOf(heading), heading.trial]);
}

function unify<T>(known: Map<string, T>, id: string, value: T, what: string): T {
  if (!known.has(id)) known.set(id, value);
  if (canonicalJson(known.get(id)) === canonicalJson(value)) return known.get(id) as T;
  throw new InputError(
    `results made under different settings cannot be merged: there are two ${what} ${quote(id)}`,
  );
}
