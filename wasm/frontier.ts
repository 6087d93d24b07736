// The queues, which take turns: for each estimate one of everything and one of what is novel, and the
// same again for what preferred operators lead to. An entry is an address, and earlier ones win ties.
import { estimateCount, estimates } from './estimates';
import { NOVELTY } from './features';
import { Heap } from './heap';
import { lookAt, NOT_NOVEL, noveltyAmong, prepareNovelty } from './novelty';
import { spend, uses, weight } from './strategy';
import { newTable, noTable } from './tables';

/** Turns that the preferred queues gain whenever an estimate reaches a new low. */
const BOOST = 1000;

/** The plain queues, then the preferred ones. */
let queues = noTable<usize>();
let groupSize = 0;
/** By group: whose turn it was last. */
let turns = noTable<i32>();
let preferredTurns = 0;
let lowest = noTable<f64>();
let novelties = noTable<i32>();
export let isPreferredTurn = false;

export function prepareFrontier(): void {
  groupSize = uses(NOVELTY) ? 2 * estimateCount : estimateCount;
  queues = newTable<usize>(2 * groupSize);
  for (let i = 0; i < 2 * groupSize; i++) queues[i] = changetype<usize>(Heap.create(1024));
  turns = newTable<i32>(2);
  preferredTurns = 0;
  lowest = newTable<f64>(estimateCount);
  for (let i = 0; i < estimateCount; i++) lowest[i] = Infinity;
  novelties = newTable<i32>(estimateCount);
  if (uses(NOVELTY)) prepareNovelty();
}

/** Takes note of a state that has just been estimated, before it is queued. */
export function appraise(state: usize, before: usize): void {
  if (uses(NOVELTY)) lookAt(state, before);
  for (let i = 0; i < estimateCount; i++) {
    if (uses(NOVELTY)) novelties[i] = noveltyAmong(i, estimates[i]);
    if (isFinite(weight) || estimates[i] >= lowest[i]) continue;
    lowest[i] = estimates[i];
    preferredTurns = BOOST;
  }
}

export function enqueue(entry: usize, cost: f64, isPreferred: bool): void {
  const first = isPreferred ? groupSize : 0;
  spend(40 * groupSize);
  for (let i = 0; i < estimateCount; i++) {
    const estimate = estimates[i];
    if (isFinite(weight))
      queueAt(first + i).push(cost + weight * estimate, <f32>estimate, <u32>entry);
    else queueAt(first + i).push(estimate, 0, <u32>entry);
    if (uses(NOVELTY) && novelties[i] != NOT_NOVEL) {
      queueAt(first + estimateCount + i).push(novelties[i], <f32>estimate, <u32>entry);
    }
  }
}

/** The first queue holds all that the others do, so it alone need run empty. */
export function isExhausted(): bool {
  return queueAt(0).size == 0;
}

/** The queue whose turn it is, which is not empty. */
export function nextQueue(): Heap {
  spend(80);
  isPreferredTurn = preferredTurns > 0 && queueAt(groupSize).size > 0;
  preferredTurns = isPreferredTurn ? preferredTurns - 1 : max(preferredTurns, 1);
  const group = i32(isPreferredTurn);
  do turns[group] = (turns[group] + 1) % groupSize;
  while (queueAt(group * groupSize + turns[group]).size == 0);
  return queueAt(group * groupSize + turns[group]);
}

function queueAt(index: i32): Heap {
  return changetype<Heap>(queues[index]);
}
