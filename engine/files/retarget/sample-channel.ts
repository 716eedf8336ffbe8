import type { Channel } from '../../../formats/capture/capture.ts';
import { countUpTo } from '../../document/columns.ts';
import { smoothstep } from '../../math/numbers.ts';
import { normalizeAt } from '../../math/quaternions.ts';

/** Times are 32-bit, so a key that was meant for a frame lies a little to either side of it. */
const timeGrain = (seconds: number): number => 1e-6 + seconds * 2 ** -23;

/** The slerp weights of two consecutive quaternions, along the shorter arc. */
function slerpWeights(values: Float32Array, at: number, t: number): [number, number] {
  let cosine = 0;
  for (let i = at; i < at + 4; i++) cosine += values[i] * values[i + 4];
  const sign = cosine < 0 ? -1 : 1;
  if (cosine * sign > 1 - 1e-6) return [1 - t, sign * t];
  const angle = Math.acos(cosine * sign);
  return [Math.sin((1 - t) * angle) / Math.sin(angle), (sign * Math.sin(t * angle)) / Math.sin(angle)];
}

/** Samples a channel as the glTF specification says. Before the first key and after the last, the value holds. */
export function sampleChannel(channel: Channel, seconds: number, out: Float64Array): Float64Array {
  const { path, interpolation, times, size, values } = channel;
  const key = Math.max(0, countUpTo(times, seconds + timeGrain(seconds)) - 1);
  const span = times[key + 1] - times[key];
  const isBetween = span > 0 && seconds > times[key] + timeGrain(seconds) && interpolation !== 'STEP';
  const t = isBetween ? (seconds - times[key]) / span : 0;
  const at = interpolation === 'CUBICSPLINE' ? (key * 3 + 1) * size : key * size;
  if (t === 0) {
    for (let i = 0; i < size; i++) out[i] = values[at + i];
  } else if (interpolation === 'CUBICSPLINE') {
    const arriving = smoothstep(t);
    const [outward, inward] = [span * t * (1 - t) * (1 - t), span * t * t * (t - 1)];
    for (let i = 0, from = at; i < size; i++, from++) {
      out[i] = (1 - arriving) * values[from] + outward * values[from + size];
      out[i] += inward * values[from + 2 * size] + arriving * values[from + 3 * size];
    }
  } else {
    const [before, after] = path === 'rotation' ? slerpWeights(values, at, t) : [1 - t, t];
    for (let i = 0; i < size; i++) out[i] = before * values[at + i] + after * values[at + size + i];
  }
  if (path === 'rotation') normalizeAt(out, 0);
  return out;
}
