// The settings of the running search, and its meters. engine/planner/search/lane.ts explains them.

let features = 0;
export let weight: f64 = Infinity;
export let trust: f64 = 0;
export let costWeight: f64 = 0;
export let stepFee: f64 = 1;
export let noise: f64 = 0;
/** Only paths that cost less are followed. */
export let bound: f64 = Infinity;
let randomState: u32 = 0;

/** Roughly nanoseconds, but the same on every machine. */
export let work: f64 = 0;
export let expansions: f64 = 0;
export let evaluations: f64 = 0;

export function setStrategy(
  newFeatures: i32,
  newWeight: f64,
  newTrust: f64,
  newCostWeight: f64,
  newStepFee: f64,
  newNoise: f64,
  seed: u32,
): void {
  features = newFeatures;
  weight = newWeight;
  trust = newTrust;
  costWeight = newCostWeight;
  stepFee = newStepFee;
  noise = newNoise;
  randomState = seed;
  work = expansions = evaluations = 0;
}

export function setBound(cost: f64): void {
  bound = cost;
}

export function uses(feature: i32): bool {
  return (features & feature) != 0;
}

export function spend(amount: i32): void {
  work += amount;
}

export function countExpansion(): void {
  expansions++;
}

export function countEvaluation(): void {
  evaluations++;
}

/** From 0 up to 1. */
export function random(): f64 {
  return <f64>scramble((randomState += 0x9e3779b9)) / 4294967296.0;
}

export function scramble(bits: u32): u32 {
  bits = (bits ^ (bits >> 16)) * 0x21f0aaad;
  bits = (bits ^ (bits >> 15)) * 0x735a2d97;
  return bits ^ (bits >> 15);
}
