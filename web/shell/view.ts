import type { WithDesk } from '../sandbox/desk.ts';
import type { Place } from './addresses.ts';

/** What each view of the page is given. */
export type ViewProps = WithDesk & Pick<Place, 'address' | 'document'>;
