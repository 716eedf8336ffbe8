import { putKeys } from '../../../document/change-keys.ts';
import { keysIn } from '../../../document/find-keys.ts';
import type { CameraState } from '../../../document/scene-state.ts';
import type { Track } from '../../../document/track.ts';
import { cutCurve } from '../../../math/cut-curve.ts';
import { add, distanceBetween } from '../../../math/vectors.ts';
import { cameraFrame } from '../../../playback/sampling/camera-frame.ts';
import { CAMERA_CURVE_OF_VALUE, sampleKey } from '../../../playback/sampling/sample-track.ts';
import { cameraOfKey, keyOfCamera } from '../../../playback/sampling/scene-keys.ts';
import { splitAt } from '../../../playback/sampling/split-track.ts';
import { heightAtTarget, keysForViews } from '../framing/rekey.ts';
import { type Envelope, segmentAt } from './envelope.ts';

/** How far the keys may stray from the exact move before more are added, as a fraction of the picture's height. */
const TOLERANCE = 0.02;

/** The track's keys, and one at each stop, with the wanted views. With `eases`, the move's curves replace all others. */
function onOwnKeys(track: Track, envelope: Envelope, wanted: readonly CameraState[], eases: boolean): Track {
  const split = envelope.reduce((next, { step }) => splitAt(next, step), track);
  const [old, keys] = [keysIn(split), keysIn(split)];
  keys.frames.forEach((step, key) => {
    keys.values.set(keyOfCamera(step, wanted[step]).values, key * 8);
    const [from, to] = segmentAt(envelope, step);
    if (key === 0 || from.share === to.share) return;
    const [start, end] = [keys.frames[key - 1], step].map((at) => (at - from.step) / (to.step - from.step));
    const piece = cutCurve(to.curve, start, end);
    const moving = CAMERA_CURVE_OF_VALUE.filter((_, at) => old.values[key * 8 + at] !== old.values[key * 8 + at - 8]);
    for (let channel = 0; channel < 6; channel++)
      if (eases || !moving.some((each) => each === channel)) keys.curves.set(piece, key * 24 + channel * 4);
  });
  return putKeys(split, keys);
}

function keepsTo(track: Track, wanted: readonly CameraState[], tolerance: number): boolean {
  return wanted.every((view, step) => {
    const height = heightAtTarget(view);
    const [is, should] = [cameraOfKey(sampleKey(track, step)), view].map((camera) => {
      const { eye, up } = cameraFrame(camera);
      return [eye, add(camera.target, up, height / 2)];
    });
    return is.every((point, at) => distanceBetween(point, should[at]) <= tolerance * height);
  });
}

/**
 * Keys a move whose view on each frame is `wanted`. The shot's own keys are reused where they can make the move, since
 * the user knows them. `slack` is a factor on how far they may stray.
 */
export function keyMove(track: Track, envelope: Envelope, wanted: readonly CameraState[], slack: number): Track {
  if (slack === Infinity) return onOwnKeys(track, envelope, wanted, true);
  for (const eases of [false, true]) {
    const keys = onOwnKeys(track, envelope, wanted, eases);
    if (keepsTo(keys, wanted, slack * TOLERANCE)) return keys;
  }
  return keysForViews(wanted, TOLERANCE);
}
