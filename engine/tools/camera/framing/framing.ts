import type { Vec3 } from '../../../../formats/base/vectors.ts';
import type { ShotSize } from '../../../document/project.ts';
import type { FrameRange } from '../../../document/ranges.ts';
import type { CameraState } from '../../../document/scene-state.ts';
import { clamp, DEGREE, nearAngle } from '../../../math/numbers.ts';
import { framesOf } from '../../../math/signals.ts';
import { add, alongAxes, between, dot } from '../../../math/vectors.ts';
import { cameraFrame } from '../../../playback/sampling/camera-frame.ts';
import { halfTangent } from '../../../playback/sampling/scene-keys.ts';
import { type BodyPart, type BodyProxy, PARTS } from './body-proxy.ts';
import { withEyeAbove, yawToward } from './lens.ts';
import { type Performance, partAt } from './performance.ts';

/** Degrees from the direction that the dancers face, positive towards their own left. */
const SIDE_ANGLES = { front: 0, frontLeft: 35, frontRight: -35, left: 90, right: -90, back: 180 } as const;
/** Degrees that the camera looks down. */
const HEIGHT_ANGLES = { low: -15, level: 0, high: 25, overhead: 60 } as const;

/** `audience` is the front of the stage, and `current` keeps the camera's present direction. */
export const SIDES = ['front', 'frontLeft', 'frontRight', 'left', 'right', 'back', 'audience', 'current'] as const;
export const HEIGHTS = ['level', 'low', 'high', 'overhead', 'current'] as const;

export interface Framing {
  readonly size: ShotSize;
  readonly side: (typeof SIDES)[number];
  readonly height: (typeof HEIGHTS)[number];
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

/** Camera angles for a side and a height. The facing comes from the head for a face shot, else from the chest. */
export function anglesFor(
  dancers: readonly Performance[],
  range: FrameRange,
  framing: Framing,
  now: CameraState,
): Vec3 {
  const { size, side, height } = framing;
  const facing = dancers
    .flatMap((dancer) => framesOf(range, (frame) => partAt(dancer, size === 'face' ? 'gaze' : 'front', frame)))
    .reduce((sum, way) => add(sum, way), [0, 0, -1e-3]);
  const [pitch, yaw, roll] = now.rotation;
  const round = side === 'current' ? yaw : side === 'audience' ? 0 : yawToward(facing) + SIDE_ANGLES[side] * DEGREE;
  const down = height === 'current' ? pitch : -HEIGHT_ANGLES[height] * DEGREE;
  const keepsRoll = side === 'current' && height === 'current';
  return [nearAngle(down, pitch), nearAngle(round, yaw), keepsRoll ? roll : nearAngle(0, roll)];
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

/** Keeps the camera's field of view, unless that would put the eye against the dancer's face or off the stage. */
function lensFor(now: CameraState, size: ShotSize): number {
  return Math.round(clamp(now.fov, 10, size === 'face' ? 30 : 60));
}

/** Frames the dancers as they stand on the frame. */
export function framedView(
  dancers: readonly Performance[],
  frame: number,
  framing: Framing,
  aspect: number,
  now: CameraState,
): CameraState {
  const rotation = anglesFor(dancers, [frame, frame], framing, now);
  const floor = EYE_CLEARANCE * dancers[0].proxy.height;
  let view: CameraState = { ...now, rotation, fov: lensFor(now, framing.size), orthographic: false };
  // Lifting the eye off the floor changes the angle, and so the framing.
  for (let round = 0; round < 4; round++)
    view = withEyeAbove(enclose(dancers, frame, framing.size, aspect, view), floor);
  return view;
}
