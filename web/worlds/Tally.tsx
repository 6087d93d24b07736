import type { ComponentChildren, JSX } from 'preact';

/** How the game stands, in one line over the stage. */
export function Tally({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <p class="chip" data-testid="tally">
      {children}
    </p>
  );
}
