import { memoize } from '../../../formats/base/memoize.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { readPmx } from '../../../formats/pmx/read-pmx.ts';
import type { Project, StoredBody } from '../../document/project.ts';
import { solveKeyed } from '../mixing/blend.ts';
import { type Motion, skeletonFor } from '../sampling/motion.ts';
import { LOCAL_STRIDE } from '../skeleton/pose.ts';
import { createFootFitter, legScale } from './fit-feet.ts';
import { createJointFitter } from './fit-joints.ts';

const readSkeleton = memoize((skeleton: StoredBody['skeleton']): Model => readPmx(skeleton).model);

/** Undefined for a hash that the project does not hold. */
export function modelOfBody({ bodies = [] }: Project, hash: string): Model | undefined {
  const skeleton = bodies.find((body) => body.hash === hash)?.skeleton;
  return skeleton && readSkeleton(skeleton);
}

/**
 * Returns `own`, which plays a dance's keys on the target, corrected so that the target dances as the source does in
 * `theirs`. Each frame is fitted by itself. It must be given a skeleton that stands at the origin.
 */
export function fittedMotion(source: Model, theirs: Motion, target: Model, own: Motion): Motion {
  const [fitJoints, fitFeet] = [createJointFitter(source, target), createFootFitter(source, target)];
  const [posed, scale] = [skeletonFor(source), legScale(source, target)];
  return (frame, into) => {
    own(frame, into);
    for (let at = 0; at < into.keyed.length; at += LOCAL_STRIDE)
      for (let i = at; i < at + 3; i++) into.keyed[i] *= scale;
    theirs(frame, posed);
    const switches = posed.ikEnabled.slice();
    posed.ikEnabled.fill(0);
    solveKeyed(posed);
    fitJoints(posed, into);
    posed.ikEnabled.set(switches);
    solveKeyed(posed);
    fitFeet(posed, into);
  };
}
