const TERMS = 14;
const LEAST = -746;

/** e to the power `x`, from plain arithmetic, and so the same on every host. Within 1e-12 of the true value, relatively. */
export function exp(x: number): number {
  if (x < LEAST) return 0;
  let [small, halvings] = [x, 0];
  for (; Math.abs(small) > 0.5 && halvings < 64; halvings++) small /= 2;
  let result = 1;
  for (let n = TERMS; n > 0; n--) result = 1 + (result * small) / n;
  while (halvings-- > 0) result *= result;
  return result;
}
