import { METRES_PER_UNIT } from '../../../../formats/capture/capture.ts';
import type { CameraState } from '../../../document/scene-state.ts';
import { clamp, DEGREE } from '../../../math/numbers.ts';
import { quatOfEuler } from '../../../math/rotations.ts';
import { scaled } from '../../../math/vectors.ts';
import { cameraFrame } from '../../../playback/sampling/camera-frame.ts';
import { say } from './messages.ts';
import type { Recorder } from './recorder.ts';
import { pointInGltf, rotationInGltf } from './space.ts';
import type { Writer } from './writer.ts';

/** In metres. */
const [NEAR, FAR] = [0.08, 8000];

const yfovOf = (degrees: number): number => clamp(degrees, 1, 179) * DEGREE;

function mostCommon(values: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}

/** `views` has one camera a frame, and `cuts` are indices into it. */
export function addCamera(
  { document, scene, warnings }: Writer,
  recorder: Recorder,
  views: readonly CameraState[],
  cuts: readonly number[],
  aspect: number,
): void {
  const camera = document.createCamera('Camera').setZNear(NEAR).setZFar(FAR);
  const isFlat = mostCommon(views.map(({ orthographic }) => Number(orthographic))) === 1;
  const sizes = views.map(({ fov, distance }) => (isFlat ? Math.abs(distance) : Math.round(fov)));
  const size = mostCommon(sizes);
  const varies = sizes.some((other) => other !== size);
  if (isFlat) {
    const half = (Math.max(size, 1e-3) * METRES_PER_UNIT) / 2;
    camera
      .setType('orthographic')
      .setXMag(half)
      .setYMag(half / aspect);
  } else camera.setYFov(yfovOf(size)).setAspectRatio(aspect);
  if (varies && !isFlat) warnings.push(say('glb.fov', { fov: size }));
  if ((varies && isFlat) || views.some(({ orthographic }) => orthographic !== isFlat))
    warnings.push(say('glb.orthographic'));

  const places = views.map((view) => ({
    eye: pointInGltf(cameraFrame(view).eye),
    rotation: rotationInGltf(quatOfEuler(scaled(view.rotation, -1))),
  }));
  const node = document
    .createNode('Camera')
    .setCamera(camera)
    .setTranslation(places[0].eye)
    .setRotation(places[0].rotation);
  scene.addChild(node);
  recorder.jumpAt(node, cuts);
  // Write both channels even for a static camera, so that a reader can tell it from an unused camera node.
  const recordTranslation = recorder.channel(node, 'translation', [Infinity, 0, 0]);
  const recordRotation = recorder.channel(node, 'rotation', [0, 0, 0, 0]);
  for (const place of places) {
    recordTranslation(place.eye);
    recordRotation(place.rotation);
  }
  if (!varies || isFlat) return;
  const recordZoom = recorder.channel(node, 'yfov', [Infinity]);
  for (const { fov } of views) recordZoom([yfovOf(fov)]);
}
