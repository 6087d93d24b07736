import { useEffect, useState } from 'preact/hooks';
import { listSaves, shelfChanges, type Kind, type Save } from './shelf.ts';

/** Undefined until they have been read. */
export function useSaves(kind: Kind): Save[] | undefined {
  const [saves, setSaves] = useState<Save[] | undefined>(undefined);
  useEffect(() => void listSaves(kind).then(setSaves), [kind, shelfChanges.value]);
  return saves;
}

export function whenSaved({ savedAt }: Save): string {
  return new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}
