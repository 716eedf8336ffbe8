import * as z from 'zod/mini';
import type { Key } from '../../document/columns.ts';
import { keyedRangesOfProject } from '../../document/keyed-ranges.ts';
import { indexParam, quatParam, vec3Param } from '../../document/schemas.ts';
import { inverse, multiply, normalized, partOfRotation } from '../../math/rotations.ts';
import { quatAt } from '../../math/transform.ts';
import { between, vec3At } from '../../math/vectors.ts';
import { sampledFrames } from '../../playback/sampling/sampled-frames.ts';
import { definePlayedEdit } from '../edit/define-played-edit.ts';
import { homeOf } from '../edit/key-home.ts';
import { filledWith, type Rekeying } from '../edit/rekeying.ts';
import { spanParams } from './correct-span.ts';
import { correctTrack, spanWeight } from './correct-track.ts';
import { CORRECTION_TOLERANCE } from './look-at-camera.ts';
import type { BoneValue } from './pose-values.ts';

/** Values for a bone to move towards, `amount` (0 to 1) of the way. A part that is left out stays as it is. */
export type BoneTarget = Pick<BoneValue, 'bone'> & Partial<BoneValue> & { readonly amount?: number };

export function blendedValue(from: BoneValue, { translation, rotation, amount = 1 }: BoneTarget): BoneValue {
  if (amount === 1)
    return { ...from, translation: translation ?? from.translation, rotation: rotation ?? from.rotation };
  const start = normalized(from.rotation);
  return {
    bone: from.bone,
    translation: between(from.translation, translation ?? from.translation, amount),
    rotation: rotation ? multiply(partOfRotation(multiply(rotation, inverse(start)), amount), start) : from.rotation,
  };
}

const targetParam = z.object({
  bone: indexParam,
  translation: z.optional(vec3Param),
  rotation: z.optional(quatParam),
  amount: z.optional(z.number().check(z.minimum(0), z.maximum(1))),
});

/** Brings the bones to these values throughout the range, whatever they did there, fading in and out. */
export const holdPose = definePlayedEdit({
  id: 'pose.hold',
  label: 'Hold a pose over a span',
  params: z.extend(spanParams, {
    actor: z.string(),
    bones: z.readonly(z.array(targetParam)),
  }),
  plan(played, { bones, ...span }) {
    const [first, last] = span.range;
    const fades = [[first, first + span.fadeIn] as const, [Math.max(first, last - span.fadeOut), last] as const];
    const moving = played.mix ? [...keyedRangesOfProject(played.project), ...fades] : [];
    return bones.map((target): Rekeying => {
      const home = homeOf(played, { kind: 'bone', index: target.bone }, span.range);
      const held = (values: ArrayLike<number>, weight: number): number[] => {
        const from = { bone: target.bone, translation: vec3At(values, 0), rotation: quatAt(values, 3) };
        const { translation, rotation } = blendedValue(from, { ...target, amount: weight * (target.amount ?? 1) });
        return [...translation, ...rotation];
      };
      const wantedAt = (frame: number): Key => ({
        frame,
        values: held(played.sample(home.channel, frame).values, spanWeight(span, frame)),
      });
      const change: Rekeying['change'] = () =>
        home.adds
          ? filledWith(played, home, span.range, wantedAt, CORRECTION_TOLERANCE, sampledFrames(moving, span.range))
          : correctTrack(home.track, span, (values, weight) => values.set(held(values, weight)), home.fixedAxis);
      return { home, reach: [span.range], change };
    });
  },
});
