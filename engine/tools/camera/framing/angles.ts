import type { Vec3 } from '../../../../formats/base/vectors.ts';
import type { FrameRange } from '../../../document/ranges.ts';
import type { CameraState } from '../../../document/scene-state.ts';
import type { ShotAngles, SubjectPart } from '../../../document/shot-facts.ts';
import { DEGREE, mean, nearAngle } from '../../../math/numbers.ts';
import { framesOf } from '../../../math/signals.ts';
import { add } from '../../../math/vectors.ts';
import { distanceToBody } from './faults.ts';
import { yawToward } from './lens.ts';
import { type Performance, partAt } from './performance.ts';
import { spotsOf } from './spots.ts';

/** Degrees from the direction that the dancers face, positive towards their own left. */
const SIDE_ANGLES = { front: 0, frontLeft: 35, frontRight: -35, left: 90, right: -90, back: 180 } as const;
/** Degrees that the camera looks down. */
const HEIGHT_ANGLES = { low: -15, level: 0, high: 25, overhead: 60 } as const;

export interface Angles extends ShotAngles {
  readonly part: SubjectPart;
}

/** Degrees that the camera moves round a dancer who is off centre, so that she faces the empty side. */
const LOOK_ROOM = 28;
/** Degrees from the front that are tried for an insert of one hand or a bone, the preferred first. */
const INSERT_ANGLES = [0, 25, -25, 50, -50, 75, -75];

/** The Y angle of a camera in front of the dancers. It goes by the head for a close-up, and else by the chest. */
export function frontOf(dancers: readonly Performance[], range: FrameRange, part: SubjectPart): number {
  const facing = part === 'face' || part === 'eyes' ? 'gaze' : 'front';
  const ways = dancers.flatMap((dancer) => framesOf(range, (frame) => partAt(dancer, facing, frame)));
  return yawToward(ways.reduce((sum, way) => add(sum, way), [0, 0, -1e-3]));
}

/** From 0 to 1: how much the body hides the subject from a camera at this Y angle, or fills the picture behind it. */
export function clutterAt(dancers: readonly Performance[], range: FrameRange, part: SubjectPart, yaw: number): number {
  const toEye: Vec3 = [Math.sin(yaw), 0, -Math.cos(yaw)];
  const { height } = dancers[0].proxy;
  const atFrame = (frame: number): number => {
    const meets = (point: Vec3, sign: number): boolean =>
      [0.08, 0.14, 0.2, 0.28, 0.36].some((way) =>
        dancers.some((dancer) => distanceToBody(dancer, frame, add(point, toEye, sign * way * height)) < 0.02 * height),
      );
    return mean(spotsOf(dancers, part, frame).map(({ at }) => (meets(at, 1) ? 1 : meets(at, -1) ? 0.3 : 0)));
  };
  return mean(framesOf(range, atFrame, Math.ceil((range[1] - range[0] + 1) / 40)));
}

function suitedYaw(dancers: readonly Performance[], range: FrameRange, { part, place }: Angles, front: number): number {
  if (part === 'leftHand' || part === 'rightHand' || part === 'bone') {
    const costs = INSERT_ANGLES.map(
      (angle) => clutterAt(dancers, range, part, front + angle * DEGREE) + Math.abs(angle) / 500,
    );
    return front + INSERT_ANGLES[costs.indexOf(Math.min(...costs))] * DEGREE;
  }
  return front + (place === 'centre' ? 0 : place === 'left' ? -LOOK_ROOM : LOOK_ROOM) * DEGREE;
}

/** Camera angles for a side and a height, given how the dancers stand over the range. */
export function anglesFor(dancers: readonly Performance[], range: FrameRange, angles: Angles, now: CameraState): Vec3 {
  const { part, side, height } = angles;
  const [pitch, yaw, roll] = now.rotation;
  const front = frontOf(dancers, range, part);
  const round = (): number => {
    if (side === 'current' || side === 'audience') return side === 'current' ? yaw : 0;
    return side === 'auto' ? suitedYaw(dancers, range, angles, front) : front + SIDE_ANGLES[side] * DEGREE;
  };
  const down = height === 'current' ? pitch : -HEIGHT_ANGLES[height] * DEGREE;
  const keepsRoll = side === 'current' && height === 'current';
  return [nearAngle(down, pitch), nearAngle(round(), yaw), keepsRoll ? roll : nearAngle(0, roll)];
}
