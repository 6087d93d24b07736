import type { Registry } from '../world/registry.ts';

/** What the executable hands to the command line. */
export interface CliHost {
  readonly registry: Registry;
  readonly version: string;
  /** The folder of the built page. */
  readonly pageFolder: string;
  /** The executable itself. In a worker thread it serves trials instead of reading arguments. */
  readonly entry: string;
}
