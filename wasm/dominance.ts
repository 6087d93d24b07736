// Whether a state only repeats one that was met before, with less of something that it can only help
// to have more of. States are known by their hashes alone, so a search that uses this proves nothing.
import { factWord, factWords, valueIn } from './state';
import { spend } from './strategy';
import { newTable, noTable } from './tables';
import { variableCount, variablePreference } from './task';

const SLOT_BITS = 18;
/** 2^64 divided by the golden ratio. */
const MULTIPLIER: u64 = ((<u64>0x9e3779b9) << 32) | 0x7f4a7c15;

/** For the hash of a state without one variable, the best value of that variable. Newcomers evict. */
let rests = noTable<u64>();
let bests = noTable<f64>();

export function prepareDominance(): void {
  rests = newTable<u64>(1 << SLOT_BITS);
  bests = newTable<f64>(1 << SLOT_BITS);
}

export function isDominated(state: usize): bool {
  spend(25 * variableCount);
  let whole: u64 = 0;
  for (let word = 0; word < factWords; word++) whole += mix(~word, factWord(state, word));
  for (let variable = 0; variable < variableCount; variable++) whole += hashOf(variable, state);
  for (let variable = 0; variable < variableCount; variable++) {
    if (variablePreference[variable] == 0) continue;
    const rest = whole - hashOf(variable, state);
    const slot = <i32>(rest >> (64 - SLOT_BITS));
    const value = valueIn(state, variable) * variablePreference[variable];
    if (rests[slot] == rest && bests[slot] >= value) return true;
    rests[slot] = rest;
    bests[slot] = value;
  }
  return false;
}

function hashOf(variable: i32, state: usize): u64 {
  const value = valueIn(state, variable);
  return mix(variable, isNaN(value) ? 1 : reinterpret<u64>(value));
}

function mix(place: i32, bits: u64): u64 {
  bits = (bits ^ (bits >> 32)) * MULTIPLIER + <u64>place + 1;
  bits = (bits ^ (bits >> 29)) * MULTIPLIER;
  return (bits ^ (bits >> 32)) * MULTIPLIER;
}
