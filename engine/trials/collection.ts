import { InputError, quote } from '../base/errors.ts';
import { canonicalJson } from '../base/json.ts';
import { noveltyIdOf, type Digest } from './result.ts';

type Heading = Pick<Digest, 'settings' | 'agent' | 'novelty' | 'trial'>;

/** Results that may be compared, each once, in an order that does not depend on their arrival. */
export class Collection<Entry extends Digest = Digest> {
  private settings: Digest['settings'] | undefined;
  private readonly agents = new Map<string, Digest['agent']>();
  private readonly novelties = new Map<string, Digest['novelty']>();
  private readonly entries = new Map<string, Entry>();

  constructor(entries: Iterable<Entry> = []) {
    for (const entry of entries) this.add(entry);
  }

  /** Throws unless a trial with this heading could join. Returns its parts as already held. */
  admit(heading: Heading): Heading {
    const settings = (this.settings ??= heading.settings);
    for (const key of Object.keys(settings) as (keyof typeof settings)[]) {
      if (settings[key] === heading.settings[key]) continue;
      const [here, there] = [heading.settings[key], settings[key]].map((it) =>
        String(it ?? 'the default'),
      );
      throw new InputError(
        `results made under different settings cannot be merged: ${key} is ${here} here, but ${there} elsewhere`,
      );
    }
    return {
      settings,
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
    if (known && known.hash !== entry.hash) {
      const name = `trial ${entry.trial} of ${quote(entry.agent.id)} on ${quote(noveltyIdOf(entry))}`;
      throw new InputError(`${name} is there twice, with different games`);
    }
    if (!known) this.entries.set(keyOf(entry), { ...entry, ...heading });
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

function keyOf(heading: Heading): string {
  return JSON.stringify([heading.agent.id, noveltyIdOf(heading), heading.trial]);
}

function unify<T>(known: Map<string, T>, id: string, value: T, what: string): T {
  if (!known.has(id)) known.set(id, value);
  if (canonicalJson(known.get(id)) === canonicalJson(value)) return known.get(id) as T;
  throw new InputError(
    `results made under different settings cannot be merged: there are two ${what} ${quote(id)}`,
  );
}
