import { useEffect } from 'preact/hooks';
import type { Act, Wish } from './view.ts';

/**
 * Whether a key is the game's, while a person is playing. A menu of the page often keeps the focus
 * after a pick, and would take a letter or an arrow for another pick; here it is stopped from that.
 * Space and Enter still open it.
 */
export function claimKey(event: KeyboardEvent): boolean {
  const { key, target, ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey || altKey || event.defaultPrevented) return false;
  if (document.querySelector('dialog[open]')) return false;
  if (!(target instanceof Element)) return true;
  if (target.matches('textarea, input:not([type=range]), .world-controls select')) return false;
  if (target.matches('select') && /^(\S|Arrow.*)$/.test(key)) event.preventDefault();
  return true;
}

/** Lets the keyboard play, except while it types. */
export function useKeys<Observation>(
  act: Act<Observation>,
  wishOfKey: (key: string) => Wish<Observation> | undefined,
): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const wish = claimKey(event) && wishOfKey(event.key);
      if (!wish) return;
      event.preventDefault();
      act(wish);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [act, wishOfKey]);
}
