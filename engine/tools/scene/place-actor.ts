import * as z from 'zod/mini';
import { InputError } from '../../../formats/base/message.ts';
import type { Vec3 } from '../../../formats/base/vectors.ts';
import { withActor } from '../../document/actors.ts';
import { type Actor, clipIdOf, findActor, type Project, SCALE_RANGE, trackOf } from '../../document/project.ts';
import { frameParam, quatParam, valueParam, vec3Param } from '../../document/schemas.ts';
import { clamp } from '../../math/numbers.ts';
import { eulerOfQuat, inverse, multiply, NO_ROTATION, normalized } from '../../math/rotations.ts';
import { compose, type Placement, rotate, transformOfPlacement } from '../../math/transform.ts';
import { add, minus, scaled, vec3At, vec3Of } from '../../math/vectors.ts';
import { sampleKey } from '../../playback/sampling/sample-track.ts';
import { Evaluator } from '../../playback/scene/evaluator.ts';
import type { Models } from '../../playback/skeleton/models.ts';
import { defineEdit, type EditState, type Footprint, plannedOnce } from '../edit/define-edit.ts';
import { ofActor } from '../edit/footprint.ts';
import { playedActor } from '../edit/played.ts';
import { say } from '../edit/pose-messages.ts';
import { setKey } from '../keys/set-key.ts';
import { setPose } from '../pose/pose-edits.ts';
import { type BoneValue, readBones } from '../pose/pose-values.ts';
import { type ActorHandle, actorHandle, boneInWorld, inSpace, type Shift, shifted } from './actor-handle.ts';
import { ofScaling, withScale } from './scale-actor.ts';

export const shiftParams = z.object({
  actor: z.string(),
  frame: frameParam,
  /** In the world. The turn is about the actor's handle. */
  move: z.optional(vec3Param),
  turn: z.optional(quatParam),
});

const params = z.extend(shiftParams, { scale: z.optional(valueParam) });
type Params = z.infer<typeof params>;

/** Throws if the actor has no model. */
export function requireHandle(project: Project, models: Models, id: string, frame: number): [Actor, ActorHandle] {
  const actor = findActor(project, id);
  const handle = actor && actorHandle(project, new Evaluator(project, models), actor, frame);
  if (!actor || !handle) throw new InputError(say('posing.noModel'));
  return [actor, handle];
}

/** Keeps each old number that only rounding errors would change, so that a turn about Y leaves X and Z at 0. */
export function unlessSame(values: Vec3, old: Vec3): Vec3 {
  return vec3Of((at) => (Math.abs(values[at] - old[at]) < 1e-7 ? old[at] : values[at]));
}

function shiftedPlacement(old: Placement, handle: ActorHandle, shift: Shift, scale: number): Placement {
  const { parent } = handle;
  const world = compose(parent, transformOfPlacement({ ...old, position: scaled(old.position, parent.scale) }));
  const { position, rotation } = inSpace(
    parent,
    shifted(handle.position, shift, world, handle.scale ? scale / handle.scale : 1),
  );
  return {
    position: unlessSame(position, old.position),
    rotation: unlessSame(eulerOfQuat(rotation, old.rotation), old.rotation),
  };
}

function shiftedBones(project: Project, models: Models, actor: Actor, handle: ActorHandle, given: Params): BoneValue[] {
  const player = new Evaluator(project, models).play(actor, given.frame);
  return readBones(playedActor(project, models, actor.id), given.frame, handle.keyedBones).flatMap((value) => {
    if (!player) return [];
    const world = boneInWorld(actor, player, value.bone);
    const parent = boneInWorld(actor, player, player.skeleton.parents[value.bone]).rotation;
    const offset = minus(shifted(handle.position, given, world).position, world.position);
    const turn = multiply(inverse(parent), multiply(given.turn ?? NO_ROTATION, parent));
    return {
      bone: value.bone,
      translation: add(value.translation, rotate(inverse(parent), offset), 1 / handle.scale),
      rotation: normalized(multiply(turn, value.rotation)),
    };
  });
}

const plan = plannedOnce(
  (state: EditState, raw: Params, models: Models): { after: EditState; footprint: Footprint } => {
    const given = { ...raw, turn: raw.turn && normalized(raw.turn) };
    const [{ project }, { frame }] = [state, given];
    const [actor, handle] = requireHandle(project, models, given.actor, frame);
    if (actor.kind === 'accessory') {
      const [clip, scale] = [clipIdOf(actor), given.scale ?? handle.scale];
      const old = sampleKey(trackOf(project, clip, 'accessory'), frame).values;
      const { position, rotation } = shiftedPlacement(
        { position: vec3At(old, 0), rotation: vec3At(old, 3) },
        handle,
        given,
        scale,
      );
      const key = { clip, kind: 'accessory' as const, frame, values: [...position, ...rotation, scale] };
      return { after: setKey.run(state, key, models), footprint: setKey.footprint(state, key, models) };
    }
    const scale = clamp(given.scale ?? handle.scale, SCALE_RANGE.min, SCALE_RANGE.max);
    const ofScale = scale === handle.scale ? [] : ofScaling(project, models, actor.id, scale);
    const resized = (moved: EditState): EditState => ({
      ...moved,
      project: withScale(moved.project, models, actor.id, scale),
    });
    if (handle.keyedBones.length === 0) {
      const placement = { ...actor.placement, ...shiftedPlacement(actor.placement, handle, given, scale) };
      const after = resized({ ...state, project: withActor(project, actor.id, { placement }) });
      return { after, footprint: [...ofActor(actor.id), ...ofScale] };
    }
    if (!given.move && !given.turn) return { after: resized(state), footprint: ofScale };
    const pose = { actor: actor.id, frame, bones: shiftedBones(project, models, actor, handle, given), split: true };
    return {
      after: resized(setPose.run(state, pose, models)),
      footprint: [...setPose.footprint(state, pose, models), ...ofScale],
    };
  },
);

/**
 * Moves, turns or scales an actor as it plays on the frame. A model's placement changes, for the whole scene. An
 * accessory, or a model that is carried, gets a key.
 */
export const placeActor = defineEdit({
  id: 'actor.place',
  label: 'Place',
  params,
  inTimeline: true,
  footprint: (state, given, models) => plan(state, given, models).footprint,
  run: (state, given, models) => plan(state, given, models).after,
});
