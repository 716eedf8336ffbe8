import { memoize } from '../../../formats/base/memoize.ts';
import type { Vec3 } from '../../../formats/base/vectors.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import type { FrameRange } from '../../document/ranges.ts';
import { framesOf } from '../../math/signals.ts';
import { rotate, transformAt } from '../../math/transform.ts';
import { add, distanceBetween, lengthOf, level, minus, vec3At } from '../../math/vectors.ts';
import { bodyOf, type Leg } from '../body/body.ts';
import { MIKU, proportionsOf } from '../body/proportions.ts';
import { createPoser, type Motion } from '../sampling/motion.ts';
import { pruneChains } from '../skeleton/prune-chains.ts';

/** What one leg does in the dance, frame by frame and in the model's space. */
export interface Footwork {
  readonly leg: Leg;
  /** From the hip joint to the ankle, when it is straight. */
  readonly length: number;
  readonly hips: readonly Vec3[];
  readonly ankles: readonly Vec3[];
  /** Whether the foot is off the floor, or sweeping along it, between each frame and the next. */
  readonly isFree: readonly boolean[];
}

/** In units, for legs of Miku's length: a sole this far above the floor is lifted, and one this fast is sweeping. */
const [LIFTED, SWEEPING] = [0.2, 0.25];

/** The length of the model's legs, as a multiple of Miku's. */
export const legSizeOf = (model: Model): number => proportionsOf(model).hipHeight / MIKU.hipHeight;

const legsOnly = memoize(
  (model: Model): Model =>
    pruneChains(
      model,
      bodyOf(model).legs.flatMap(({ ankle, toe }) => [ankle, toe].filter((bone) => bone >= 0)),
    ),
);

/** Empty unless the model has two legs with IK. */
export function footworkOf(model: Model, motion: Motion, range: FrameRange): Footwork[] {
  const [{ legs }, { bones }, size] = [bodyOf(model), model, legSizeOf(model)];
  if (legs.some(({ hip, knee, ankle, goal }) => Math.min(hip, knee, ankle) < 0 || !bones[goal]?.ik)) return [];
  const pose = createPoser(legsOnly(model), motion);
  const soles = legs.map(({ ankle, toe }) =>
    [ankle, toe < 0 ? ankle : toe].map((bone) => minus(level(bones[bone].position), bones[ankle].position)),
  );
  const frames = framesOf(range, (frame) => {
    const skeleton = pose(frame);
    return legs.map(({ hip, ankle }, side) => {
      const { position, rotation } = transformAt(skeleton, ankle);
      const sole = soles[side].map((offset) => add(position, rotate(rotation, offset)));
      return {
        hip: vec3At(skeleton.positions, hip * 3),
        ankle: position,
        sole,
        height: Math.min(sole[0][1], sole[1][1]),
      };
    });
  });
  // A dance made in higher heels than the model's never brings her soles to height 0.
  const floor = Math.max(0, Math.min(...frames.map((feet) => Math.min(feet[0].height, feet[1].height))));
  return legs.map((leg, side) => {
    const [own, [hip, knee, ankle]] = [
      frames.map((feet) => feet[side]),
      [leg.hip, leg.knee, leg.ankle].map((bone) => bones[bone].position),
    ];
    const isFree = own.slice(1).map(({ sole, height }, at) => {
      const speed = Math.min(...sole.map((point, end) => lengthOf(level(minus(point, own[at].sole[end])))));
      return Math.max(height, own[at].height) > floor + LIFTED * size || speed > SWEEPING * size;
    });
    const length = distanceBetween(hip, knee) + distanceBetween(knee, ankle);
    return { leg, length, hips: own.map((each) => each.hip), ankles: own.map((each) => each.ankle), isFree };
  });
}
