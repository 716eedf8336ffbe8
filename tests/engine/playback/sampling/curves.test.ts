import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bezier, ease } from '../../../../engine/math/curve.ts';
import { cutCurve } from '../../../../engine/math/cut-curve.ts';

const byte = fc.oneof(fc.integer({ min: 0, max: 127 }), fc.constantFrom(0, 127));

test.each([
  [[64, 0, 64, 127], 0.1041, 0.4941],
  [[127, 0, 127, 0], 0.0008, 0.0088],
  [[0, 127, 0, 127], 0.9493, 0.9912],
  [[0, 0, 0, 0], 0.25, 0.5],
  [[255, 0, 200, 0], 0.0008, 0.0088],
])('the curve %j', (curve, quarter, half) => {
  expect(ease(curve, 0, 0.25)).toBeCloseTo(quarter, 4);
  expect(ease(curve, 0, 0.5)).toBeCloseTo(half, 4);
});

test('any curve agrees with plain bisection, flat spots included', () => {
  const time = fc.integer({ min: 0, max: 1000 }).map((step) => step / 1000);
  fc.assert(
    fc.property(fc.tuple(byte, byte, byte, byte), time, (curve, t) => {
      const [x1, y1, x2, y2] = curve.map((value) => value / 127);
      let [low, high] = [0, 1];
      for (let step = 0; step < 60; step++) {
        if (bezier(x1, x2, (low + high) / 2) < t) low = (low + high) / 2;
        else high = (low + high) / 2;
      }
      expect(Math.abs(ease(curve, 0, t) - bezier(y1, y2, low))).toBeLessThan(1e-4);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test.each([0.2, 0.5, 0.85])('both pieces of an eased curve cut at %f move as it did', (at) => {
  const curve = [64, 0, 64, 127];
  for (const [from, to] of [
    [0, at],
    [at, 1],
  ]) {
    const [piece, start, end] = [cutCurve(curve, from, to), ease(curve, 0, from), ease(curve, 0, to)];
    for (let t = 0; t <= 1; t += 0.05) {
      expect(Math.abs(start + (end - start) * ease(piece, 0, t) - ease(curve, 0, from + t * (to - from)))).toBeLessThan(
        0.005,
      );
    }
  }
});
