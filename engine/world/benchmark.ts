/** What `curveball bench` runs. */

export interface Measurement {
  readonly what: string;
  /** Null where it could not be measured. */
  readonly value: number | null;
  readonly unit: string;
  /** Such as the published figure, or the cases that failed. */
  readonly note?: string;
}

/** What only the command line can do for a benchmark. */
export interface Workbench {
  /** The text files in a sub-folder of `--data` whose names fit, in order. Undefined where no folder was given. */
  files(
    folder: string,
    pattern: RegExp,
  ): readonly { readonly name: string; readonly text: string }[] | undefined;
  /** Of this process, in milliseconds. */
  cpuTime(): number;
  readonly seed: number;
  progress(text: string): void;
}

export type Benchmark = (bench: Workbench) => Promise<Measurement[]>;
