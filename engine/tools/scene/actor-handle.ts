import type { Quat, Vec3 } from '../../../formats/base/vectors.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import {
  type Actor,
  clipIdOf,
  findActor,
  type OutsideParent,
  type Project,
  scaleOf,
  trackOf,
} from '../../document/project.ts';
import { emptyTrack, type Track } from '../../document/track.ts';
import { compose, IDENTITY, invert, rotate, type Transform, transformAt } from '../../math/transform.ts';
import { add, dot, minus, scaled, Y } from '../../math/vectors.ts';
import { ancestorsOf } from '../../playback/body/body.ts';
import { boneKnownAs } from '../../playback/body/other-names.ts';
import type { ActorPlayer } from '../../playback/sampling/actor-player.ts';
import { type Evaluator, outsideParentAt } from '../../playback/scene/evaluator.ts';
import { bodyProxyOf } from '../camera/framing/body-proxy.ts';
import { gripOf } from '../limbs/grip.ts';

/** The space that a placement or an accessory's key is in: the world, or a bone of a model that may be scaled. */
export interface Space extends Transform {
  readonly scale: number;
}

/** A model or prop as a whole on one frame: the point that it turns and grows about, in the world, and its axes. */
export interface ActorHandle extends Space {
  readonly parent: Space;
  /** What it hangs from on the frame. */
  readonly holder?: OutsideParent;
  /** The bones whose keys place it. Empty if its placement or its accessory keys do. */
  readonly keyedBones: readonly number[];
}

/** A move in the world: a turn about the handle's position, then an offset. */
export interface Shift {
  readonly move?: Vec3;
  readonly turn?: Quat;
}

export function shifted(
  pivot: Vec3,
  { move = [0, 0, 0], turn = IDENTITY.rotation }: Shift,
  what: Transform,
  growth = 1,
): Transform {
  const position = scaled(minus(what.position, pivot), growth);
  return compose({ position: add(pivot, move), rotation: turn }, { ...what, position });
}

export function inSpace(space: Space, world: Transform): Transform {
  const { position, rotation } = compose(invert(space), world);
  return { position: scaled(position, 1 / space.scale), rotation };
}

export const hasLimbs = (model: Model): boolean => bodyProxyOf(model)?.hasLimbs === true;

export function spaceOf(project: Project, evaluator: Evaluator, parentTrack: Track, frame: number): Space {
  const bone = evaluator.followedBy(parentTrack, frame);
  const holder = bone && findActor(project, outsideParentAt(project, parentTrack, frame)?.actor);
  return { ...(bone ?? IDENTITY), scale: holder ? scaleOf(holder) : 1 };
}

const hangs = ({ skeleton: { parents } }: ActorPlayer, bone: number): boolean => parents[bone] > parents.length;

/** The bones that no other bone of the posed model carries: its roots, then those that hang from an outside parent. */
export function topBones(player: ActorPlayer): number[] {
  const { bones } = player.model;
  const roots = [...bones.keys()].filter((bone) => bones[bone].parent < 0);
  return [...roots, ...[...bones.keys()].filter((bone) => bones[bone].parent >= 0 && hangs(player, bone))];
}

/** A posed bone in the world's units. */
export function boneInWorld(actor: Actor, { skeleton }: ActorPlayer, bone: number): Transform {
  const { position, rotation } = transformAt(skeleton, bone);
  return { position: scaled(position, scaleOf(actor)), rotation };
}

function modelHandle(project: Project, evaluator: Evaluator, actor: Actor, frame: number): ActorHandle | undefined {
  const wholeParent = evaluator.place(actor, frame)?.wholeParent ?? emptyTrack('parent');
  const parent = spaceOf(project, evaluator, wholeParent, frame);
  const player = evaluator.play(actor, frame);
  if (!player) return undefined;
  const { model, outsideParents } = player;
  const [scale, tops, isDancer] = [scaleOf(actor), topBones(player), hasLimbs(model)];
  const body = isDancer ? Math.max(boneKnownAs(model, '下半身'), 0) : (model.vertices.boneIndices[0] ?? 0);
  const top = [body, ...ancestorsOf(model, body)].find((bone) => tops.includes(bone)) ?? tops.at(0);
  const ownParent = outsideParents.find(({ index }) => index === top && hangs(player, index))?.track;
  // A prop that changes hands has keys for where it lies in between, and its placement would move those too.
  const isKeyed = ownParent || (!isDancer && outsideParents.some(({ index }) => tops.includes(index)));
  const holder = outsideParentAt(project, ownParent ?? wholeParent, frame);
  const known = { scale, parent, keyedBones: isKeyed ? tops : [], holder: findActor(project, holder?.actor) && holder };

  const placed = boneInWorld(actor, player, model.bones.length);
  if (top === undefined) return { ...placed, ...known };
  if (isDancer && !ownParent) {
    // She may have danced far from her placement, so the handle is on her floor under her hips.
    const [hips, up] = [boneInWorld(actor, player, body).position, rotate(placed.rotation, Y)];
    return { ...placed, position: add(hips, up, -dot(minus(hips, placed.position), up)), ...known };
  }
  const grip = scaled(minus(gripOf(model).point, model.bones[top].position), scale);
  return { ...compose(boneInWorld(actor, player, top), { ...IDENTITY, position: grip }), ...known };
}

/** Undefined for an actor whose model is missing. `evaluator` must hold `project`. */
export function actorHandle(
  project: Project,
  evaluator: Evaluator,
  actor: Actor,
  frame: number,
): ActorHandle | undefined {
  if (actor.kind === 'model') return modelHandle(project, evaluator, actor, frame);
  const track = trackOf(project, clipIdOf(actor), 'parent');
  const [parent, player] = [spaceOf(project, evaluator, track, frame), evaluator.play(actor, frame)];
  if (!player?.model.bones.length) return undefined;
  const [{ pose }, holder] = [player.skeleton, outsideParentAt(project, track, frame)];
  const grip = scaled(gripOf(player.model).point, pose.scale);
  return {
    ...compose(transformAt(pose, 0), { ...IDENTITY, position: grip }),
    scale: pose.scale,
    parent,
    holder: findActor(project, holder?.actor) && holder,
    keyedBones: [],
  };
}
