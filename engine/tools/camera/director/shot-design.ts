import { FRAMES_PER_SECOND } from '../../../document/project.ts';
import { clamp, DEGREE, mix } from '../../../math/numbers.ts';
import type { Random } from '../../../math/random.ts';
import { framesIn } from '../events/runs.ts';
import { yawToward } from '../framing/lens.ts';
import type { MotionFeatures } from '../storyboard/motion-features.ts';
import type { Slot } from '../storyboard/slot.ts';
import type { Angle, ShotMove, Side, Style } from '../storyboard/styles.ts';

/** The camera's change over a shot, with angles in degrees. */
export interface Change {
  readonly scale: number;
  readonly pitch: number;
  readonly yaw: number;
  readonly roll: number;
  readonly across: number;
}

/** How a shot is filmed, apart from its size, so that a later chorus can be filmed the same way. Angles are in degrees. */
export interface Design {
  readonly angle: Angle;
  readonly side: Side;
  readonly gesture: ShotMove;
  readonly pitch: number;
  readonly yaw: number;
  readonly roll: number;
  /** The dancer's place in a wide picture, from -1 to 1. */
  readonly across: number;
  readonly lens: number;
  readonly change: Change;
  /** A change of size is made with the lens, and not by moving. */
  readonly zooms: boolean;
  readonly easing: 'even' | 'inOut' | 'out' | 'snap';
  /** From 0 to 1: how loosely the size is framed. */
  readonly looseness: number;
}

/** In frames. A shot this long is not tilted, and moves evenly. */
const LONG = 115;

type Span = readonly [number, number];

/** In degrees. Positive pitch looks down, and yaw is measured from the front. */
export const PITCHES: Readonly<Record<Angle, Span>> = {
  level: [-6, 5],
  low: [-17, -7],
  high: [9, 30],
  overhead: [38, 60],
};
export const YAWS: Readonly<Record<Side, Span>> = { front: [0, 6], quarter: [11, 34], profile: [38, 60] };

/** Every move drifts a little, as hand-keyed ones do. A drift in size goes the way of `trend`. */
function changeOf(gesture: ShotMove, { size, trend }: Slot, amount: number, random: Random): Change {
  const about = (most: number): number => random.between(0.55, 1) * most * amount;
  const either = (most: number): number => random.sign() * about(most);
  const maybe = (most: number): number => (random.chance(0.5) ? either(most) : 0);
  const drift = {
    scale: Math.exp(clamp(0.25 * trend + maybe(0.02), -0.2, 0.2)),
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
  if (gesture === 'swing') return { ...drift, roll: clamp(either(19), -30, 30) };
  return { ...drift, pitch: clamp(maybe(9), -20, 20), yaw: clamp(maybe(14), -40, 40) };
}

/** The view angle at a rank from 0 to 1 among a style's lenses. */
export function lensAt({ lenses }: Style, rank: number): number {
  const at = clamp(rank * lenses.length - 0.5, 0, lenses.length - 1);
  return mix(lenses[Math.floor(at)], lenses[Math.ceil(at)], at % 1);
}

export function randomAngle({ angles }: Style, { size, range, isFloorWork }: Slot, random: Random): Angle {
  // High angles hide a kneeling dancer's face, and low ones show mostly the chin in a close shot.
  const { high, overhead, low } = angles;
  const isOverheadFit = !isFloorWork && size !== 'full' && size !== 'face' && framesIn(range) < LONG;
  return random.pick({
    ...angles,
    high: isFloorWork ? 0 : high,
    overhead: isOverheadFit ? overhead : 0,
    low: size === 'face' || size === 'bust' ? 0.35 * low : low,
  });
}

export function randomDesign(style: Style, slot: Slot, angle: Angle, { gaze }: MotionFeatures, random: Random): Design {
  const { size, drive, trend, sweep, role } = slot;
  const [seconds, isLong] = [framesIn(slot.range) / FRAMES_PER_SECOND, framesIn(slot.range) >= LONG];
  const whole = size === 'full' || size === 'wide';
  const near = size === 'face' || size === 'bust';
  const side = random.pick({ ...style.sides, front: style.sides.front * (whole ? 1.6 : 1) });
  const { push, pull, swing } = style.gestures;
  const leaning = role === 'opening' ? -1 : role === 'lift' || role === 'closing' ? 1 : clamp(4 * trend, -1, 1);
  const gentle = random.pick({
    ...style.gestures,
    push: push * (1 - leaning) ** 2,
    pull: pull * (1 + leaning) ** 2,
    swing: isLong ? 0 : 2 * drive * swing,
    reveal: 0,
    close: 0,
  });
  const gesture = sweep ? (leaning > 0 ? 'reveal' : 'close') : gentle;
  const change = changeOf(gesture, slot, style.reach * (0.65 + 0.7 * drive) * (seconds / 1.5) ** 0.5, random);

  const facingYaw = clamp(yawToward(gaze) / DEGREE, -45, 45);
  const yaw = random.sign() * random.between(...YAWS[side]) + (near ? 0.5 * facingYaw : 0);
  const pitch = random.between(...PITCHES[angle]) + (angle === 'level' ? (whole ? -2 : near ? 2 : 0) : 0);
  const isBookend = role === 'opening' || role === 'closing';
  const rolls = !isLong && !isBookend && random.chance(style.rolled * (0.3 + 1.2 * drive) * (whole ? 0.7 : 1));
  // An off-centre dancer faces the empty side of the picture.
  const looksRight = Math.abs(facingYaw - yaw) < 8 ? random.sign() : Math.sign(facingYaw - yaw);
  const offset = random.chance(side === 'front' ? 0.4 : 0.75) ? random.between(0.12, 0.36 + 0.4 * style.rolled) : 0;
  const isSharp = !isLong && !isBookend && (sweep || (gesture === 'swing' && random.chance(0.5)));
  const isEased = sweep || random.chance(isLong ? 0 : style.eased);
  return {
    angle,
    side,
    gesture,
    pitch,
    yaw,
    roll: rolls ? random.sign() * random.between(6, (whole ? 16 : 22) + 16 * style.rolled) : 0,
    across: -looksRight * offset,
    // Wide lenses go with steep angles, whose perspective they bring out.
    lens: lensAt(style, angle === 'level' ? random.between(0, 1) ** 1.4 : random.between(0, 1) ** 0.65),
    change,
    zooms: random.chance(0.45 * style.eased),
    easing: isSharp ? 'snap' : !isEased ? 'even' : sweep || random.chance(0.6) ? 'inOut' : 'out',
    looseness: random.between(0, 1),
  };
}

/** The same shot made bolder, for a chorus that comes back: it moves further, leans more, and has a wider lens. */
export function topped(design: Design, { rolled }: Style): Design {
  const { change, roll, lens } = design;
  const more = (value: number, most: number): number => clamp(1.3 * value, -most, most);
  return {
    ...design,
    roll: rolled > 0 ? more(roll, 35) : 0,
    lens: Math.max(lens, Math.min(58, 1.12 * lens)),
    change: {
      scale: Math.exp(more(Math.log(change.scale), 0.55)),
      pitch: more(change.pitch, 28),
      yaw: more(change.yaw, 65),
      roll: more(change.roll, 35),
      across: more(change.across, 0.65),
    },
  };
}
