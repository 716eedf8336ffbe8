import type { Model } from '../../../formats/pmx/model.ts';
import { transformAt } from '../../math/transform.ts';
import type { Motion } from '../../playback/sampling/motion.ts';
import { armPoseOf } from './arm-offsets.ts';
import type { ArmFrame } from './arm-residuals.ts';
import { PARTS } from './body-parts.ts';
import { type BodyPose, bodyPoseOf, createBodyPoser, placeParts } from './body-pose.ts';
import { type BodyShape, bodyShapeOf } from './body-shape.ts';
import { findContacts } from './find-contacts.ts';

/** The body that a motion was made on. */
export interface ContactSource {
  poseAt(frame: number): BodyPose;
  /** The scale of the target's steps. */
  readonly stride: number;
}

/** Undefined for a model that is not built like a person. */
export function sourceOfMotion(model: Model, motion: Motion, stride: number): ContactSource | undefined {
  const shape = bodyShapeOf(model);
  const pose = shape && createBodyPoser(model, shape, motion);
  return pose && { stride, poseAt: (frame) => bodyPoseOf(model, shape, pose(frame)) };
}

/** Keeps the results for the last three frames, which is all that a walk through the frames asks for again. */
function withRecent<T>(at: (frame: number) => T): (frame: number) => T {
  const slots: { frame: number; value: T }[] = [];
  return (frame) => {
    if (slots[frame % 3]?.frame !== frame) slots[frame % 3] = { frame, value: at(frame) };
    return slots[frame % 3].value;
  };
}

/** Returns a function that gives the arms on any frame of a motion, with what they should touch. */
export function createArmFrames(
  shape: BodyShape,
  { model, motion, last, source }: { model: Model; motion: Motion; last: number; source?: ContactSource },
): (frame: number) => ArmFrame {
  const [pose, theirs] = [createBodyPoser(model, shape, motion), source && withRecent(source.poseAt)];
  return (frame) => {
    const skeleton = pose(frame);
    const body = bodyPoseOf(model, shape, skeleton);
    const chest = body.parts[PARTS.indexOf('chest')].rotation;
    const [before, after] = [Math.min(last, Math.abs(frame - 1)), frame < last ? frame + 1 : Math.max(0, last - 1)];
    return {
      body,
      waist: transformAt(skeleton, shape.waist),
      colliders: placeParts(model, shape.colliders, skeleton),
      arms: shape.arms.map(({ limb }, side) => armPoseOf(skeleton, limb, chest, body.probes[side])),
      contacts:
        source && theirs ? findContacts([theirs(before), theirs(frame), theirs(after)], body, source.stride) : [],
    };
  };
}
