import type { Model } from '../../../formats/pmx/model.ts';
import type { Clip } from '../../document/clip.ts';
import { loopAt, ownTimeAt, type Strip, type StripTime } from '../../document/layers.ts';
import type { Actor, ActorId, Project } from '../../document/project.ts';
import { RIGID } from '../../math/rigid.ts';
import { playerOfActor } from '../group/actor-layers.ts';
import { createGround, groundBetween, setYaw, UP } from '../mixing/ground.ts';
import { rootReader } from '../mixing/pass.ts';
import { clipMotion, type Motion } from '../sampling/motion.ts';

/** A clip or motion that one actor plays in place of its layers, without physics. */
export interface StandIn {
  readonly actor: ActorId;
  readonly plays: Clip | Motion;
  /** A rigid transform in the model's own space, which takes the stand-in to where the actor's layers have her. */
  readonly stands?: Float64Array;
  /** The frame that the rest of the scene plays while the stand-in plays `frame`. By default the same one. */
  sceneFrame?(frame: number): number;
}

/** `StandIn.stands` for a clip, so that on `clipFrame` the dancer stands and faces as she does on `sceneFrame`. */
export function standingAsInScene(
  { project, actor, model }: { readonly project: Project; readonly actor: Actor; readonly model: Model },
  clip: Clip,
  [clipFrame, sceneFrame]: readonly [number, number],
): Float64Array {
  const alone = rootReader(model, clipMotion(model, clip), UP)(clipFrame);
  const mixed = rootReader(model, playerOfActor(model, project, actor).motion, UP)(sceneFrame);
  // A crouch in the mix must not sink a clip that stands upright into the floor.
  alone[UP] = mixed[UP];
  const [ground, rigid] = [groundBetween(createGround(), alone, mixed, UP), new Float64Array(RIGID)];
  rigid.set(ground.subarray(0, 3));
  setYaw(rigid.subarray(3), ground[3], UP);
  return rigid;
}

/**
 * `StandIn.sceneFrame` for a strip's clip, in the loop that plays on the scene frame `near`. Beyond the strip's ends, the
 * scene goes on at the strip's speed.
 */
export function sceneFrameOfStrip({ reverse }: Strip, time: StripTime, near: number): (clipFrame: number) => number {
  const { at, from, to, skip, speed } = time;
  const looped = loopAt(time, ownTimeAt(time, near)) * (to - from);
  return (frame) => Math.max(0, at + (looped + (reverse ? to - frame : frame - from) - skip) / speed);
}
