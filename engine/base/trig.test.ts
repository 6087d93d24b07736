import fc from 'fast-check';
import { expect, test } from 'vitest';
import { atan2, cos, sin } from './trig.ts';

const number = (most) => fc.double({ min: -most, max: most, noNaN: true });

test('sine and cosine agree with the host', () => {
  const near = (x) => {
    expect(Math.abs(sin(x) - Math.sin(x))).toBeLessThan(1e-15);
    expect(Math.abs(cos(x) - Math.cos(x))).toBeLessThan(1e-15);
  };
  fc.assert(
    fc.property(
      fc.oneof(
        number(7),
        number(1e6),
        fc.integer({ min: -7000, max: 7000 }).map((it) => it / 1000),
      ),
      near,
    ),
    { seed: 1, numRuns: 5000 },
  );
});

test('the arctangent agrees with the host in every quadrant', () => {
  const whole = fc.integer({ min: -1000, max: 1000 });
  fc.assert(
    fc.property(whole, whole, (y, x) => {
      expect(Math.abs(atan2(y, x) - Math.atan2(y, x))).toBeLessThan(1e-15);
    }),
    { seed: 1, numRuns: 5000 },
  );
});
