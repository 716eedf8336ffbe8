import type { Vec3 } from '../../../../formats/base/vectors.ts';
import { DETAILS, type Detail, type SubjectPart } from '../../../document/shot-facts.ts';
import { alongAxes, dot, vec3Of } from '../../../math/vectors.ts';
import type { CameraFrame } from '../../../playback/sampling/camera-frame.ts';
import type { BodyProxy } from './body-proxy.ts';
import { isShown, type Performance, partAt } from './performance.ts';

/** A sphere that a shot keeps in its picture. */
export interface Spot {
  readonly at: Vec3;
  readonly radius: number;
}

/** In body heights. An insert of the feet stays with the standing foot when the other is kicked higher than this. */
const KICK = 0.12;

export function isDetail(part: SubjectPart | undefined): part is Detail {
  return DETAILS.some((detail) => detail === part);
}

/** What the eye goes to in a shot of this part: an insert's detail, or else the face. */
export function focusOf(part: SubjectPart | undefined): Detail | 'face' {
  return isDetail(part) ? part : 'face';
}

/** The picture's height for an insert, measured at the subject. */
export function detailHeight({ height, headRadius }: BodyProxy, detail: Detail): number {
  if (detail === 'eyes') return 1.1 * headRadius;
  return { leftHand: 0.155, rightHand: 0.155, hands: 0.2, feet: 0.34, bone: 0.3 }[detail] * height;
}

function feetOf(dancer: Performance, frame: number): Spot[] {
  const { height } = dancer.proxy;
  const points = (['leftFoot', 'rightFoot', 'leftToe', 'rightToe'] as const).map((part) => partAt(dancer, part, frame));
  const highest = Math.min(points[0][1], points[1][1]) + KICK * height;
  return points.map(([x, y, z]) => ({ at: [x, Math.min(y, highest), z], radius: 0.035 * height }));
}

function spotsOfOne(dancer: Performance, part: SubjectPart, frame: number): Spot[] {
  const { height, headRadius } = dancer.proxy;
  const around = (point: Parameters<typeof partAt>[1], radius: number): Spot => ({
    at: partAt(dancer, point, frame),
    radius,
  });
  const palm = (side: 'left' | 'right'): Spot => around(`${side}Palm`, 0.045 * height);
  if (part === 'eyes') return [around('eyes', 0.3 * headRadius)];
  if (part === 'leftHand' || part === 'rightHand') return [palm(part === 'leftHand' ? 'left' : 'right')];
  if (part === 'hands') return [palm('left'), palm('right')];
  if (part === 'feet') return feetOf(dancer, frame);
  if (part === 'bone') return [around('bone', 0.05 * height)];
  return [around('head', headRadius), ...(part === 'full' || part === 'wide' ? feetOf(dancer, frame) : [])];
}

/** What a shot of this part must not lose on a frame. Hidden dancers are left out, unless all are hidden. */
export function spotsOf(dancers: readonly Performance[], part: SubjectPart, frame: number): Spot[] {
  const shown = dancers.filter((dancer) => isShown(dancer, frame));
  return (shown.length > 0 ? shown : dancers).flatMap((dancer) => spotsOfOne(dancer, part, frame));
}

/** The box around some spots, aligned with a camera. `reach` is half its size along right, up and forward. */
export function boxAround(spots: readonly Spot[], { right, up, forward }: CameraFrame): { middle: Vec3; reach: Vec3 } {
  const axes = [right, up, forward] as const;
  const edge = (axis: number, sign: number): number =>
    Math.max(...spots.map(({ at, radius }) => sign * dot(at, axes[axis]) + radius));
  const [high, low] = [1, -1].map((sign) => vec3Of((axis) => edge(axis, sign)));
  return {
    middle: alongAxes(
      axes,
      vec3Of((axis) => (high[axis] - low[axis]) / 2),
    ),
    reach: vec3Of((axis) => (high[axis] + low[axis]) / 2),
  };
}

/** The middle of a part of the dancers on a frame, as a camera sees it. */
export function middleOf(dancers: readonly Performance[], part: SubjectPart, frame: number, axes: CameraFrame): Vec3 {
  return boxAround(spotsOf(dancers, part, frame), axes).middle;
}
