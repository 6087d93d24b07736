import { useEffect, useState } from 'preact/hooks';
import { sentenceOf } from '../../engine/base/errors.ts';
import type { Connection } from '../worker/connection.ts';
import type { Card } from '../worker/messages.ts';

interface Loaded {
  deck: readonly Card[];
  failure?: string;
}

/** A world's cards: none until it has loaded. */
export function useDeck(connection: Connection, world: string): Loaded {
  // By world, since a small one can overtake a large one that was asked for before it.
  const [loaded, setLoaded] = useState<ReadonlyMap<string, Loaded>>(new Map());
  useEffect(() => {
    const keep = (it: Loaded): void => setLoaded((known) => new Map(known).set(world, it));
    connection
      .ask((host) => host.setUp({ world }))
      .then(
        ({ deck }) => keep({ deck }),
        (error: unknown) => keep({ deck: [], failure: sentenceOf(error) }),
      );
  }, [connection, world]);
  return loaded.get(world) ?? { deck: [] };
}
