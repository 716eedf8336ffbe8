import type { FrameRange } from '../../../document/ranges.ts';
import type { CameraState } from '../../../document/scene-state.ts';
import { blurred, framesOf } from '../../../math/signals.ts';
import { vec3At } from '../../../math/vectors.ts';
import { cameraFrame } from '../../../playback/sampling/camera-frame.ts';
import { standingAt } from './flight.ts';

/** Where the camera was when a picture was drawn. The frame is fractional, and any number may have been skipped. */
export interface FlightSample {
  readonly frame: number;
  readonly camera: CameraState;
}

const numbersOf = (camera: CameraState): number[] => [...cameraFrame(camera).eye, ...camera.rotation, camera.fov];

/** Blurs without moving either end or slowing down towards it, by mirroring the values through the ends. */
function smoothed(values: readonly number[], sigma: number): ArrayLike<number> {
  const last = values.length - 1;
  const margin = Math.min(last, Math.ceil(3 * sigma));
  if (margin === 0) return values;
  const extended = framesOf([-margin, last + margin], (at) =>
    at < 0 ? 2 * values[0] - values[-at] : at > last ? 2 * values[last] - values[2 * last - at] : values[at],
  );
  return blurred(extended, Math.min(sigma, margin / 3)).subarray(margin, margin + values.length);
}

/**
 * The view on each frame of the range, smoothed over `sigma` frames. It is the eye that is smoothed, and not the
 * target, so a camera that turns on the spot stays on it. The samples are in order of frame.
 */
export function flownViews(samples: readonly FlightSample[], range: FrameRange, sigma: number): CameraState[] {
  const numbers = samples.map(({ camera }) => numbersOf(camera));
  let at = 0;
  const rows = framesOf(range, (frame) => {
    while (samples[at + 1]?.frame <= frame) at++;
    const next = samples[at + 1];
    if (!next || frame <= samples[at].frame) return numbers[at];
    const fraction = (frame - samples[at].frame) / (next.frame - samples[at].frame);
    return numbers[at].map((value, index) => value + (numbers[at + 1][index] - value) * fraction);
  });
  const columns = rows[0].map((_, index) =>
    smoothed(
      rows.map((row) => row[index]),
      sigma,
    ),
  );
  return rows.map((_, frame) => {
    const row = columns.map((column) => column[frame]);
    return standingAt({ ...samples[0].camera, fov: row[6] }, vec3At(row, 0), vec3At(row, 3));
  });
}
