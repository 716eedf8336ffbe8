import type { RigStep } from './rig.ts';
import { applyAppend, type Skeleton, updateWorld } from './skeleton.ts';
import { solveIk } from './solve-ik.ts';

/** Converts local values to world transforms, applying append and IK. */
export function poseBones(skeleton: Skeleton, steps: readonly RigStep[]): void {
  const { appendSources } = skeleton.rig;
  for (let index = 0; index < steps.length; index++) {
    const { bones, chain, moved, appendsAgain } = steps[index];
    for (let i = 0; i < bones.length; i++) {
      if (appendSources[bones[i]] >= 0) applyAppend(skeleton, bones[i]);
      updateWorld(skeleton, bones[i]);
    }
    if (!chain || !skeleton.ikEnabled[chain.goal] || skeleton.simulated[skeleton.rig.parents[chain.effector]]) continue;
    solveIk(skeleton, chain);
    for (let i = 0; i < moved.length; i++) {
      if (appendsAgain[i]) applyAppend(skeleton, moved[i]);
      updateWorld(skeleton, moved[i]);
    }
  }
}

/** Poses every bone, with no physics between the two phases. */
export function poseAllBones(skeleton: Skeleton, rig = skeleton.rig): void {
  poseBones(skeleton, rig.beforePhysics);
  poseBones(skeleton, rig.afterPhysics);
}
