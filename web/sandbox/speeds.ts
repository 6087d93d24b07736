export const SPEEDS = [0.5, 1, 2, 4, 16] as const;
