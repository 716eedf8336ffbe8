import { FRAMES_PER_SECOND } from '../../document/project.ts';
import { type Spectrogram, STEPS_PER_SECOND } from './spectrogram.ts';

/** The upper edges of bands that are narrow enough to tell sung vowels apart. */
const BAND_HERTZ = [160, 320, 500, 750, 1100, 1600, 2400, 3600, 5600, Infinity];

/** The root mean square of a column of steps over each frame of the song. */
export function byFrame(length: number, at: (step: number) => number): Float32Array {
  const stride = STEPS_PER_SECOND / FRAMES_PER_SECOND;
  return Float32Array.from({ length: length / stride }, (_, frame) => {
    let power = 0;
    for (let step = Math.max(0, Math.ceil((frame - 1) * stride)); step < Math.min(length, (frame + 1) * stride); step++)
      power += at(step) ** 2 * (1 - Math.abs(step / stride - frame));
    return Math.sqrt(Math.max(0, power) / stride);
  });
}

/** For each of ten bands, from the bass up, its amplitude on each frame of the song. */
export function frameBands({ steps, hertz, levels }: Spectrogram): Float32Array[] {
  return BAND_HERTZ.map((top, band) => {
    const [from, to] = [BAND_HERTZ[band - 1] ?? 0, top].map((edge) => hertz.filter((middle) => middle < edge).length);
    return byFrame(steps, (step) => {
      let power = 0;
      for (let at = step * hertz.length + from; at < step * hertz.length + to; at++) power += levels[at] ** 2;
      return Math.sqrt(power);
    });
  });
}
