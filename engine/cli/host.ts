import type { Catalog } from '../world/catalog.ts';

/** What the executable hands to the command line. */
export interface CliHost {
  readonly catalog: Catalog;
  readonly version: string;
  /** The folder of the built page. */
  readonly pageFolder: string;
}
