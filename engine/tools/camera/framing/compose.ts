import type { Vec3 } from '../../../../formats/base/vectors.ts';
import { type FrameRange, type FrameRanges, touches } from '../../../document/ranges.ts';
import type { CameraState } from '../../../document/scene-state.ts';
import type { Track } from '../../../document/track.ts';
import { type Curve, ease } from '../../../math/curve.ts';
import { clamp, mean, mix } from '../../../math/numbers.ts';
import { framesOf } from '../../../math/signals.ts';
import { add, alongAxes, between, dot, minus } from '../../../math/vectors.ts';
import { cameraFrame } from '../../../playback/sampling/camera-frame.ts';
import { sampleKey } from '../../../playback/sampling/sample-track.ts';
import { cameraOfKey, halfTangent, keyOfCamera } from '../../../playback/sampling/scene-keys.ts';
import { aimThrough, easingInto } from './aim.ts';
import type { BodyPart } from './body-proxy.ts';
import { EYE_CLEARANCE, radiusOf } from './framing.ts';
import { halfOf, type Lens, lensOf, see } from './lens.ts';
import { type Performance, partAt } from './performance.ts';
import { trackOfKeys } from './rekey.ts';

/** The framing at the start or the end of a shot. */
export interface Setup {
  /** The height of the picture at the dancer's distance, in model units. */
  readonly height: number;
  readonly rotation: Vec3;
  /** Whole degrees. */
  readonly fov: number;
  /** The dancer's horizontal position in the picture, from -1 (left) to 1 (right). */
  readonly across: number;
}

export interface Plan {
  readonly from: Setup;
  readonly to: Setup;
  readonly easing: Curve;
  /** Whether the feet must stay in the picture, as the head always does. */
  readonly feet: boolean;
  /** The space above the crown, as a fraction of the picture's height. */
  readonly headroom: number;
  /** The frames on which the hands must be in the picture too. */
  readonly hands?: FrameRanges;
}

/** Who is filmed, and when. */
export interface Filmed {
  readonly dancers: readonly Performance[];
  readonly range: FrameRange;
  readonly aspect: number;
}

export interface Composed {
  /** The shot's keys, starting at frame 0. */
  readonly track: Track;
  /** The camera on each frame of the shot. */
  readonly lenses: readonly Lens[];
  /** The factor by which the picture had to be made taller than planned. */
  readonly widened: number;
  /** How far the dancer strays from the planned position, as a fraction of half the picture. */
  readonly stray: number;
  readonly segments: number;
}

/** Key spacings, in frames, to try for a tracking camera when a straight move loses the dancer. */
const FOLLOW_SPACINGS = [90, 48, 26, 14];
const FEET: readonly BodyPart[] = ['leftFoot', 'rightFoot'];
const HANDS: readonly BodyPart[] = ['leftPalm', 'rightPalm'];
/** What the sides of the picture must not cut off any dancer of a group. */
const FLANKS: readonly BodyPart[] = ['leftShoulder', 'rightShoulder', 'hips', 'leftHand', 'rightHand'];

/** Each frame's angles, distance and field of view as playback would give them, with the eye kept off the floor. */
function viewsOf(
  { from, to, easing }: Plan,
  times: readonly number[],
  scale: number,
  floorBelow: number,
): CameraState[] {
  const [start, end] = [from, to].map(({ height, fov, rotation: [pitch, yaw, roll] }) => {
    const distance = (scale * height) / 2 / halfTangent(fov);
    const steepest = Math.asin(
      clamp(Math.max(floorBelow - 0.42 * scale * height, 0.42 * floorBelow) / distance, -1, 1),
    );
    return { distance, rotation: [Math.min(pitch, steepest), yaw, roll] as const };
  });
  return times.map((time) => {
    const t = ease(easing, 0, time);
    const [distance, fov] = [-mix(start.distance, end.distance, t), mix(from.fov, to.fov, t)];
    return {
      target: [0, 0, 0],
      rotation: between(start.rotation, end.rotation, t),
      distance,
      fov,
      orthographic: false,
    };
  });
}

/** The target that puts the dancers where the plan wants them on one frame. */
function wantedTarget({ dancers, aspect }: Filmed, plan: Plan, frame: number, view: CameraState, time: number): Vec3 {
  const across = mix(plan.from.across, plan.to.across, ease(plan.easing, 0, time));
  const { right, up, forward } = cameraFrame(view);
  const half = halfOf(view);
  let [left, rightmost, crown, sole, depth] = [Infinity, -Infinity, -Infinity, Infinity, 0];
  for (const dancer of dancers) {
    const head = partAt(dancer, 'head', frame);
    const lowest = Math.min(...FEET.map((foot) => dot(partAt(dancer, foot, frame), up)));
    // The more of the body is visible, the further the centre of the framing moves from the head to the hips.
    const middle = between(head, partAt(dancer, 'hips', frame), Math.min(0.6, half / dancer.proxy.height));
    [left, rightmost] = [Math.min(left, dot(middle, right)), Math.max(rightmost, dot(middle, right))];
    crown = Math.max(crown, dot(head, up) + dancer.proxy.headRadius);
    sole = Math.min(sole, lowest - radiusOf(dancer.proxy, 'leftFoot'));
    depth += dot(head, forward) / dancers.length;
  }
  const spare = Math.min(0.55 * (2 * half - (crown - sole)), 1.1 * half - 0.55 * dancers[0].proxy.height);
  const above = Math.max(2 * half * plan.headroom, spare);
  const sideways = (left + rightmost) / 2 - across * half * aspect;
  return alongAxes([right, up, forward], [sideways, crown + above - half, depth]);
}

/** The ranges of camera shift, right and up, that keep the heads, and the hands and feet if asked, in the picture. */
function roomOf(
  { dancers, range, aspect }: Filmed,
  lenses: readonly Lens[],
  { feet, hands = [] }: Plan,
): [number, number][] {
  const room: [number, number][] = [
    [-Infinity, Infinity],
    [-Infinity, Infinity],
  ];
  const keep = (axis: number, at: number, radius: number, low: number, high: number): void => {
    room[axis] = [Math.max(room[axis][0], at + radius - high), Math.min(room[axis][1], at - radius - low)];
  };
  lenses.forEach((lens, step) => {
    const parts: BodyPart[] = ['head', ...(feet ? FEET : []), ...(touches(hands, range[0] + step) ? HANDS : [])];
    for (const dancer of dancers) {
      for (const part of dancers.length > 1 ? FLANKS : []) {
        const point = partAt(dancer, part, range[0] + step);
        const edge = (part.endsWith('Hand') ? 1.06 : 0.94) * see(lens, point).half * aspect;
        keep(0, dot(minus(point, lens.eye), lens.right), radiusOf(dancer.proxy, part), -edge, edge);
      }
      for (const part of parts) {
        const point = partAt(dancer, part, range[0] + step);
        const [way, { half }, radius] = [minus(point, lens.eye), see(lens, point), radiusOf(dancer.proxy, part)];
        // A close-up may lose a little hair.
        const hair = part === 'head' ? radius * clamp(radius / half - 0.3, 0, 0.3) : 0;
        keep(0, dot(way, lens.right), radius, -0.92 * half * aspect, 0.92 * half * aspect);
        // A wide lens stretches a head at the edge of the picture.
        keep(
          1,
          dot(way, lens.up),
          radius * Math.hypot(1, lens.tangent),
          -(part === 'head' ? 0.85 : 1.03) * half,
          (feet ? 0.94 : 0.99) * half + hair,
        );
      }
    }
  });
  return room;
}

/** The view on each frame of a shot whose keys start at frame 0. */
export function lensesOf(track: Track, { range, aspect }: Omit<Filmed, 'dancers'>): Lens[] {
  return framesOf([0, range[1] - range[0]], (step) => lensOf(cameraOfKey(sampleKey(track, step)), aspect));
}

/** How far the eye may be below the crown. */
function floorBelowOf({ dancers: [dancer], range }: Filmed): number {
  const crown = mean(framesOf(range, (frame) => partAt(dancer, 'head', frame)[1])) + dancer.proxy.headRadius;
  return crown - 2 * EYE_CLEARANCE * dancer.proxy.height;
}

/** Roughly the views that a plan would give on a few frames. It is far quicker than composing the shot. */
export function sketchShot(plan: Plan, subject: Filmed, frames: readonly number[]): Lens[] {
  const [first, last] = subject.range;
  const times = frames.map((frame) => (frame - first) / Math.max(1, last - first));
  return viewsOf(plan, times, 1, floorBelowOf(subject)).map((view, at) =>
    lensOf({ ...view, target: wantedTarget(subject, plan, frames[at], view, times[at]) }, subject.aspect),
  );
}

function composeIn(given: Plan, subject: Filmed, segments: number): Composed {
  const { range, aspect } = subject;
  // A shot with inner keys cannot zoom, since those keys would need fractions of a degree.
  const plan = segments > 1 ? { ...given, to: { ...given.to, fov: given.from.fov } } : given;
  const count = Math.max(2, range[1] - range[0] + 1);
  const [times, floorBelow] = [framesOf([0, count - 1], (step) => step / (count - 1)), floorBelowOf(subject)];
  for (let [widened, round] = [1, 0]; ; round++) {
    const views = viewsOf(plan, times, widened, floorBelow);
    const wanted = views.map((view, step) => wantedTarget(subject, plan, range[0] + step, view, times[step]));
    const aims = aimThrough(wanted, segments, plan.easing);
    const easings = aims.map((_, key) => easingInto(aims, key, plan.easing));
    const film = (toRight: number, upward: number): Pick<Composed, 'track' | 'lenses'> => {
      const keys = aims.map(({ frame, target, curves }, key) => {
        const { right, up } = cameraFrame(views[frame]);
        const camera = { ...views[frame], target: add(add(target, right, toRight), up, upward) };
        return { ...keyOfCamera(frame, camera), curves: [...curves, easings[key], easings[key], easings[key]].flat() };
      });
      const track = trackOfKeys(keys.filter(({ frame }) => frame <= range[1] - range[0]));
      return { track, lenses: lensesOf(track, subject) };
    };
    const room = roomOf(subject, film(0, 0).lenses, plan);
    const height = widened * Math.min(plan.from.height, plan.to.height);
    const lack = Math.max((room[0][0] - room[0][1]) / aspect, room[1][0] - room[1][1]) / height;
    if (lack > 0 && round < 8) {
      widened *= 1.02 + Math.min(1, 1.1 * lack);
      continue;
    }
    const [toRight, upward] = room.map(([low, high], axis) =>
      low > high || (axis === 1 && plan.feet) ? mix(low, high, 0.55) : clamp(0, low, high),
    );
    const filmed = film(toRight, upward);
    const strays = filmed.lenses.map((lens, step) => {
      const { x, y } = see(lens, wanted[step]);
      return Math.min(4, (0.8 * x) ** 2 + (plan.feet ? 0.5 * y : y) ** 2);
    });
    return { ...filmed, widened, stray: Math.sqrt(mean(strays)), segments };
  }
}

/** The cost of a composition: lower is better. Each extra key makes the camera busier. */
export function strainOf({ widened, stray, segments, lenses }: Composed): number {
  return 4 * Math.log(widened) + 3 * Math.max(0, stray - 0.12) + (12 * (segments - 1)) / lenses.length;
}

/** Keys a planned shot with as few keys as keep the dancers well placed, widening it only if necessary. */
export function composeShot(plan: Plan, subject: Filmed): Composed {
  const length = subject.range[1] - subject.range[0];
  const counts = new Set(FOLLOW_SPACINGS.map((spacing) => Math.round(length / spacing)).filter((count) => count > 1));
  let best = composeIn(plan, subject, 1);
  for (const segments of counts) {
    if (strainOf(best) < 0.15 + (12 * (segments - 1)) / length) break;
    const next = composeIn(plan, subject, segments);
    if (strainOf(next) < strainOf(best)) best = next;
  }
  return best;
}
