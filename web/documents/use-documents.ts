import { useEffect, useState } from 'preact/hooks';
import type { Kind, StoredDocument } from './document.ts';
import { changes, listDocuments } from './store.ts';

/** What `read` gives, read again whenever a document of these kinds changes in any tab. Undefined at first. */
export function useStored<Value>(
  kinds: readonly string[],
  read: () => Promise<Value>,
): Value | undefined {
  const [value, setValue] = useState<Value | undefined>(undefined);
  const counts = kinds.map((kind) => `${kind} ${changes.value[kind]}`).join();
  useEffect(() => {
    let isCurrent = true;
    void read().then((it) => isCurrent && setValue(it));
    return () => (isCurrent = false);
  }, [counts]);
  return value;
}

export function useDocuments(kind: Kind): StoredDocument[] | undefined {
  return useStored([kind], () => listDocuments(kind));
}
