import { CORE_BASE64 } from '../../wasm/build/core.ts';

/** The exports of wasm/index.ts. */
export interface Core {
  readonly memory: WebAssembly.Memory;
  reserveTask(bytes: number, memoryLimit: number): number;
  beginSearch(weight: number, bound: number, trust: number): void;
  continueSearch(expansionLimit: number, evaluationLimit: number): number;
  expansionCount(): number;
  evaluationCount(): number;
  planCost(): number;
  tracePlan(): number;
  isOutOfMemory(): number;
}

/** As in wasm/search.ts. */
export const STATUS = { searching: 0, solved: 1, exhausted: 2 } as const;

/** WASM memory never shrinks, so an instance that grew past this is left to the collector. */
const MOST_BYTES_KEPT = 16 * 1024 * 1024;

let compiled: WebAssembly.Module | undefined;
let idle: Core | undefined;

/** Lends `use` an instance of its own, so that searches may interleave. */
export async function withCore<T>(use: (core: Core) => Promise<T>): Promise<T> {
  compiled ??= new WebAssembly.Module(Uint8Array.from(atob(CORE_BASE64), (c) => c.charCodeAt(0)));
  const core = idle ?? (new WebAssembly.Instance(compiled).exports as unknown as Core);
  idle = undefined;
  try {
    return await use(core);
  } finally {
    if (core.memory.buffer.byteLength <= MOST_BYTES_KEPT) idle = core;
  }
}

export function loadTask(core: Core, encoded: Uint8Array, memoryLimit: number): void {
  const address = core.reserveTask(encoded.length, memoryLimit) >>> 0;
  new Uint8Array(core.memory.buffer).set(encoded, address);
}

/** The operators of the plan just found. */
export function readPlan(core: Core): number[] {
  const address = core.tracePlan() >>> 0;
  const length = new DataView(core.memory.buffer).getInt32(address, true);
  return [...new Int32Array(core.memory.buffer, address + 4, length)];
}
