import { InputError } from '../../../formats/base/message.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { actorName, plainName } from '../../document/actor-names.ts';
import { type Actor, clipIdOf, clipOf, findActor, type Project, scaleOf } from '../../document/project.ts';
import type { FrameRange } from '../../document/ranges.ts';
import { aboutAxis, multiply, swing, twistAbout } from '../../math/rotations.ts';
import { framesOf } from '../../math/signals.ts';
import { compose, IDENTITY, invert, rotate, type Transform, transformAt } from '../../math/transform.ts';
import { add, ORIGIN, scaled, Y } from '../../math/vectors.ts';
import { ancestorsOf, standardBone } from '../../playback/body/body.ts';
import { type Evaluator, outsideParentAt } from '../../playback/scene/evaluator.ts';
import { type Models, modelOf } from '../../playback/skeleton/models.ts';
import { gripOf, HANDS, palmOf } from './grip.ts';
import { type Limb, limbsOf } from './limbs.ts';
import { say } from './messages.ts';
import { bonesOfLimb } from './reach.ts';

export const FLOOR = 'floor';

/** The bone that a limb is pinned to. An accessory has one, numbered 0. */
export interface PinTarget {
  readonly actor: Actor;
  readonly model: Model;
  readonly bone: number;
}

/** By its Japanese name, or else by its English one. */
export function boneNamed(model: Model, name: string): number {
  const own = standardBone(model, name);
  return own >= 0 ? own : model.bones.findIndex(({ englishName }) => englishName !== '' && englishName === name);
}

/** Undefined for a pin in the world. `of` is an actor's id or name, and without `to` means its first bone. */
export function pinTargetOf(
  project: Project,
  models: Models,
  own: Actor,
  to?: string,
  of?: string,
): PinTarget | undefined {
  if (of === undefined && (to === FLOOR || to === undefined)) return undefined;
  const isNamed = (each: Actor): boolean => [actorName(project, each), plainName(each), each.name].includes(of ?? '');
  const actor = of === undefined ? own : (findActor(project, of) ?? project.actors.find(isNamed));
  const model = modelOf(models, actor);
  if (!actor || !model)
    throw new InputError(say('limbs.noActor', { name: actor ? actorName(project, actor) : (of ?? '') }));
  const bone = to === undefined ? 0 : boneNamed(model, to);
  if (!model.bones[bone])
    throw new InputError(say('limbs.noBone', { model: actorName(project, actor), name: to ?? '' }));
  return { actor, model, bone };
}

export function transformOf(evaluator: Evaluator, { actor, bone }: Omit<PinTarget, 'model'>, frame: number): Transform {
  const pose = evaluator.pose(actor, frame);
  return pose ? transformAt(pose, bone) : IDENTITY;
}

/** The hand or foot, laid flat on the floor beneath it. */
export function onFloor(
  actor: Actor,
  model: Model,
  limb: Limb,
  { position: [x, , z], rotation }: Transform,
): Transform {
  const [floor, scale] = [actor.placement.position[1], scaleOf(actor)];
  const palm = limb.kind === 'arm' ? palmOf(model, HANDS[limb.side]) : undefined;
  if (!palm)
    return {
      position: [x, floor + model.bones[limb.end].position[1] * scale, z],
      rotation: aboutAxis(Y, twistAbout(rotation, Y)),
    };
  const flat = multiply(swing(rotate(rotation, palm.inward), [0, -1, 0]), rotation);
  return { position: [x, floor - rotate(flat, palm.position)[1] * scale, z], rotation: flat };
}

/** A palm can be brought to a wrist or to a prop. A bone of a body lies inside it. */
export function isTouchable({ model, bone }: PinTarget, { kind }: Limb): boolean {
  return kind === 'arm' && (limbsOf(model).length === 0 || HANDS.some((hand) => palmOf(model, hand)?.bone === bone));
}

/** The hand, with its palm against the target's palm, or at a prop's grip. */
export function touching(
  evaluator: Evaluator,
  own: PinTarget,
  limb: Limb,
  target: PinTarget,
  frame: number,
): Transform {
  const [{ rotation }, held] = [transformOf(evaluator, own, frame), transformOf(evaluator, target, frame)];
  const palm = palmOf(own.model, HANDS[limb.side]);
  const theirs = HANDS.map((hand) => palmOf(target.model, hand)).find((each) => each?.bone === target.bone);
  const grip = target.bone === 0 ? add(gripOf(target.model).point, target.model.bones[0].position, -1) : ORIGIN;
  const point = add(
    held.position,
    rotate(held.rotation, theirs?.position ?? grip),
    evaluator.pose(target.actor, frame)?.scale,
  );
  const facing =
    palm && theirs && swing(rotate(rotation, palm.inward), rotate(held.rotation, scaled(theirs.inward, -1)));
  const turned = facing ? multiply(facing, rotation) : rotation;
  return { position: add(point, rotate(turned, palm?.position ?? ORIGIN), -scaleOf(own.actor)), rotation: turned };
}

/** Returns where something that is at `start` on the frame is on any other, if it moves with the target. */
export function following(
  evaluator: Evaluator,
  target: PinTarget | undefined,
  start: Transform,
  frame: number,
): (frame: number) => Transform {
  if (!target) return () => start;
  const relative = compose(invert(transformOf(evaluator, target, frame)), start);
  return (each) => compose(transformOf(evaluator, target, each), relative);
}

/** Whether the target is part of the limb, or is held by it on any frame of the range. */
export function movesWith(project: Project, own: PinTarget, limb: Limb, target: PinTarget, range: FrameRange): boolean {
  const moved = [...bonesOfLimb(limb), limb.goal].filter((bone) => bone >= 0);
  const isOwn = (bone: number): boolean => [bone, ...ancestorsOf(own.model, bone)].some((each) => moved.includes(each));
  if (target.actor.id === own.actor.id) return isOwn(target.bone);
  const tracks = [...clipOf(project, clipIdOf(target.actor)).tracks.values()].filter(({ kind }) => kind === 'parent');
  const holders = new Set(
    tracks.flatMap((track) => framesOf(range, (frame) => outsideParentAt(project, track, frame))),
  );
  return [...holders].some((holder) => holder?.actor === own.actor.id && isOwn(boneNamed(own.model, holder.bone)));
}
