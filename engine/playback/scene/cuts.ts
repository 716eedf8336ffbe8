import { memoize } from '../../../formats/base/memoize.ts';
import { keysIn } from '../../document/find-keys.ts';
import type { CameraState } from '../../document/scene-state.ts';
import type { Track } from '../../document/track.ts';
import { type CameraFrame, cameraFrame } from '../sampling/camera-frame.ts';
import { sampleKey } from '../sampling/sample-track.ts';
import { cameraOfKey } from '../sampling/scene-keys.ts';

/** A step below this, about two degrees of the view, is never a cut. */
const MIN_JUMP = 0.03;
/** A cut must be this many times larger than the motion on the neighbouring frames. */
const JUMP_RATIO = 3;
/** The eye's movement is measured relative to the distance to the target, taken to be at least this. */
const NEAREST_SUBJECT = 10;

/** How far the picture moves between two views, roughly in radians. */
function viewChange(a: CameraState, b: CameraState): number {
  if (a.orthographic !== b.orthographic) return Infinity;
  const [from, to] = [cameraFrame(a), cameraFrame(b)];
  const gap = (part: keyof CameraFrame): number =>
    Math.hypot(from[part][0] - to[part][0], from[part][1] - to[part][1], from[part][2] - to[part][2]);
  const reach = Math.max(NEAREST_SUBJECT, Math.min(Math.abs(a.distance), Math.abs(b.distance)));
  // Keys store a whole-degree field of view, so even the smoothest baked zoom steps by one degree.
  const zoom = Math.max(0, Math.abs(a.fov - b.fov) - 1) / Math.max(1, a.fov, b.fov);
  return gap('eye') / reach + Math.max(gap('forward'), gap('up')) + zoom;
}

/** Caches the results of the last few frames, which neighbouring keys ask for again. */
function remembering<T>(work: (frame: number) => T): (frame: number) => T {
  const slots: { frame: number; value: T }[] = [];
  return (frame) => {
    if (slots[frame & 7]?.frame !== frame) slots[frame & 7] = { frame, value: work(frame) };
    return slots[frame & 7].value;
  };
}

/**
 * The frames on which a new shot starts: keys one frame apart where the view jumps more than the motion on either side.
 * For editing only: playback holds between any keys one frame apart. The array is shared: never write into it.
 */
export const cutFrames = memoize((track: Track): Uint32Array => {
  const viewAt = remembering((frame) => cameraOfKey(sampleKey(track, frame)));
  const stepInto = remembering((frame) => (frame < 1 ? 0 : viewChange(viewAt(frame - 1), viewAt(frame))));
  return keysIn(track).frames.filter((frame, index, frames) => {
    if (frames[index - 1] !== frame - 1) return false;
    const step = stepInto(frame);
    if (step < MIN_JUMP) return false;
    const calm = (offset: number): boolean => step > JUMP_RATIO * stepInto(frame + offset);
    // A shot of one frame has a second jump right beside the first.
    return calm(-1) ? calm(1) || calm(2) : calm(1) && calm(-2);
  });
});
