import { CORE_BASE64 } from '../../../wasm/build/core.ts';

/** The exports of wasm/index.ts. */
export interface Core {
  readonly memory: WebAssembly.Memory;
  reserveTask(bytes: number, memoryLimit: number): number;
  prepare(planLength: number): number;
  setStrategy(
    features: number,
    weight: number,
    trust: number,
    costWeight: number,
    stepFee: number,
    noise: number,
    seed: number,
  ): void;
  beginSearch(): void;
  beginElimination(): void;
  beginNeighbourhood(size: number): void;
  carryOn(costBound: number, workLimit: number, expansionLimit: number): number;
  workDone(): number;
  expansionCount(): number;
  evaluationCount(): number;
  planCost(): number;
  planAddress(): number;
  isOutOfMemory(): number;
}

/** WASM memory never shrinks, so an instance that grew past this is left to the collector. */
const MOST_BYTES_KEPT = 16 * 1024 * 1024;

let compiled: WebAssembly.Module | undefined;
let idle: Core | undefined;

/** An instance that nothing else uses, so that searches may interleave. */
export function borrowCore(): Core {
  compiled ??= new WebAssembly.Module(bytesOf(atob(CORE_BASE64)));
  const core = idle ?? (new WebAssembly.Instance(compiled).exports as unknown as Core);
  idle = undefined;
  return core;
}

export function returnCore(core: Core): void {
  if (core.memory.buffer.byteLength <= MOST_BYTES_KEPT) idle = core;
}

function bytesOf(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}
