// Whether a state shows a fact or a value, or a pair of them, that no state with the same estimate has
// shown; or with RECORDS, no state with one as low. Only hashes are kept, so the new may pass for old.
import { allocateZeroed } from './arena';
import { RECORDS } from './features';
import { List, noList } from './list';
import { factWord, factWords, valueIn } from './state';
import { scramble, spend, uses } from './strategy';
import { factCount, variableCount } from './task';

export const NOT_NOVEL = 3;

/** The table is one of bits, or for records one of the lowest estimates, plus 1, as f32. */
const TABLE_BITS: u32 = 22;
/** Pairs are looked at only where a step makes no more than this many. */
const MOST_PAIRS = 1500;
/** Values are told apart by five binary digits, or a growing amount would be new for ever. */
const IGNORED_DIGITS: u32 = 19;

let table: usize = 0;
let traits = noList();
let changed = noList();

export function prepareNovelty(): void {
  table = allocateZeroed(1 << TABLE_BITS);
  traits = List.create(factCount + variableCount);
  changed = List.create(factCount + variableCount);
}

/** Lists what `state` shows, and what of that `before` did not. */
export function lookAt(state: usize, before: usize): void {
  traits.size = changed.size = 0;
  for (let word = 0; word < factWords; word++) {
    for (let bits = factWord(state, word); bits != 0; bits &= bits - 1) {
      note(<u32>(word << 6) + <u32>ctz(bits), ((factWord(before, word) >> ctz(bits)) & 1) == 0);
    }
  }
  for (let variable = 0; variable < variableCount; variable++) {
    const value = valueIn(state, variable);
    const trait = scramble((bitsOf(value) >> IGNORED_DIGITS) + 1) - variable;
    note(trait, value != valueIn(before, variable));
  }
}

/** Of the state last looked at: 1 for a new trait, 2 for a new pair, else `NOT_NOVEL`. */
export function noveltyAmong(order: i32, estimate: f64): i32 {
  const group = scramble(order + (uses(RECORDS) ? 0 : bitsOf(estimate)));
  const level = <f32>estimate + 1;
  let novelty = NOT_NOVEL;
  spend(12 * traits.size);
  for (let i = 0; i < traits.size; i++) if (isNew(group + traits[i], level)) novelty = 1;
  if (<f64>changed.size * <f64>traits.size > MOST_PAIRS) return novelty;
  spend(6 * changed.size * traits.size);
  for (let i = 0; i < changed.size; i++) {
    const own = group + changed[i];
    for (let j = 0; j < traits.size; j++) {
      if (isNew(own + traits[j], level)) novelty = min(novelty, 2);
    }
  }
  return novelty;
}

function note(trait: u32, isChanged: bool): void {
  const code = <i32>scramble(~trait);
  traits.push(code);
  if (isChanged) changed.push(code);
}

function isNew(code: u32, level: f32): bool {
  const address = table + <usize>(code >> (32 - TABLE_BITS));
  if (uses(RECORDS)) {
    const lowest = load<f32>(address & ~3);
    if (lowest != 0 && lowest <= level) return false;
    store<f32>(address & ~3, level);
    return true;
  }
  const known = <u32>load<u8>(address);
  const bit: u32 = 1 << (code & 7);
  store<u8>(address, known | bit);
  return (known & bit) == 0;
}

/** Hosts do not agree on the bits of an undefined number. */
function bitsOf(value: f64): u32 {
  return isNaN(value) ? u32.MAX_VALUE : reinterpret<u32>(<f32>value);
}
