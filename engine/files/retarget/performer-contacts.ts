import type { Vec3 } from '../../../formats/base/vectors.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { type Clip, lastFrameOfClip, withTracks } from '../../document/clip.ts';
import { DEGREE } from '../../math/numbers.ts';
import { rotate } from '../../math/transform.ts';
import { add, between, distanceBetween, lengthOf, minus, vec3At } from '../../math/vectors.ts';
import { clipMotion, type Motion, skeletonFor } from '../../playback/sampling/motion.ts';
import { LOCAL_STRIDE } from '../../playback/skeleton/pose.ts';
import type { ContactSource } from '../../tools/contacts/arm-frames.ts';
import { armRanges } from '../../tools/contacts/arm-ranges.ts';
import { outlinesOf, PARTS, type Part, plainHull, sizeOf } from '../../tools/contacts/body-parts.ts';
import { bodyPoseOf, createBodyPoser } from '../../tools/contacts/body-pose.ts';
import { bodyShapeOf } from '../../tools/contacts/body-shape.ts';
import { correctArms } from '../../tools/contacts/correct-arms.ts';
import { correctedMotion } from '../../tools/contacts/correction.ts';
import { KNUCKLE, WRIST } from '../../tools/contacts/probes.ts';
import { findTrack } from '../../tools/edit/bound-tracks.ts';
import { limbsOf } from '../../tools/limbs/limbs.ts';
import { rotationOf } from './follow-trunk.ts';
import { denseTrack } from './keyer.ts';
import type { Performer } from './performer.ts';
import { ROLE_SIDES, type Role } from './roles.ts';

/** What a performer touches is a guess, for which the arms do not leave the 5° that retargeting promises. */
const LEEWAY = 3.2 * DEGREE;

/** The joints that a part may move with, the best first. */
const CARRIERS: Record<Part, readonly Role[]> = {
  head: ['head'],
  neck: ['neck', 'head'],
  chest: ['upperChest', 'chest', 'spine'],
  belly: ['spine'],
  hips: [],
  leftThigh: ['leftUpperLeg'],
  rightThigh: ['rightUpperLeg'],
};

/** A performer has joints but no skin. It gets a plain body around them, and the model's hands at the size of its own. */
function sourceOfPerformer(performer: Performer, model: Model, motion: Motion): ContactSource | undefined {
  const [{ reference }, shape] = [performer, bodyShapeOf(model)];
  if (!shape || !(['head', 'leftHand', 'rightHand'] as const).every((role) => reference.has(role))) return undefined;
  const [pose, thighs] = [createBodyPoser(model, shape, motion), limbsOf(model).filter(({ kind }) => kind === 'leg')];
  const pair = (limb: 'UpperArm' | 'UpperLeg' | 'LowerLeg'): Vec3[] =>
    ROLE_SIDES.map((side) => reference.at(`${side}${limb}`));
  const marks = {
    head: reference.at('head'),
    neck: reference.at(reference.has('neck') ? 'neck' : 'head'),
    ...{ shoulders: pair('UpperArm'), hips: pair('UpperLeg'), knees: pair('LowerLeg') },
  };
  const [size, outlines] = [sizeOf(marks), outlinesOf(marks)];
  const parts = PARTS.map((part) => ({
    hull: plainHull(outlines[part]),
    role: CARRIERS[part].find((role) => reference.has(role)) ?? 'hips',
  }));
  const palm = reference.has('leftMiddleProximal') ? lengthOf(reference.span('leftHand', 'leftMiddleProximal')) : 0;
  const poseAt: ContactSource['poseAt'] = (frame) => {
    const [stance, skeleton] = [performer.at(frame), pose(frame)];
    const { probes, radii } = bodyPoseOf(model, shape, skeleton);
    // The performer is put where the model stands, since the file's floor may be at any height.
    const [left, right] = thighs.map(({ root }) => vec3At(skeleton.positions, root * 3));
    const offset = minus(between(left, right), stance.middle('UpperLeg'));
    const scale = palm / distanceBetween(probes[0][WRIST], probes[0][KNUCKLE]) || 1;
    const placed = (role: Role, by: Vec3, factor = 1): Vec3 => add(add(stance.at(role), offset), by, factor);
    return {
      size,
      radii,
      parts: parts.map(({ hull, role }) => {
        const rotation = rotationOf(performer, stance, role);
        return { hull, rotation, centre: placed(role, rotate(rotation, minus(hull.centre, reference.at(role)))) };
      }),
      probes: probes.map((arm, side) =>
        arm.map((point) => placed(`${ROLE_SIDES[side]}Hand`, minus(point, arm[WRIST]), scale)),
      ),
    };
  };
  return { stride: 1, poseAt };
}

/** The clip, which has keys on every frame, with its hands on what the performer's touch and out of the model's body. */
export function withContacts(
  clip: Clip,
  model: Model,
  performer: Performer,
  progress: (fraction: number) => void,
): Clip {
  const [motion, last] = [clipMotion(model, clip), lastFrameOfClip(clip)];
  const source = sourceOfPerformer(performer, model, motion);
  const corrections = correctArms({
    model,
    motion,
    last,
    ranges: armRanges(clip, model),
    source,
    leeway: LEEWAY,
    progress,
  });
  const bones = corrections.flatMap((own) => (own.ranges.length > 0 ? own.bones.filter((bone) => bone >= 0) : []));
  const columns = bones.map(() => new Float32Array((last + 1) * LOCAL_STRIDE));
  const [corrected, skeleton] = [correctedMotion(motion, corrections), skeletonFor(model)];
  for (let frame = 0; frame <= last && bones.length > 0; frame++) {
    corrected(frame, skeleton);
    for (const [at, bone] of bones.entries())
      columns[at].set(skeleton.keyed.subarray(bone * LOCAL_STRIDE, (bone + 1) * LOCAL_STRIDE), frame * LOCAL_STRIDE);
  }
  return withTracks(
    clip,
    bones.map((bone, at) => {
      const { id, track } = findTrack(clip, model, 'bone', bone);
      return [id, denseTrack('bone', track.name, columns[at])];
    }),
  );
}
