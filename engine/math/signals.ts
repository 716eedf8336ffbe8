/** Calls `at` on every `step`th frame of a range, always including the last frame. */

export function framesOf<T>([first, last]: readonly [number, number], at: (frame: number) => T, step = 1): T[] {
  const count = Math.ceil((last - first) / step) + 1;
  return Array.from({ length: count }, (_, index) => at(Math.min(last, first + index * step)));
}

/** A symmetric Gaussian blur, so it adds no lag. Near either end, the kernel is truncated and renormalised. */
export function blurred(values: ArrayLike<number>, sigma: number): Float64Array {
  const reach = Math.min(values.length, Math.ceil(3 * sigma));
  const weights = Array.from({ length: reach + 1 }, (_, away) =>
    away === 0 ? 1 : Math.exp(-0.5 * (away / sigma) ** 2),
  );
  return Float64Array.from({ length: values.length }, (_, at) => {
    let [sum, total] = [0, 0];
    for (let i = Math.max(0, at - reach); i <= Math.min(values.length - 1, at + reach); i++) {
      sum += values[i] * weights[Math.abs(i - at)];
      total += weights[Math.abs(i - at)];
    }
    return sum / total;
  });
}

export interface Line {
  /** The line's value at x = 0. */
  readonly value: number;
  readonly slope: number;
  /** The mean squared residual. */
  readonly miss: number;
}

/** Fits a line by weighted least squares. */
export function fitLine(xs: readonly number[], ys: ArrayLike<number>, weights?: readonly number[]): Line {
  let [total, x, y, xx, xy, yy] = [0, 0, 0, 0, 0, 0];
  for (let i = 0; i < xs.length; i++) {
    const weight = weights?.[i] ?? 1;
    total += weight;
    x += weight * xs[i];
    y += weight * ys[i];
    xx += weight * xs[i] * xs[i];
    xy += weight * xs[i] * ys[i];
    yy += weight * ys[i] * ys[i];
  }
  const [spread, shared] = [xx - (x * x) / total, xy - (x * y) / total];
  const slope = spread > 1e-9 ? shared / spread : 0;
  return { value: (y - slope * x) / total, slope, miss: (yy - (y * y) / total - slope * shared) / total };
}
