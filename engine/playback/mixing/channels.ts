import type { Model } from '../../../formats/pmx/model.ts';
import type { Clip, ClipId } from '../../document/clip.ts';
import type { Layer, Mask, MaskPart } from '../../document/layers.ts';
import type { Actor } from '../../document/project.ts';
import { type Track, trackId } from '../../document/track.ts';
import { multiplyInto } from '../../math/quaternions.ts';
import { ancestorsOf, bodyOf, carriedBy, SIDE_PREFIXES, standardBone } from '../body/body.ts';
import { withoutStrays } from '../body/stand-in.ts';
import { firstMove } from '../sampling/first-move.ts';
import { boundTracks } from '../sampling/motion.ts';
import { findBone } from '../skeleton/bind.ts';
import { LOCAL_STRIDE } from '../skeleton/pose.ts';
import type { Skeleton } from '../skeleton/skeleton.ts';
import { rootOf } from './root.ts';

/** What a strip controls: indices of bones, of morphs, and of the IK bones whose switches it sets. */
export interface Channels {
  readonly bone: readonly number[];
  readonly morph: readonly number[];
  readonly ik: readonly number[];
  readonly visibility: boolean;
}

export function bonesOfPart(given: Model, part: MaskPart): Uint8Array {
  const model = withoutStrays(given);
  const { upper, lower, arms, eyes } = bodyOf(model);
  const named = (name: string): number[] => SIDE_PREFIXES.map((side) => standardBone(model, side + name));
  if (part === 'upper') return carriedBy(model, [upper]);
  if (part === 'face') return carriedBy(model, [...eyes, standardBone(model, '両目')]);
  if (part === 'arms')
    return carriedBy(model, [...named('肩P'), ...arms.flatMap(({ shoulder, arm }) => [shoulder, arm])]);
  if (part === 'fingers') {
    const wrists = arms.map(({ wrist }) => wrist);
    return carriedBy(model, wrists).map((carried, bone) => (wrists.includes(bone) ? 0 : carried));
  }
  const { chain, goals } = rootOf(model);
  const [legs, above] = [carriedBy(model, [lower, ...goals]), carriedBy(model, [upper])];
  for (const bone of [...chain, ...[lower, ...goals].flatMap((each) => ancestorsOf(model, each))]) legs[bone] = 1;
  return legs.map((carried, bone) => (above[bone] ? 0 : carried));
}

function maskedBones(model: Model, { parts, bones }: Mask): Set<number> {
  const ofParts = parts.flatMap((part) => [...bonesOfPart(model, part)].flatMap((is, bone) => (is ? bone : [])));
  return new Set([...ofParts, ...bones.map((name) => findBone(model, name))]);
}

/** Whether the track takes effect in a layer that ignores tracks holding only rest values. */
export function isAnimated(track: Track): boolean {
  return track.chunks.length > 0 && (track.overrides === true || firstMove(track) !== undefined);
}

/** Whether the clip plays in an upper layer that overrides only the channels that the clip animates. */
export function overridesByMoving({ layers }: Actor, clip: ClipId): boolean {
  return layers.some(
    ({ adds, strips }, index) => index > 0 && !adds && strips.some((strip) => strip.clip === clip && !strip.keepsRest),
  );
}

/** The channels that a clip animates. Tracks that hold only rest values count only with `keepsRest`. */
export function animatedBy(model: Model, clip: Clip, keepsRest: boolean): Channels {
  const counts = (track: Track | undefined): boolean => track !== undefined && (keepsRest || isAnimated(track));
  const [bone, morph, ik] = (['bone', 'morph', 'ik'] as const).map((kind) =>
    boundTracks(model, clip, kind).flatMap(({ track, index }) => (counts(track) ? index : [])),
  );
  return { bone, morph, ik, visibility: counts(clip.tracks.get(trackId('visibility'))) };
}

/** A clip that moves an IK bone also controls its switch, and those of IK bones below it, such as the toe's. */
export function withSwitches(model: Model, channels: Channels): Channels {
  const goals = carriedBy(
    model,
    channels.bone.filter((bone) => model.bones[bone].ik),
  );
  const ik = [...goals.keys()].filter((bone) => goals[bone] && model.bones[bone].ik);
  return { ...channels, ik: [...new Set([...channels.ik, ...ik])] };
}

export function masked(model: Model, channels: Channels, mask: Mask | undefined): Channels {
  if (!mask) return channels;
  const bones = maskedBones(model, mask);
  const allowed = (bone: number): boolean => bones.has(bone);
  const morph = mask.parts.includes('face') ? channels.morph : [];
  return { bone: channels.bone.filter(allowed), morph, ik: channels.ik.filter(allowed), visibility: false };
}

/** Applies a strip's values to the layers below. Additive rotations act in the parent's axes, as the gizmo does. */
export function layInto(into: Skeleton, values: Skeleton, channels: Channels, { adds, corrects }: Layer): void {
  const { keyed, pose } = into;
  for (const bone of channels.bone) {
    const at = bone * LOCAL_STRIDE;
    for (let i = at; i < at + (adds ? 3 : LOCAL_STRIDE); i++) keyed[i] = values.keyed[i] + (adds ? keyed[i] : 0);
    if (adds) multiplyInto(keyed, at + 3, values.keyed, at + 3, keyed, at + 3);
  }
  for (const morph of channels.morph) {
    pose.morphWeights[morph] = values.pose.morphWeights[morph] + (adds ? pose.morphWeights[morph] : 0);
  }
  for (const bone of channels.ik)
    into.ikEnabled[bone] = corrects ? Number(into.ikEnabled[bone] === values.ikEnabled[bone]) : values.ikEnabled[bone];
  if (channels.visibility) pose.visible = corrects ? pose.visible === values.pose.visible : values.pose.visible;
}
