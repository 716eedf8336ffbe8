/** A two-pole resonance with a gain of 1 at 0 Hz, which can be retuned while it rings. */
export class Resonator {
  private a = 1;
  private b = 0;
  private c = 0;
  private last = 0;
  private beforeLast = 0;

  tune(hertz: number, bandwidth: number, rate: number): this {
    const radius = Math.exp((-Math.PI * bandwidth) / rate);
    this.b = 2 * radius * Math.cos((2 * Math.PI * Math.min(hertz, 0.49 * rate)) / rate);
    this.c = -radius * radius;
    this.a = 1 - this.b - this.c;
    return this;
  }

  next(sample: number): number {
    const output = this.a * sample + this.b * this.last + this.c * this.beforeLast;
    this.beforeLast = this.last;
    this.last = output;
    return output;
  }
}

/** Filters in place with a biquad. `cycles` is the corner or centre in cycles a sample; only a peak uses `decibels`. */
export function filter(
  samples: Float32Array,
  kind: 'low' | 'high' | 'peak',
  cycles: number,
  q = 0.7,
  decibels = 0,
): void {
  const [cos, alpha] = [Math.cos(2 * Math.PI * cycles), Math.sin(2 * Math.PI * cycles) / (2 * q)];
  const gain = 10 ** (decibels / 40);
  const [a0, a1, a2] = [1 + alpha / gain, -2 * cos, 1 - alpha / gain];
  const [b0, b1, b2] = {
    low: [(1 - cos) / 2, 1 - cos, (1 - cos) / 2],
    high: [(1 + cos) / 2, -1 - cos, (1 + cos) / 2],
    peak: [1 + alpha * gain, a1, 1 - alpha * gain],
  }[kind];
  let [first, second] = [0, 0];
  for (let i = 0; i < samples.length; i++) {
    // The tiny offset keeps a fading tail out of the slow denormal numbers.
    const output = (b0 * samples[i] + first) / a0 + 1e-20;
    first = b1 * samples[i] - a1 * output + second;
    second = b2 * samples[i] - a2 * output;
    samples[i] = output;
  }
}

export function rmsOf(samples: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < samples.length; i++) sum += samples[i] * samples[i];
  return Math.sqrt(sum / Math.max(1, samples.length));
}

/** Adds `sound` to `samples`, scaled to have the amplitude `rms`. */
export function addAt(samples: Float32Array, sound: Float32Array, rms: number): void {
  const gain = rms / (rmsOf(sound) || 1);
  for (let i = 0; i < Math.min(samples.length, sound.length); i++) samples[i] += gain * sound[i];
}
