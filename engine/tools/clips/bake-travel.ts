import { walksOf } from '../../document/formations.ts';
import { type Actor, findActor, type Project } from '../../document/project.ts';
import type { FrameRange } from '../../document/ranges.ts';
import { withoutStrays } from '../../playback/body/stand-in.ts';
import { createTravel } from '../../playback/formation/travel.ts';
import { boundTracks, copyKeyed, type Motion, skeletonFor } from '../../playback/sampling/motion.ts';
import { outsideParentAt } from '../../playback/scene/evaluator.ts';
import { keyableRoots } from '../../playback/skeleton/keyable-roots.ts';
import { LOCAL_STRIDE } from '../../playback/skeleton/pose.ts';
import { type Baking, bakeMotion } from '../reduce/bake-motion.ts';
import type { Fitted } from '../reduce/refit.ts';

/**
 * Bakes a dance together with the actor's way through the formations. The way goes into every bone that has no parent:
 * 全ての親, or else センター and the leg IK bones. A VMD plays at the model's own size, and reaches the same places at that size,
 * unless `keepsScale`.
 */
export function bakeTravel(project: Project, actor: Actor, baking: Baking, keepsScale = false): Fitted {
  const [model, walks] = [withoutStrays(baking.model), walksOf(project, actor.id)];
  const [all, own] = [skeletonFor(baking.model), skeletonFor(model)];
  // The steps are planned on the model without its stray bones, exactly as in playback.
  const dance: Motion = (frame, into) => {
    baking.motion(frame, all);
    into.keyed.set(all.keyed.subarray(0, into.keyed.length));
    into.ikEnabled.set(all.ikEnabled.subarray(0, into.ikEnabled.length));
    into.pose.morphWeights.set(all.pose.morphWeights.subarray(0, into.pose.morphWeights.length));
  };
  const walker = keepsScale ? actor : { ...actor, placement: { ...actor.placement, scale: 1 } };
  const travel = createTravel(model, dance, walker, walks);
  const { roots } = keyableRoots(model);
  const parents = boundTracks(model, baking.guess, 'parent');
  // A bone that hangs from an outside parent goes wherever that does, and not with her.
  const hangs = (bone: number, frame: number): boolean =>
    parents.some(
      ({ track, index }) => index === bone && findActor(project, outsideParentAt(project, track, frame)?.actor),
    );
  const motion: Motion = (frame, into) => {
    const offset = travel.ownOffsetAt(frame);
    travel.motion(frame, own);
    copyKeyed(all, into);
    into.keyed.set(own.keyed);
    for (const bone of roots.filter((each) => !hangs(each, frame)))
      for (let i = 0; i < 3; i++) into.keyed[bone * LOCAL_STRIDE + i] += offset[i];
  };
  const keyed = [...(baking.keyed ?? []), ...walks.map(({ start, end }): FrameRange => [start, end])];
  return bakeMotion({ ...baking, motion, keyed, last: Math.max(baking.last, walks.at(-1)?.end ?? 0) });
}
