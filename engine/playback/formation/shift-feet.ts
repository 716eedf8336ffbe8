import type { Vec3 } from '../../../formats/base/vectors.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { add, vec3At } from '../../math/vectors.ts';
import { bodyOf } from '../body/body.ts';
import { bakeIk, solveKeyed } from '../mixing/blend.ts';
import { placeLine, putBone, rootOf } from '../mixing/root.ts';
import { copyKeyed, skeletonFor } from '../sampling/motion.ts';
import { LOCAL_STRIDE } from '../skeleton/pose.ts';
import type { Skeleton } from '../skeleton/skeleton.ts';

/** Returns a function that moves each foot by an offset in the model's space. It changes only keyed values. */
export function createFootShifter(model: Model): (into: Skeleton, shifts: readonly Vec3[]) => void {
  const [values, { legs }, root] = [skeletonFor(model), bodyOf(model), rootOf(model)];
  return (into, shifts) => {
    copyKeyed(into, values);
    const loose = legs.filter(({ goal }) => !values.ikEnabled[goal]);
    if (loose.length === 0 && legs.every(({ goal }) => root.line.includes(goal))) placeLine(root, values);
    else solveKeyed(values);
    const facings = loose.map(({ ankle }) => values.rotations.slice(ankle * 4, ankle * 4 + 4));
    legs.forEach(({ goal, ankle }, side) => {
      const from = vec3At(values.positions, (values.ikEnabled[goal] ? goal : ankle) * 3);
      putBone(values, goal, Float64Array.from(add(from, shifts[side])));
    });
    if (loose.length > 0) {
      // A leg that is keyed by rotations borrows its IK for this frame, and keeps the result as rotations.
      for (const { goal } of loose) values.ikEnabled[goal] = 1;
      bakeIk(values, into.ikEnabled);
      solveKeyed(values);
      loose.forEach(({ goal, ankle }, at) => {
        putBone(values, ankle, undefined, facings[at]);
        values.keyed.set(into.keyed.subarray(goal * LOCAL_STRIDE, (goal + 1) * LOCAL_STRIDE), goal * LOCAL_STRIDE);
      });
    }
    into.keyed.set(values.keyed);
  };
}
