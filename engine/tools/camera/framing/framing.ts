import type { Vec3 } from '../../../../formats/base/vectors.ts';
import type { CameraState } from '../../../document/scene-state.ts';
import type { Detail, Place, ShotSize, SubjectPart } from '../../../document/shot-facts.ts';
import { clamp } from '../../../math/numbers.ts';
import { add, alongAxes, between, dot } from '../../../math/vectors.ts';
import { cameraFrame } from '../../../playback/sampling/camera-frame.ts';
import { halfTangent } from '../../../playback/sampling/scene-keys.ts';
import { type BodyPart, type BodyProxy, PARTS } from './body-proxy.ts';
import { withEyeAbove } from './lens.ts';
import { type Performance, partAt } from './performance.ts';
import { boxAround, detailHeight, isDetail, spotsOf } from './spots.ts';

export interface Framing {
  readonly part: SubjectPart;
  readonly place: Place;
}

/** The lowest that the eye may go, in body heights. */
export const EYE_CLEARANCE = 0.05;

const HEAD: readonly BodyPart[] = ['head', 'neck'];
const BUST: readonly BodyPart[] = [...HEAD, 'chest', 'leftShoulder', 'rightShoulder'];

/** The parts that each size must show, and how far they may reach towards each edge, where 1 is the edge. */
const HOLDS: Readonly<Record<ShotSize, readonly [readonly BodyPart[], top: number, bottom: number, side: number]>> = {
  face: [HEAD, 0.88, 0.98, 1.05],
  bust: [BUST, 0.86, 0.95, 0.84],
  waist: [[...BUST, 'hips'], 0.86, 0.98, 0.8],
  knee: [[...BUST, 'hips', 'leftKnee', 'rightKnee'], 0.86, 0.98, 0.8],
  full: [PARTS, 0.86, 0.88, 0.9],
  wide: [PARTS, 0.52, 0.62, 0.62],
};

export function radiusOf({ height, headRadius }: BodyProxy, part: BodyPart): number {
  if (part === 'head') return headRadius;
  if (part === 'neck') return 0.35 * headRadius;
  return (/Hand|Foot|hips/.test(part) ? 0.075 : 0.04) * height;
}

/** The closest camera, with the angles and field of view of `view`, that shows the parts that the size needs. */
function enclose(
  dancers: readonly Performance[],
  frame: number,
  size: ShotSize,
  aspect: number,
  view: CameraState,
): CameraState {
  const [parts, top, bottom, side] = HOLDS[size];
  const { right, up, forward } = cameraFrame(view);
  const tangent = halfTangent(view.fov);
  const balls = dancers.flatMap((dancer) =>
    parts.map((part) => ({ at: partAt(dancer, part, frame), radius: radiusOf(dancer.proxy, part) })),
  );
  /** The offset at which a side plane of the frustum, with the given slope, touches the parts' spheres. */
  const touch = (axis: Vec3, sign: number, slope: number): number =>
    Math.max(
      ...balls.map(({ at, radius }) => sign * dot(at, axis) + radius * Math.hypot(1, slope) - slope * dot(at, forward)),
    );
  const across = side * tangent * aspect;
  const [above, below] = [touch(up, 1, top * tangent), touch(up, -1, bottom * tangent)];
  const [toRight, toLeft] = [touch(right, 1, across), touch(right, -1, across)];
  const depth = Math.min(-(above + below) / ((top + bottom) * tangent), -(toRight + toLeft) / (2 * across));
  // If the width sets the distance, a close shot keeps its headroom and a full body is centred.
  const [fromTop, fromBottom] = [above + top * tangent * depth, -below - bottom * tangent * depth];
  const height = fromTop + (fromBottom - fromTop) * (parts === PARTS ? 0.5 : 0.15);
  const eye = alongAxes([right, up, forward], [(toRight - toLeft) / 2, height, depth]);
  const middle = balls.reduce<Vec3>((sum, { at }, index) => between(sum, at, 1 / (index + 1)), [0, 0, 0]);
  const reach = dot(middle, forward) - depth;
  return { ...view, target: add(eye, forward, reach), distance: -reach };
}

/** The camera, with the angles and field of view of `view`, for an insert. */
function closeOn(
  dancers: readonly Performance[],
  frame: number,
  detail: Detail,
  aspect: number,
  view: CameraState,
): CameraState {
  const axes = cameraFrame(view);
  const { middle, reach } = boxAround(spotsOf(dancers, detail, frame), axes);
  const usual = detailHeight(dancers[0].proxy, detail) * Math.max(1, (detail === 'eyes' ? 1.6 : 0.8) / aspect);
  const half = Math.max(usual / 2, 1.2 * reach[1], (1.2 * reach[0]) / aspect);
  return { ...view, target: add(middle, axes.up, -riseOf(detail) * half), distance: -half / halfTangent(view.fov) };
}

/** How far above the middle of the picture an insert's subject lies. Feet lie low, under their legs. */
export function riseOf(detail: Detail): number {
  return detail === 'feet' ? -0.35 : 0;
}

/** The widest lens for a close shot. Any wider would put the eye against the face, or inside the body. */
export const WIDEST: Partial<Record<SubjectPart, number>> = {
  face: 30,
  eyes: 12,
  leftHand: 20,
  rightHand: 20,
  bone: 24,
};

/** The subject's position across the picture, from -1 to 1. Several dancers, or a narrow picture, leave less room. */
export function acrossFor(place: Place, dancers: number, aspect: number): number {
  const third = (dancers > 1 ? 0.18 : 0.36) * clamp(aspect - 0.2, 0.4, 1);
  return place === 'centre' ? 0 : place === 'left' ? -third : third;
}

/** Frames the dancers as they stand on the frame, at the angles of `angled` and as near to its field of view as suits. */
export function framedView(
  dancers: readonly Performance[],
  frame: number,
  { part, place }: Framing,
  aspect: number,
  angled: CameraState,
): CameraState {
  const floor = EYE_CLEARANCE * dancers[0].proxy.height;
  const across = acrossFor(place, dancers.length, aspect);
  // The subject is fitted into the narrower picture that lies about its place.
  const room = aspect * (1 - Math.abs(across));
  const fov = Math.round(clamp(angled.fov, 10, WIDEST[part] ?? 60));
  let view: CameraState = { ...angled, fov, orthographic: false };
  // Lifting the eye off the floor changes the angle, and so the framing.
  for (let round = 0; round < 4; round++) {
    const framed = isDetail(part)
      ? closeOn(dancers, frame, part, room, view)
      : enclose(dancers, frame, part, room, view);
    view = withEyeAbove(framed, floor);
  }
  const shift = across * aspect * view.distance * halfTangent(fov);
  return { ...view, target: add(view.target, cameraFrame(view).right, shift) };
}
