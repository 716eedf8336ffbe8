import { STRAIGHT_CURVE } from '../../../../formats/vmd/vmd.ts';
import type { ShotSize } from '../../../document/shot-facts.ts';
import { CURVE_MAX, type Curve } from '../../../math/curve.ts';
import { clamp, DEGREE } from '../../../math/numbers.ts';
import type { Random } from '../../../math/random.ts';
import { halfTangent } from '../../../playback/sampling/scene-keys.ts';
import type { BodyProxy } from '../framing/body-proxy.ts';
import type { Plan, Setup } from '../framing/compose.ts';
import { yawToward } from '../framing/lens.ts';
import { pictureHeight } from '../framing/sizes.ts';
import type { MotionFeatures } from './motion-features.ts';
import type { Angle, ShotMove, Side, Style } from './styles.ts';

/** A shot that a director might try. */
export interface ShotCandidate {
  readonly size: ShotSize;
  readonly angle: Angle;
  readonly side: Side;
  readonly gesture: ShotMove;
  readonly rolled: boolean;
  readonly plan: Plan;
}

export interface Brief {
  readonly style: Style;
  readonly proxy: BodyProxy;
  readonly features: MotionFeatures;
  readonly seconds: number;
  /** From 0 to 1, as in `CutGuide`. */
  readonly drive: number;
  readonly aspect: number;
}

type Span = readonly [number, number];

/** In degrees. Positive pitch looks down, and yaw is measured from the front. */
const PITCHES: Readonly<Record<Angle, Span>> = { level: [-6, 3], low: [-17, -8], high: [13, 32], overhead: [42, 62] };
const YAWS: Readonly<Record<Side, Span>> = { front: [0, 4], quarter: [13, 34], profile: [38, 60] };
/** In body heights. Any nearer, a wide lens distorts the face and a hand can hit the camera. */
const NEAREST = 0.5;

/** An easing curve that holds, moves quickly at `when` (0 to 1), and then settles. */
function snapAt(when: number): Curve {
  const sum = clamp((when - 0.125) / 0.375, 0.45, 1.55);
  const spread = Math.min(0.22, sum / 2, 1 - sum / 2);
  return [Math.round((sum / 2 + spread) * CURVE_MAX), 6, Math.round((sum / 2 - spread) * CURVE_MAX), 119];
}

const EASE_IN_OUT: Curve = [50, 8, 66, 120];
const EASE_OUT: Curve = [12, 50, 50, 116];

interface Change {
  readonly scale: number;
  readonly pitch: number;
  readonly yaw: number;
  readonly roll: number;
  readonly across: number;
}

/** The camera's change over a shot, with angles in degrees. Every move drifts a little, as hand-keyed ones do. */
function changeOf(gesture: ShotMove, size: ShotSize, amount: number, random: Random): Change {
  const about = (most: number): number => random.between(0.55, 1) * most * amount;
  const either = (most: number): number => random.sign() * about(most);
  const maybe = (most: number): number => (random.chance(0.5) ? either(most) : 0);
  const drift = {
    scale: Math.exp(clamp(maybe(0.05), -0.15, 0.15)),
    pitch: clamp(maybe(2.5), -8, 8),
    yaw: clamp(amount > 1.6 ? either(10) : maybe(5), -25, 25),
    roll: 0,
    across: 0,
  };
  const growth = Math.min(size === 'face' ? 0.2 : 0.5, about(size === 'full' ? 0.16 : 0.24));
  if (gesture === 'push') return { ...drift, scale: Math.exp(-growth) };
  if (gesture === 'pull') return { ...drift, scale: Math.exp(growth) };
  if (gesture === 'orbit') return { ...drift, yaw: clamp(either(19), -60, 60) };
  if (gesture === 'truck') return { ...drift, across: clamp(either(0.36), -0.6, 0.6) };
  if (gesture === 'crane') return { ...drift, pitch: clamp(either(12), -26, 26), yaw: maybe(8) };
  if (gesture === 'swing') return { ...drift, roll: clamp(either(19), -30, 30), scale: Math.exp(either(0.12)) };
  const leap = random.between(1.6, 2.3);
  return { ...drift, scale: gesture === 'reveal' ? leap : 1 / leap, pitch: maybe(9), yaw: maybe(14) };
}

export function randomCandidate(size: ShotSize, brief: Brief, random: Random): ShotCandidate {
  const { style, proxy, features, seconds, drive, aspect } = brief;
  const whole = size === 'full' || size === 'wide';
  const near = size === 'face' || size === 'bust';
  // High angles foreshorten a full body, and low angles show mostly the chin in a close shot.
  const { high, overhead, low } = style.angles;
  const angle = random.pick({
    ...style.angles,
    high: size === 'full' ? 0.35 * high : high,
    overhead: whole || size === 'face' || seconds > 3.5 ? 0 : overhead,
    low: near ? 0.35 * low : low,
  });
  const side = random.pick({ ...style.sides, front: style.sides.front * (whole ? 1.6 : 1) });
  const { reveal, close, swing } = style.gestures;
  const gesture = random.pick({
    ...style.gestures,
    reveal: near || size === 'wide' || seconds < 0.9 ? 0 : 3 * drive * reveal,
    close: whole || seconds < 0.9 ? 0 : 2.4 * drive * close,
    swing: seconds > 3.5 ? 0 : 2 * drive * swing,
  });
  const sudden = gesture === 'reveal' || gesture === 'close';
  const change = changeOf(gesture, size, style.reach * (0.65 + 0.7 * drive) * (seconds / 1.5) ** 0.5, random);

  const facingYaw = clamp(yawToward(features.gaze) / DEGREE, -45, 45);
  const yaw = random.sign() * random.between(...YAWS[side]) + (near ? 0.5 * facingYaw : 0);
  const pitch = random.between(...PITCHES[angle]) + (angle === 'level' ? (whole ? -3 : near ? 3 : 0) : 0);
  const rolled = seconds < 4 && random.chance(style.rolled * (0.3 + 1.2 * drive) * (whole ? 0.6 : 1));
  const roll = rolled ? random.sign() * random.between(6, (whole ? 12 : 22) + 16 * style.rolled) : 0;
  // A portrait picture is framed wider, or it would crop the shoulders.
  const height =
    pictureHeight(proxy, size) * random.between(whole ? 1 : 0.9, 1.07) * (whole ? 1 : Math.max(1, aspect ** -0.3));
  // An off-centre dancer faces the empty side of the picture.
  const looksRight = facingYaw - yaw > 0 ? 1 : -1;
  const offset = random.chance(side === 'front' ? 0.6 : 0.9) ? random.between(0.16, 0.4 + 0.4 * style.rolled) : 0;
  const across = -(Math.abs(facingYaw - yaw) < 8 ? random.sign() : looksRight) * offset * clamp(aspect - 0.7, 0.1, 1);
  const wideLens = size !== 'face' && random.chance(style.wideLens * (angle === 'level' ? 0.8 : 3));
  const lens = wideLens ? random.between(38, 58) : angle === 'level' ? random.between(16, 26) : random.between(22, 34);

  // A sudden move ends at the chosen size. Other moves pass through it, unless that would crop the feet.
  const [from, to] = sudden ? [1 / change.scale, 1] : [change.scale ** -0.5, change.scale ** 0.5];
  const lift = size === 'full' && !sudden ? 1 / Math.min(from, to) : 1;
  const heights = [from, to].map((scale) => Math.max(height * scale * lift, 2.6 * proxy.headRadius));
  const widest = (2 * Math.atan(Math.min(...heights) / 2 / (NEAREST * proxy.height))) / DEGREE;
  const fov = Math.round(Math.min(lens, widest));
  const zooms = Math.abs(Math.log(change.scale)) > 0.15 && random.chance(0.45 * style.eased);
  const setup = (end: 0 | 1): Setup => {
    const zoomed = (2 * Math.atan((halfTangent(fov) * heights[end]) / Math.min(...heights))) / DEGREE;
    const fromMiddle = end - 0.5;
    return {
      height: heights[end],
      rotation: [
        -(pitch + fromMiddle * change.pitch) * DEGREE,
        (yaw + fromMiddle * change.yaw) * DEGREE,
        (roll + (rolled ? fromMiddle : end - 0.7) * change.roll) * DEGREE,
      ],
      fov: zooms ? Math.round(Math.min(68, zoomed)) : fov,
      across: clamp(across + fromMiddle * change.across * Math.min(1, aspect / 1.5), -0.58, 0.58),
    };
  };
  const soft = random.chance(0.6) ? EASE_IN_OUT : EASE_OUT;
  const sharp = seconds < 3 && (sudden || (gesture === 'swing' && random.chance(0.5)));
  const easing = sharp
    ? snapAt(features.accent)
    : sudden || random.chance(seconds < 4 ? style.eased : 0)
      ? soft
      : STRAIGHT_CURVE;
  const plan = { from: setup(0), to: setup(1), easing, feet: whole && !sudden };
  return { size, angle, side, gesture, rolled: rolled || gesture === 'swing', plan };
}
