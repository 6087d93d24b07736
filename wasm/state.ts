// A packed state is its numeric variables as doubles, then one bit a fact, padded to 8 bytes.
import { factCount, initialFactCount, initialFacts, initialValues, variableCount } from './task';

export let stateBytes: usize = 0;
export let factWords = 0;
let factOffset: usize = 0;

export function layOutStates(): void {
  factOffset = (<usize>variableCount) << 3;
  factWords = (factCount + 63) >> 6;
  stateBytes = factOffset + ((<usize>factWords) << 3);
}

export function writeInitialState(state: usize): void {
  memory.fill(state, 0, stateBytes);
  for (let i = 0; i < variableCount; i++) setValue(state, i, initialValues[i]);
  for (let i = 0; i < initialFactCount; i++) addFact(state, initialFacts[i]);
}

export function valueIn(state: usize, variable: i32): f64 {
  return load<f64>(state + ((<usize>variable) << 3));
}

export function setValue(state: usize, variable: i32, value: f64): void {
  // Adding zero turns -0 into 0, so that equal states have equal bytes.
  store<f64>(state + ((<usize>variable) << 3), value + 0.0);
}

export function hasFact(state: usize, fact: i32): bool {
  return (((<i32>load<u8>(state + factOffset + <usize>(fact >> 3))) >> (fact & 7)) & 1) != 0;
}

/** Facts 64 x `index` and up, the first in the lowest bit. */
export function factWord(state: usize, index: i32): u64 {
  return load<u64>(state + factOffset + ((<usize>index) << 3));
}

export function addFact(state: usize, fact: i32): void {
  const byte = state + factOffset + <usize>(fact >> 3);
  store<u8>(byte, (<i32>load<u8>(byte)) | (1 << (fact & 7)));
}

export function deleteFact(state: usize, fact: i32): void {
  const byte = state + factOffset + <usize>(fact >> 3);
  store<u8>(byte, (<i32>load<u8>(byte)) & ~(1 << (fact & 7)));
}

export function copyState(to: usize, from: usize): void {
  for (let at: usize = 0; at < stateBytes; at += 8) store<u64>(to + at, load<u64>(from + at));
}

export function sameState(a: usize, b: usize): bool {
  for (let at: usize = 0; at < stateBytes; at += 8) {
    if (load<u64>(a + at) != load<u64>(b + at)) return false;
  }
  return true;
}

/** 2^64 divided by the golden ratio. */
const MULTIPLIER: u64 = ((<u64>0x9e3779b9) << 32) | 0x7f4a7c15;

export function hashState(state: usize): u32 {
  let hash: u64 = 1;
  for (let at: usize = 0; at < stateBytes; at += 8) {
    // Whole numbers differ only in a double's top bits, which a product alone would not spread.
    hash ^= load<u64>(state + at);
    hash = (hash ^ (hash >> 32)) * MULTIPLIER;
  }
  return <u32>(((hash ^ (hash >> 29)) * MULTIPLIER) >> 32);
}
