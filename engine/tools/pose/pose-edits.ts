import * as z from 'zod/mini';
import type { Model, Named } from '../../../formats/pmx/model.ts';
import type { FrameRange } from '../../document/ranges.ts';
import { frameParam, indexParam, quatParam, valueParam, vec3Param } from '../../document/schemas.ts';
import { NO_ROTATION } from '../../math/rotations.ts';
import { quatAt } from '../../math/transform.ts';
import { vec3At } from '../../math/vectors.ts';
import { nameMirror } from '../../playback/body/mirror-names.ts';
import { findBone } from '../../playback/skeleton/bind.ts';
import { nameFinder } from '../../playback/skeleton/name-finder.ts';
import { definePlayedEdit } from '../edit/define-played-edit.ts';
import { countNote } from '../edit/messages.ts';
import { isKeyed, type PlayedActor, type PlayedChannel } from '../edit/played.ts';
import { keySwitch, keyValues, playsAlready, type Rekeying } from '../edit/rekeying.ts';
import { keyHandShapes, reachOfGroup } from './group-keys.ts';
import { type BoneValue, type MorphValue, readBones } from './pose-values.ts';

export const atFrame = z.object({ actor: z.string(), frame: frameParam });
export const boneValuesParam = z.readonly(
  z.array(z.object({ bone: indexParam, translation: z.optional(vec3Param), rotation: z.optional(quatParam) })),
);
export const morphValuesParam = z.readonly(z.array(z.object({ morph: indexParam, weight: valueParam })));
const chosenBones = z.readonly(z.array(indexParam));

const setParams = z.extend(atFrame, {
  /** An omitted translation or rotation keeps the value that the frame shows. */
  bones: z.optional(boneValuesParam),
  morphs: z.optional(morphValuesParam),
  /** A new key splits the curves of the segment that it falls in, instead of getting linear curves. */
  split: z.optional(z.boolean()),
  /** For bones that a tool poses together: see `reachOfGroup` and `keyHandShapes`. */
  together: z.optional(z.enum(['group', 'handShape'])),
});

function keyBones(
  played: PlayedActor,
  frame: number,
  bones: z.infer<typeof boneValuesParam>,
  split?: boolean,
  within?: FrameRange,
): Rekeying[] {
  return bones.map(({ bone, translation, rotation }) => {
    const valuesFor = (shown: ArrayLike<number>): number[] => [
      ...(translation ?? vec3At(shown, 0)),
      ...(rotation ?? quatAt(shown, 3)),
    ];
    return keyValues(played, { kind: 'bone', index: bone }, frame, valuesFor, split, within);
  });
}

function keyMorphs(played: PlayedActor, frame: number, morphs: readonly MorphValue[]): Rekeying[] {
  return morphs.map(({ morph, weight }) => keyValues(played, { kind: 'morph', index: morph }, frame, () => [weight]));
}

/** Keys a whole pose. In a mix, bones that already have their values get no key. */
function keyPose(played: PlayedActor, frame: number, bones: readonly BoneValue[]): Rekeying[] {
  const isNeeded = ({ bone, translation, rotation }: BoneValue): boolean =>
    !played.mix || !playsAlready(played, { kind: 'bone', index: bone }, frame, [...translation, ...rotation]);
  return keyBones(played, frame, bones.filter(isNeeded));
}

export const setPose = definePlayedEdit({
  id: 'pose.set',
  label: 'Pose',
  params: setParams,
  plan(played, { frame, bones = [], morphs = [], split, together }) {
    const indices = bones.map(({ bone }) => bone);
    const ofBones =
      together === 'handShape'
        ? keyHandShapes(
            played,
            frame,
            readBones(played, frame, indices).map((now, at) => ({
              ...now,
              rotation: bones[at].rotation ?? now.rotation,
            })),
          )
        : keyBones(played, frame, bones, split, together && reachOfGroup(played, indices, frame));
    return [...ofBones, ...keyMorphs(played, frame, morphs)];
  },
});

const isBoneKeyed = (played: PlayedActor, index: number): boolean => isKeyed(played, { kind: 'bone', index });

/** Keys the rest pose on the chosen bones, or on every bone that has keys. */
export const resetPose = definePlayedEdit({
  id: 'pose.reset',
  label: 'Reset pose',
  params: z.extend(atFrame, { bones: z.optional(chosenBones) }),
  plan(played, { frame, bones = [...played.model.bones.keys()].filter((bone) => isBoneKeyed(played, bone)) }) {
    const rest = bones.map((bone): BoneValue => ({ bone, translation: [0, 0, 0], rotation: NO_ROTATION }));
    return keyPose(played, frame, rest);
  },
});

function mirrorValue({ translation: [x, y, z], rotation: q }: BoneValue, bone: number): BoneValue {
  return { bone, translation: [-x, y, z], rotation: [q[0], -q[1], -q[2], q[3]] };
}

/** Copies each chosen bone's mirror image to its opposite bone. With none chosen, mirrors the whole pose. */
export const mirrorPose = definePlayedEdit({
  id: 'pose.mirror',
  label: 'Mirror pose',
  params: z.extend(atFrame, { bones: z.optional(chosenBones) }),
  plan(played, { frame, bones }) {
    const mirror = nameMirror(played.model.bones);
    const values = readBones(played, frame, bones).flatMap((value) => {
      const partner = findBone(played.model, mirror(played.model.bones[value.bone].name));
      return bones || isBoneKeyed(played, value.bone) || isBoneKeyed(played, partner)
        ? mirrorValue(value, partner)
        : [];
    });
    return keyPose(played, frame, values);
  },
});

const pasteParams = z.extend(atFrame, {
  /** From `copyPose` or a VPD. */
  pose: z.object({
    bones: z.readonly(z.array(z.object({ name: z.string(), translation: vec3Param, rotation: quatParam }))),
    morphs: z.readonly(z.array(z.object({ name: z.string(), weight: valueParam }))),
  }),
  /** Pastes onto only these bones, and skips the morphs. */
  bones: z.optional(chosenBones),
  mirrored: z.optional(z.boolean()),
});

export function poseOn(
  model: Model,
  { pose, bones: chosen, mirrored }: Omit<z.infer<typeof pasteParams>, 'actor' | 'frame'>,
): { bones: BoneValue[]; morphs: MorphValue[]; missing: number } {
  const finder = (items: readonly Named[]): ((name: string) => number) => {
    const [find, mirror] = [nameFinder(items), nameMirror(items)];
    return (name) => (mirrored && find(name) >= 0 ? find(mirror(items[find(name)].name)) : find(name));
  };
  const [boneOf, morphOf, only] = [finder(model.bones), finder(model.morphs), chosen && new Set(chosen)];
  const allBones = pose.bones.map(({ name, ...keyed }) => {
    const value = { bone: boneOf(name), ...keyed };
    return mirrored ? mirrorValue(value, value.bone) : value;
  });
  const bones = allBones.filter(({ bone }) => (only ? only.has(bone) : bone >= 0));
  const morphs = only
    ? []
    : pose.morphs.map(({ name, weight }) => ({ morph: morphOf(name), weight })).filter(({ morph }) => morph >= 0);
  const missing = only ? 0 : pose.bones.length + pose.morphs.length - bones.length - morphs.length;
  return { bones, morphs, missing };
}

export const pastePose = definePlayedEdit({
  id: 'pose.paste',
  label: 'Paste pose',
  params: pasteParams,
  plan(played, params) {
    const { bones, morphs } = poseOn(played.model, params);
    return [...keyPose(played, params.frame, bones), ...keyMorphs(played, params.frame, morphs)];
  },
  notes: ({ model }, params) => countNote('edit.notInModel', poseOn(model, params).missing),
});

const VISIBILITY: PlayedChannel = { kind: 'visibility', index: 0 };

/** Switches the chains of these IK bones from this frame on. */
export const keyIk = definePlayedEdit({
  id: 'ik.key',
  label: 'Switch IK',
  params: z.extend(atFrame, { bones: chosenBones, enabled: z.boolean() }),
  plan(played, { frame, bones, enabled }) {
    const switches = bones.map((index) => keySwitch(played, { kind: 'ik', index }, frame, enabled));
    // A VMD stores the IK switches inside its visibility keys.
    const isShown = played.sample(VISIBILITY, frame).flags?.[0] !== 0;
    return played.mix ? switches : [...switches, { ...keySwitch(played, VISIBILITY, frame, isShown), reach: [] }];
  },
});

/** Shows or hides the model from this frame on. */
export const keyVisibility = definePlayedEdit({
  id: 'actor.show',
  label: 'Show or hide',
  params: z.extend(atFrame, { shown: z.boolean() }),
  plan: (played, { frame, shown }) => [keySwitch(played, VISIBILITY, frame, shown)],
});
