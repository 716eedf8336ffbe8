import type { Vec3 } from '../../../formats/base/vectors.ts';
import type { Actor, Project } from '../../document/project.ts';
import { eulerOfQuat, inverse, multiply, NO_ROTATION, normalized } from '../../math/rotations.ts';
import { compose, type Placement, rotate, transformOfPlacement } from '../../math/transform.ts';
import { add, minus, scaled, vec3Of } from '../../math/vectors.ts';
import { Evaluator } from '../../playback/scene/evaluator.ts';
import type { Models } from '../../playback/skeleton/models.ts';
import { playedActor } from '../edit/played.ts';
import { type BoneValue, readBones } from '../pose/pose-values.ts';
import { type ActorHandle, boneInWorld, inSpace, type Shift, shifted } from './actor-handle.ts';

/** Keeps each old number that only rounding errors would change, so that a turn about Y leaves X and Z at 0. */
function unlessSame(values: Vec3, old: Vec3): Vec3 {
  return vec3Of((at) => (Math.abs(values[at] - old[at]) < 1e-7 ? old[at] : values[at]));
}

export function shiftedPlacement(old: Placement, handle: ActorHandle, shift: Shift, scale: number): Placement {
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

export function shiftedBones(
  project: Project,
  models: Models,
  actor: Actor,
  handle: ActorHandle,
  given: Shift & { readonly frame: number },
): BoneValue[] {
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
