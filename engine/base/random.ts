export const MAX_SEED = 0xffffffff;

type Label = string | number;

/** A 32-bit seed that depends on `seed` and every label. Recordings rely on its exact bits. */
export function deriveSeed(seed: number, ...labels: Label[]): number {
  const text = labels.join('/');
  let hash = avalanche(seed ^ 0x9e3779b9);
  for (let i = 0; i < text.length; i++) hash = avalanche(hash + text.charCodeAt(i));
  return hash >>> 0;
}

/** MurmurHash3's finaliser. */
function avalanche(value: number): number {
  let hash = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}

/** One stream of the sfc32 generator. Integer arithmetic only, so every host gives the same bits. */
export class Random {
  private a: number;
  private b: number;
  private c: number;
  private counter = 1;

  /** Streams with one seed and different labels are independent. */
  constructor(seed: number, ...labels: Label[]) {
    this.a = seed | 0;
    this.b = deriveSeed(seed, ...labels) | 0;
    this.c = avalanche(this.b + 1);
    for (let i = 0; i < 12; i++) this.next();
  }

  /** Uniform in [0, 1). */
  next(): number {
    const sum = (this.a + this.b + this.counter) | 0;
    this.counter = (this.counter + 1) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + sum) | 0;
    return (sum >>> 0) / 0x100000000;
  }

  /** A whole number from `low` to `high`, both included. */
  between(low: number, high: number): number {
    return low + Math.floor(this.next() * (high - low + 1));
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  /** One of `choices`, which must not be empty. */
  pick<T>(choices: readonly T[]): T {
    return choices[this.between(0, choices.length - 1)] as T;
  }

  shuffled<T>(values: readonly T[]): T[] {
    const order = [...values];
    for (let i = order.length - 1; i > 0; i--) {
      const j = this.between(0, i);
      [order[i], order[j]] = [order[j] as T, order[i] as T];
    }
    return order;
  }
}
