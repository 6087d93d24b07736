import type { WithDesk } from '../sandbox/desk.ts';

/** What each view of the page is given. `address` is the URL's fragment. */
export type ViewProps = WithDesk & { address: string };
