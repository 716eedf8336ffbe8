import type { Sound } from '../../../../formats/sound/sound.ts';

/** Samples a second. Everything that tells vowels apart lies below half of this. */
export const VOICE_RATE = 12_000;

const LOBES = 5;
const PHASES = 64;
/** Below this, in hertz, is only rumble and the recorder's offset. */
const LOWEST_HERTZ = 20;

/** A windowed sinc for each of `PHASES` positions between two samples. `cutoff` is a share of the Nyquist frequency. */
function lowPass(cutoff: number, reach: number): Float32Array {
  return Float32Array.from({ length: PHASES * 2 * reach }, (_, index) => {
    const distance = (index % (2 * reach)) - reach + 1 - (Math.floor(index / (2 * reach)) + 0.5) / PHASES;
    const angle = Math.PI * distance * cutoff;
    return cutoff * (Math.sin(angle) / angle) * (0.5 + 0.5 * Math.cos((Math.PI * distance) / reach));
  });
}

/** The sound in mono at `VOICE_RATE`. */
export function downsample({ rate, channels }: Sound): Float32Array<ArrayBuffer> {
  const [left, right = left] = channels;
  let together = 0;
  for (let i = 0; i < left.length; i += 7) together += left[i] * right[i];
  // Channels in opposite phase would cancel.
  const sign = together < 0 ? -1 : 1;
  const stride = rate / VOICE_RATE;
  const cutoff = 0.95 * Math.min(1, 1 / stride);
  const reach = Math.ceil(LOBES / cutoff);
  const taps = lowPass(cutoff, reach);
  const samples = new Float32Array(Math.floor(left.length / stride));
  let offset = (left[0] + sign * right[0]) / 2;
  for (let i = 0; i < samples.length; i++) {
    const whole = Math.floor(i * stride);
    const first = whole - reach + 1;
    const shift = Math.floor((i * stride - whole) * PHASES) * 2 * reach - first;
    const end = Math.min(left.length, first + 2 * reach);
    let sum = 0;
    for (let at = Math.max(0, first); at < end; at++) sum += (left[at] + sign * right[at]) * taps[at + shift];
    samples[i] = sum / 2 - offset;
    offset += (samples[i] * 2 * Math.PI * LOWEST_HERTZ) / VOICE_RATE;
  }
  return samples;
}
