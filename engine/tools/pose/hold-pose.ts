import * as z from 'zod/mini';
import type { Quat } from '../../../formats/base/vectors.ts';
import type { Key } from '../../document/columns.ts';
import { keyedRangesOfProject } from '../../document/keyed-ranges.ts';
import { indexParam, quatParam, valueParam, vec3Param } from '../../document/schemas.ts';
import type { Track } from '../../document/track.ts';
import { DEGREE, ramp, shorterArc } from '../../math/numbers.ts';
import { aboutAxis, inverse, multiply, normalized, partOfRotation, twistAbout } from '../../math/rotations.ts';
import { quatAt } from '../../math/transform.ts';
import { between, vec3At, Y } from '../../math/vectors.ts';
import { sampleKey } from '../../playback/sampling/sample-track.ts';
import { sampledFrames } from '../../playback/sampling/sampled-frames.ts';
import { definePlayedEdit } from '../edit/define-played-edit.ts';
import { homeOf, type KeyHome } from '../edit/key-home.ts';
import type { PlayedActor } from '../edit/played.ts';
import { filledWith, type Rekeying } from '../edit/rekeying.ts';
import { spanParams } from './correct-span.ts';
import { correctTrack, type Span, spanWeight } from './correct-track.ts';
import { CORRECTION_TOLERANCE } from './look-at-camera.ts';
import type { BoneValue } from './pose-values.ts';

/** Values for a bone to move towards, `amount` (0 to 1) of the way. A part that is left out stays as it is. */
export interface BoneTarget extends Partial<BoneValue> {
  readonly bone: number;
  readonly amount?: number;
  /** For the chest over a span: the bone to turn with, and its twist about Y for which `rotation` is meant. */
  readonly waist?: { readonly hips: number; readonly yaw: number };
}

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
  waist: z.optional(z.object({ hips: indexParam, yaw: valueParam })),
});

/** Leaves out a mere swing of the hips, and keeps the whole of a turn. */
function turnIn(radians: number): number {
  const angle = shorterArc(radians);
  return angle * ramp(Math.abs(angle), 20 * DEGREE, 60 * DEGREE);
}

const turned = (rotation: Quat, radians: number): Quat => multiply(aboutAxis(Y, radians), rotation);

/** A key's values, moved towards the target. Each of the two may first be turned about Y. */
function held(values: ArrayLike<number>, target: BoneTarget, weight: number, [own, wanted] = [0, 0]): number[] {
  const { translation, rotation } = blendedValue(
    { bone: target.bone, translation: vec3At(values, 0), rotation: turned(quatAt(values, 3), own) },
    { ...target, rotation: target.rotation && turned(target.rotation, wanted), amount: weight * (target.amount ?? 1) },
  );
  return [...translation, ...rotation];
}

function heldTrack({ track, fixedAxis }: KeyHome, span: Span, target: BoneTarget): Track {
  return correctTrack(track, span, (values, weight) => values.set(held(values, target, weight)), fixedAxis);
}

/**
 * Many dances turn by the chest and the hips separately, so holding one would wring the waist. Returns a function that
 * gives the angles by which to turn the chest's own motion and its target on a frame.
 */
function waistTurns(
  played: PlayedActor,
  span: Span,
  targets: readonly BoneTarget[],
  { hips, yaw }: NonNullable<BoneTarget['waist']>,
): (frame: number) => [number, number] {
  const [home, target] = [
    homeOf(played, { kind: 'bone', index: hips }, span.range),
    targets.find(({ bone }) => bone === hips),
  ];
  const track = target && !home.adds ? heldTrack(home, span, target) : undefined;
  return (frame) => {
    const own = played.sample(home.channel, frame).values;
    const after = track ? sampleKey(track, frame).values : held(own, target ?? { bone: hips }, spanWeight(span, frame));
    const [from, to] = [own, after].map((values) => twistAbout(quatAt(values, 3), Y));
    return [turnIn(to - from), turnIn(to - yaw)];
  };
}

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
    const isSampled = played.mix || bones.some(({ waist }) => waist);
    const moving = isSampled ? [...keyedRangesOfProject(played.project), ...fades] : [];
    const sampled = sampledFrames(moving, span.range);
    return bones.flatMap((target): Rekeying[] => {
      const home = homeOf(played, { kind: 'bone', index: target.bone }, span.range);
      const turnsAt = target.waist && waistTurns(played, span, bones, target.waist);
      const turns = turnsAt && sampled.frames.map(turnsAt).some(([own, wanted]) => own || (target.rotation && wanted));
      if (target.waist && !turns && !target.rotation) return [];
      const wantedAt = (frame: number): Key => ({
        frame,
        values: held(played.sample(home.channel, frame).values, target, spanWeight(span, frame), turnsAt?.(frame)),
      });
      const change: Rekeying['change'] = () =>
        home.adds || turns
          ? filledWith(played, home, span.range, wantedAt, CORRECTION_TOLERANCE, sampled)
          : heldTrack(home, span, target);
      return [{ home, reach: [span.range], change }];
    });
  },
});
