/** What `curveball bench` runs. */

export interface Measurement {
  readonly what: string;
  readonly value: number;
  readonly unit: string;
  /** Such as the published figure, or the cases that failed. */
  readonly note?: string;
}

/** What only the command line can do for a benchmark. */
export interface Workbench {
  /** The text files in a sub-folder of `--data`, by name. Undefined where no folder was given. */
  files(folder: string): readonly { readonly name: string; readonly text: string }[] | undefined;
  /** Of this process, in milliseconds. */
  cpuTime(): number;
  readonly seed: number;
  progress(text: string): void;
}

export type Benchmark = (bench: Workbench) => Promise<Measurement[]>;
