import { STRAIGHT_CURVE } from '../../../../formats/vmd/vmd.ts';
import type { ShotSize } from '../../../document/shot-facts.ts';
import { CURVE_MAX, type Curve } from '../../../math/curve.ts';
import { clamp, DEGREE, mix, quantile } from '../../../math/numbers.ts';
import { framesOf } from '../../../math/signals.ts';
import { fovOf, halfTangent } from '../../../playback/sampling/scene-keys.ts';
import type { Filmed, Plan, Setup } from '../framing/compose.ts';
import { WIDEST } from '../framing/framing.ts';
import { partAt } from '../framing/performance.ts';
import { pictureHeight, sizeOfPicture } from '../framing/sizes.ts';
import type { MotionFeatures } from '../storyboard/motion-features.ts';
import { wider } from '../storyboard/sizing.ts';
import type { Slot } from '../storyboard/slot.ts';
import type { Design } from './shot-design.ts';

/** A shot that a director might try. */
export interface ShotCandidate extends Design {
  readonly size: ShotSize;
  readonly plan: Plan;
}

/** In body heights. Any nearer, a wide lens distorts the face and a hand can hit the camera. */
const NEAREST = 0.5;
/** In body heights: the room that a dancer of a group takes to each side of her hips. */
const ELBOW_ROOM = 0.24;
/** In body heights. A picture taller than this would cut at the ankles, so it shows the feet. */
const ANKLES = 0.86;

/** An easing curve that holds, moves quickly at `when` (0 to 1), and then settles. */
function snapAt(when: number): Curve {
  const sum = clamp((when - 0.125) / 0.375, 0.45, 1.55);
  const spread = Math.min(0.22, sum / 2, 1 - sum / 2);
  return [Math.round((sum / 2 + spread) * CURVE_MAX), 6, Math.round((sum / 2 - spread) * CURVE_MAX), 119];
}

const CURVES = { even: STRAIGHT_CURVE, inOut: [50, 8, 66, 120], out: [12, 50, 50, 116] } as const;

/** The height of a picture that is just wide enough for all the dancers, seen from this yaw in degrees. */
function groupHeight({ dancers, range, aspect }: Filmed, yaw: number): number {
  if (dancers.length === 1) return 0;
  const widthAt = (frame: number): number => {
    const places = dancers.map((dancer) => {
      const [x, , z] = partAt(dancer, 'hips', frame);
      return x * Math.cos(yaw * DEGREE) + z * Math.sin(yaw * DEGREE);
    });
    return Math.max(...places) - Math.min(...places);
  };
  return (quantile(framesOf(range, widthAt, 6), 0.9) + 2 * ELBOW_ROOM * dancers[0].proxy.height) / (0.92 * aspect);
}

/** How far the hands rise above the crown for a good part of the shot, in model units. */
function raisedHands({ dancers: [dancer], range }: Filmed): number {
  const rise = (frame: number): number =>
    Math.max(partAt(dancer, 'leftPalm', frame)[1], partAt(dancer, 'rightPalm', frame)[1]) -
    partAt(dancer, 'head', frame)[1];
  return quantile(framesOf(range, rise, 3), 0.8) + 0.05 * dancer.proxy.height - dancer.proxy.headRadius;
}

/** Fits a design to a slot's size and dancers. */
export function candidateOf(design: Design, slot: Slot, filmed: Filmed, features: MotionFeatures): ShotCandidate {
  const { pitch, yaw, roll, change, looseness } = design;
  const { dancers, aspect } = filmed;
  const { proxy } = dancers.reduce((a, b) => (b.proxy.height > a.proxy.height ? b : a));
  const least = groupHeight(filmed, yaw);
  const heightOf = (size: ShotSize): number => {
    const whole = size === 'full' || size === 'wide';
    const spare = size === 'wide' ? mix(0.92, 1.35, Math.max(0, 10 * slot.rank - 9)) : mix(0.95, 1.14, looseness);
    // A portrait picture is framed wider, or it would crop the shoulders.
    const own = pictureHeight(proxy, size) * (size === 'full' ? Math.max(1, spare) : spare);
    const height = Math.max(own * (whole ? 1 : Math.max(1, aspect ** -0.3)), least * (size === 'wide' ? 1.25 : 1));
    return least > ANKLES * proxy.height ? Math.max(height, pictureHeight(proxy, 'full')) : height;
  };
  const height = heightOf(slot.size);
  const size = least > 0 ? wider(slot.size, sizeOfPicture(proxy, Math.min(height, 1.1 * proxy.height))) : slot.size;
  // A move passes through the chosen size, unless that would crop the feet or a neighbour.
  const margin = size === 'full' || least > 0.9 * height ? Math.max(change.scale, 1 / change.scale) ** 0.5 : 1;
  const heights = (
    slot.sweep
      ? [heightOf(slot.sweep.from), height]
      : [change.scale ** -0.5, change.scale ** 0.5].map((scale) => height * scale * margin)
  ).map((each) => Math.max(each, 2.6 * proxy.headRadius));
  const tightest = Math.min(...heights);
  const widest = fovOf(tightest / 2 / (NEAREST * proxy.height));
  const fov = Math.round(Math.min(design.lens, widest, WIDEST[size] ?? Infinity));
  const zooms = design.zooms && Math.abs(Math.log(heights[1] / heights[0])) > 0.15;
  const room = (1 - least / tightest) * (slot.spread.length > 0 ? 0.35 : 1);
  const setup = (end: 0 | 1): Setup => {
    const zoomed = fovOf((halfTangent(fov) * heights[end]) / tightest);
    const fromMiddle = end - 0.5;
    const across = design.across * clamp(aspect - 0.7, 0.1, 1) + fromMiddle * change.across * Math.min(1, aspect / 1.5);
    return {
      height: heights[end],
      rotation: [
        -(pitch + fromMiddle * change.pitch) * DEGREE,
        (yaw + fromMiddle * change.yaw) * DEGREE,
        (roll + (roll === 0 ? end - 0.7 : fromMiddle) * change.roll) * DEGREE,
      ],
      fov: zooms ? Math.round(Math.min(68, zoomed)) : fov,
      across: clamp(across, -0.58, 0.58) * Math.max(0, room),
    };
  };
  const raised = size === 'face' ? 0 : raisedHands(filmed) / tightest;
  const plan: Plan = {
    from: setup(0),
    to: setup(1),
    easing: design.easing === 'snap' ? snapAt(slot.sweep?.at ?? features.accent) : CURVES[design.easing],
    feet: tightest >= proxy.height || (slot.isFloorWork && !slot.sweep),
    headroom: clamp(raised, size === 'face' ? 0.03 : mix(0.04, 0.13, looseness), 0.24),
    hands: slot.spread,
  };
  return { ...design, size, plan };
}
