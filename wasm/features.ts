// What a search does, as a bit set. This file is both AssemblyScript and TypeScript.

/** Order states by the cost of a relaxed plan, and prefer that plan's operators. */
export const RELAXED_PLAN = 1;
/** Order states by the summed prices of the goal's parts. */
export const SUM = 2;
/** Order states by how far the goal's conditions are from holding, with no look at the operators. */
export const DISTANCE = 4;
/** Order states by an estimate that is never too high. It combines with no other. */
export const LOWER_BOUND = 8;
/** The relaxed plan also makes good what it uses up. */
export const RESOURCES = 16;
/** For each order, a second queue of the states that show something new. */
export const NOVELTY = 32;
/** A state is estimated when it is taken from the queue, not when it is put in. */
export const LAZY = 64;
/** An operator that the relaxed plan repeats is also applied that often at once. */
export const JUMPS = 128;
/** As much of the relaxed plan as applies is also applied at once. */
export const LOOKAHEAD = 256;
/** A state that has less than another of something good, and is the same otherwise, is dropped. */
export const DOMINANCE = 512;
/** What is new is judged against all states with an estimate as low, not only those with the same. */
export const RECORDS = 1024;

/** What a slice of work ends in. */
export const UNFINISHED = 0;
export const SOLVED = 1;
export const EXHAUSTED = 2;
