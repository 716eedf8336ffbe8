import { memoize } from '../../../formats/base/memoize.ts';
import { keyAt } from '../../document/find-keys.ts';
import { FRAMES_PER_SECOND, type Project } from '../../document/project.ts';
import type { CameraState } from '../../document/scene-state.ts';
import { countBelow, mix } from '../../math/numbers.ts';
import { framesOf } from '../../math/signals.ts';
import { between } from '../../math/vectors.ts';
import { cameraHandovers } from '../../playback/scene/camera-handovers.ts';
import { cameraTrack, cutsOf } from '../../playback/scene/shots.ts';
import { jumpFrames } from '../../tools/edit/stretch-track.ts';

export interface MotionBlur {
  /** In degrees: at 360 the shutter is open from one picture to the next. */
  readonly shutter: number;
  /** How many sub-frames make a picture. */
  readonly samples: number;
}

export const USUAL_BLUR: MotionBlur = { shutter: 180, samples: 8 };
export const MAX_BLUR_SAMPLES = 64;

/** The frames that the camera does not reach by moving. */
const jumpsOf = memoize((project: Project): number[] => {
  return [...cutsOf(project), ...jumpFrames(cameraTrack(project)), ...cameraHandovers(project)];
});

/**
 * The frames that are averaged into the picture of `frame`. The shutter opens on the frame, so whatever is switched on
 * there is whole. It never stays open past a shot's last frame, after which the dancers may be on their way to
 * somewhere else: there it opens earlier instead. The same goes for the frame before one on which `isLeap`.
 */
export function subFrames(
  project: Project,
  frame: number,
  fps: number,
  { shutter, samples }: MotionBlur,
  isLeap: (frame: number) => boolean,
): number[] {
  const full = ((shutter / 360) * FRAMES_PER_SECOND) / fps;
  const leaps = framesOf([Math.max(1, Math.floor(frame - full)), Math.ceil(frame + full)], (at) => at).filter(isLeap);
  const jumps = [...jumpsOf(project), ...leaps].sort((a, b) => a - b);
  const next = countBelow(jumps, (jump) => jump, Math.floor(frame) + 1);
  const [first, last] = [jumps[next - 1] ?? 0, (jumps[next] ?? Infinity) - 1];
  const open = Math.min(last - first, full);
  const start = Math.min(frame, last - open);
  return open === 0 ? [start] : Array.from({ length: samples }, (_, at) => start + (open * (at + 0.5)) / samples);
}

/**
 * The camera on a sub-frame. Playback holds the view between keys that are one frame apart, so a camera with a key on
 * every frame would give no blur, or two sharp images. Here it moves evenly between them.
 */
export function movingCamera(project: Project, frame: number, cameraAt: (frame: number) => CameraState): CameraState {
  const [track, whole] = [cameraTrack(project), Math.floor(frame)];
  if (frame === whole || !keyAt(track, whole) || !keyAt(track, whole + 1)) return cameraAt(frame);
  const [from, to] = [cameraAt(whole), cameraAt(whole + 1)];
  const fraction = frame - whole;
  return {
    ...from,
    target: between(from.target, to.target, fraction),
    rotation: between(from.rotation, to.rotation, fraction),
    distance: mix(from.distance, to.distance, fraction),
    fov: mix(from.fov, to.fov, fraction),
  };
}
