import type { CameraState } from '../../../engine/document/scene-state.ts';
import { viewProjection } from '../../../engine/gpu/projection.ts';
import { type CameraFrame, cameraFrame } from '../../../engine/playback/sampling/camera-frame.ts';
import type { Vec3 } from '../../../formats/base/vectors.ts';
import type { Size } from '../../ui/canvas.tsx';

/** CSS pixels from the picture's top left corner. */
export type Point = readonly [x: number, y: number];

export interface Screen extends CameraFrame {
  readonly orthographic: boolean;
  /** Returns undefined for a position behind the camera. */
  project(position: Vec3): Point | undefined;
}

export function screenOf(camera: CameraState, { width, height }: Size): Screen {
  const m = viewProjection(camera, width / height);
  return {
    ...cameraFrame(camera),
    orthographic: camera.orthographic,
    project([x, y, z]) {
      const w = m[3] * x + m[7] * y + m[11] * z + m[15];
      if (!(w > 0.1)) return undefined;
      const [across, up] = [m[0] * x + m[4] * y + m[8] * z + m[12], m[1] * x + m[5] * y + m[9] * z + m[13]];
      return [((1 + across / w) * width) / 2, ((1 - up / w) * height) / 2];
    },
  };
}

export const plus = (a: Point, b: Point, scale = 1): Point => [a[0] + b[0] * scale, a[1] + b[1] * scale];
export const minus = (a: Point, b: Point): Point => plus(a, b, -1);
export const lengthOf = ([x, y]: Point): number => Math.hypot(x, y);
export const areaOf = (a: Point, b: Point): number => a[0] * b[1] - a[1] * b[0];

/** The projection of `offset` onto `step`, in multiples of `step`. */
export function along(offset: Point, step: Point): number {
  return (offset[0] * step[0] + offset[1] * step[1]) / (step[0] ** 2 + step[1] ** 2 || 1);
}

/** The coordinates of `offset` in the basis `a`, `b`. */
export function inBasis(offset: Point, a: Point, b: Point): Point {
  return [areaOf(offset, b) / areaOf(a, b), areaOf(a, offset) / areaOf(a, b)];
}

export function gapToLine(point: Point, line: readonly Point[]): number {
  return line.slice(1).reduce((least, end, index) => {
    const [offset, step] = [minus(point, line[index]), minus(end, line[index])];
    return Math.min(least, lengthOf(plus(offset, step, -Math.max(0, Math.min(1, along(offset, step))))));
  }, Infinity);
}

/** The point at height `level` that a point of the picture shows. Undefined at or above the horizon. */
export function floorAt(camera: CameraState, { width, height }: Size, [x, y]: Point, level: number): Vec3 | undefined {
  const m = viewProjection(camera, width / height);
  const [across, up] = [(2 * x) / width - 1, 1 - (2 * y) / height];
  const column = (at: number): Point => [m[at] - across * m[at + 3], m[at + 1] - up * m[at + 3]];
  const [worldX, worldZ] = inBasis(
    [-column(4)[0] * level - column(12)[0], -column(4)[1] * level - column(12)[1]],
    column(0),
    column(8),
  );
  const depth = m[3] * worldX + m[7] * level + m[11] * worldZ + m[15];
  return depth > 0.1 && Math.hypot(worldX, worldZ) < 2000 ? [worldX, level, worldZ] : undefined;
}
