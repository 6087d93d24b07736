/** Trigonometry from plain arithmetic. The host's own differs in its last bits from engine to engine. */

export const DEGREE = Math.PI / 180;

const HALF_PI = Math.PI / 2;
/** π/2 in two parts. The first has 33 bits, so that its multiples are exact. */
const HALF_PI_HEAD = Math.floor(HALF_PI * 0x100000000) / 0x100000000;
const HALF_PI_TAIL = HALF_PI - HALF_PI_HEAD + 6.123233995736766e-17;
const ROOT_3 = Math.sqrt(3);

/** Within 1e-15 of the true value, for angles up to a million radians. */
export function sin(angle: number): number {
  return wave(angle, 0);
}

export function cos(angle: number): number {
  return wave(angle, 1);
}

export function atan2(y: number, x: number): number {
  if (y === 0 && x >= 0) return 0;
  const [rise, run] = [Math.abs(y), Math.abs(x)];
  const acute = rise <= run ? arcOf(rise / run) : HALF_PI - arcOf(run / rise);
  const angle = x < 0 ? Math.PI - acute : acute;
  return y < 0 ? -angle : angle;
}

/** The same direction, from -180 up to, but not including, 180. */
export function signedDegrees(degrees: number): number {
  return degrees - 360 * Math.floor((degrees + 180) / 360);
}

/** The length of a vector. */
export function hypot(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** The sine of `angle` plus so many quarter turns: Taylor series about the nearest axis. */
function wave(angle: number, quarters: number): number {
  // Most bodies never turn.
  if (angle === 0) return quarters;
  const nearest = Math.round(angle / HALF_PI);
  const x = angle - nearest * HALF_PI_HEAD - nearest * HALF_PI_TAIL;
  const quadrant = (nearest + quarters) & 3;
  const s = x * x;
  const value =
    quadrant & 1
      ? 1 -
        s *
          (1 / 2 -
            s *
              (1 / 24 -
                s *
                  (1 / 720 -
                    s *
                      (1 / 40320 -
                        s *
                          (1 / 3628800 -
                            s * (1 / 479001600 - s * (1 / 87178291200 - s / 20922789888000)))))))
      : x -
        x *
          s *
          (1 / 6 -
            s *
              (1 / 120 -
                s *
                  (1 / 5040 -
                    s *
                      (1 / 362880 -
                        s * (1 / 39916800 - s * (1 / 6227020800 - s / 1307674368000))))));
  return quadrant & 2 ? -value : value;
}

/** The arctangent of a slope from 0 to 1. A steep one is turned back by 30 degrees, so that the series is short. */
function arcOf(slope: number): number {
  const isSteep = slope > 2 - ROOT_3;
  const x = isSteep ? (slope * ROOT_3 - 1) / (slope + ROOT_3) : slope;
  let sum = 0;
  for (let odd = 27; odd > 0; odd -= 2) sum = 1 / odd - x * x * sum;
  return x * sum + (isSteep ? Math.PI / 6 : 0);
}
