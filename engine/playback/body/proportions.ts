import { memoize } from '../../../formats/base/memoize.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { DEGREE, mean } from '../../math/numbers.ts';
import { bodyOf } from './body.ts';

/** Measurements of the rest pose, in model units. */
export interface Proportions {
  /** The height of the hip joints above the floor, which is the leg length. */
  readonly hipHeight: number;
  readonly eyeHeight: number;
  /** The height of the top of the mesh. */
  readonly height: number;
  /** The angle of the line from shoulder joint to wrist, in radians below horizontal, seen from the front. */
  readonly armAngle: number;
}

/** The Miku that comes with MMD, for whom most motions and cameras are made. */
export const MIKU: Proportions = { hipHeight: 10.75, eyeHeight: 17.8, height: 20, armAngle: 35 * DEGREE };

const meanOf = (values: readonly number[]): number | undefined => (values.length > 0 ? mean(values) : undefined);

/** Where the model lacks the bones to measure, Miku's proportions are used, scaled to the model. */
export const proportionsOf = memoize((model: Model): Proportions => {
  const { legs, eyes, arms, head } = bodyOf(model);
  const heightOf = (bones: readonly number[]): number | undefined =>
    meanOf(bones.flatMap((bone) => model.bones[bone]?.position[1] ?? []).filter((y) => y > 0));
  const [hips, neckTop] = [heightOf(legs.map(({ hip }) => hip)), heightOf([head])];
  const eyeHeight = heightOf(eyes) ?? (neckTop && neckTop * 1.05);
  let top = 0;
  for (let at = 1; at < model.vertices.positions.length; at += 3) top = Math.max(top, model.vertices.positions[at]);
  const scale = (hips ?? 0) / MIKU.hipHeight || (eyeHeight ?? 0) / MIKU.eyeHeight || top / MIKU.height || 1;
  const angles = arms.flatMap(({ arm, elbow, wrist }) => {
    const [from, to] = [model.bones[arm]?.position, (model.bones[wrist] ?? model.bones[elbow])?.position];
    return from && to ? Math.atan2(from[1] - to[1], Math.abs(to[0] - from[0])) : [];
  });
  return {
    hipHeight: hips ?? MIKU.hipHeight * scale,
    eyeHeight: eyeHeight ?? MIKU.eyeHeight * scale,
    // A model with little or no mesh gets its height from its bones.
    height: top > (eyeHeight ?? hips ?? 0) ? top : MIKU.height * scale,
    armAngle: meanOf(angles) ?? MIKU.armAngle,
  };
});
