import { FRAME } from '../playback/sampling/camera-frame.ts';
import { projectInto } from './projection.ts';
import type { StageScene } from './scene.ts';

const { eye, right, up, forward } = FRAME;
const [lens, frame] = [new Float64Array(16), new Float64Array(FRAME.length)];

export function hasSelfShadow({ selfShadow, shadow, light: { direction } }: StageScene): boolean {
  const shines = direction[0] !== 0 || direction[1] !== 0 || direction[2] !== 0;
  return selfShadow && shadow.mode > 0 && shadow.distance > 0 && shines;
}

/** Writes at `to` in `frame` the cross product of the vectors at `a` in `from` and at `b` in `frame`. */
function cross(to: number, from: Float64Array, a: number, b: number): void {
  for (let i = 0; i < 3; i++) {
    const j = (i + 1) % 3;
    const k = (i + 2) % 3;
    frame[to + i] = from[a + j] * frame[b + k] - from[a + k] * frame[b + j];
  }
}

/** Returns false, and changes nothing, if the vector is too short to have a direction. */
function normalize(at: number, least: number): boolean {
  const length = Math.sqrt(frame[at] ** 2 + frame[at + 1] ** 2 + frame[at + 2] ** 2);
  if (!(length > least)) return false;
  for (let i = at; i < at + 3; i++) frame[i] /= length;
  return true;
}

/** MMD's shadow map reaches forward from the camera's eye, with more detail nearby, and more still in mode 2. */
export function shadowProjectionInto(out: Float32Array, at: number, scene: StageScene, camera: Float64Array): void {
  const { light, shadow } = scene;
  for (let i = 0; i < 3; i++) {
    frame[eye + i] = camera[eye + i] - 50 * light.direction[i];
    frame[forward + i] = light.direction[i];
  }
  normalize(forward, 0);
  cross(right, camera, forward, forward);
  if (!normalize(right, 1e-4)) for (let i = right; i < right + 3; i++) frame[i] = camera[i];
  cross(up, frame, forward, right);

  // As the camera comes to look along the light, the map flattens and centres itself on the eye.
  let alignment = 0;
  for (let i = forward; i < forward + 3; i++) alignment += camera[i] * frame[i];
  alignment = Math.abs(alignment);
  const isFlat = alignment > 0.9;
  const t = Math.max(0, 10 * (alignment - 0.8));
  const zoom = isFlat ? 1 : shadow.mode === 1 ? 2 - t : 3 - 2 * t;
  const warp = isFlat ? 1 - alignment : shadow.mode === 1 ? 0.5 - 0.4 * t : 1 - 0.9 * t;
  const scale = zoom * shadow.distance;
  lens[0] = lens[5] = scale;
  lens[7] = isFlat ? alignment - 1 : -1 + 0.9 * t;
  lens[9] = 0.5 * warp * scale;
  lens[10] = 0.15 * shadow.distance;
  lens[13] = warp * scale;
  lens[15] = 1;
  projectInto(out, at, lens, frame);
}
