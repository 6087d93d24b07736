import { useEffect } from 'preact/hooks';
import type { Act, Wish } from './view.ts';

/** Lets the keyboard play, except while it types. */
export function useKeys<Observation>(
  act: Act<Observation>,
  wishOfKey: (key: string) => Wish<Observation> | undefined,
): void {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const isTyping = (event.target as Element).closest('input, select, textarea, dialog');
      const wish = wishOfKey(event.key);
      if (!wish || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      act(wish);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [act, wishOfKey]);
}
