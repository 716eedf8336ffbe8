import { mat4d, vec3d } from 'wgpu-matrix';
import type { Vec3 } from '../../formats/vectors.ts';
import type { CameraFrame } from '../animation/scene-state.ts';
import { fromRows, viewMatrix } from './projection.ts';
import type { StageScene } from './scene.ts';

export function hasSelfShadow({ selfShadow, shadow, light }: StageScene): boolean {
  return selfShadow && shadow.mode > 0 && shadow.distance > 0 && light.direction.some((part) => part !== 0);
}

/** MMD's map: it starts at the eye and reaches forward, with more detail nearby. Mode 2 favours the near more. */
export function shadowProjection({ light, shadow }: StageScene, camera: CameraFrame): Float64Array {
  const along = vec3d.normalize([...light.direction]);
  const crossing = vec3d.cross([...camera.forward], along);
  const across = vec3d.normalize(vec3d.length(crossing) > 1e-4 ? crossing : [...camera.right]);
  const view = viewMatrix({
    eye: tuple(vec3d.addScaled([...camera.eye], [...light.direction], -50)),
    right: tuple(across),
    up: tuple(vec3d.cross(along, across)),
    forward: tuple(along),
  });
  const { zoom, warp, shift } = fitting(shadow.mode, Math.abs(vec3d.dot([...camera.forward], along)));
  const scale = zoom * shadow.distance;
  const warping = fromRows(
    [scale, 0, 0, 0],
    [0, scale, 0, shift],
    [0, 0.5 * warp * scale, 0.15 * shadow.distance, 0],
    [0, warp * scale, 0, 1],
  );
  return mat4d.multiply(warping, view);
}

/** As the camera comes to look along the light, the map flattens and centres itself on the eye. */
function fitting(mode: number, alignment: number): { zoom: number; warp: number; shift: number } {
  if (alignment > 0.9) return { zoom: 1, warp: 1 - alignment, shift: alignment - 1 };
  const t = Math.max(0, 10 * (alignment - 0.8));
  const shift = -1 + 0.9 * t;
  return mode === 1 ? { zoom: 2 - t, warp: 0.5 - 0.4 * t, shift } : { zoom: 3 - 2 * t, warp: 1 - 0.9 * t, shift };
}

function tuple(vector: Float64Array): Vec3 {
  return [vector[0], vector[1], vector[2]];
}
