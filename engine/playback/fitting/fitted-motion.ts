import { memoize } from '../../../formats/base/memoize.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { readPmx } from '../../../formats/pmx/read-pmx.ts';
import type { Project, StoredBody } from '../../document/project.ts';
import { solveKeyed } from '../mixing/blend.ts';
import { type Motion, skeletonFor } from '../sampling/motion.ts';
import { type Influences, influencesOn } from '../skeleton/influences.ts';
import { LOCAL_STRIDE } from '../skeleton/pose.ts';
import { pruneRig } from '../skeleton/prune-rig.ts';
import { createFootFitter, legScale, lowerBodyOf } from './fit-feet.ts';
import { createJointFitter, createKeyFitter, jointsOf } from './fit-joints.ts';

const readSkeleton = memoize((skeleton: StoredBody['skeleton']): Model => readPmx(skeleton).model);

/** Undefined for a hash that the project does not hold. */
export function modelOfBody({ bodies = [] }: Project, hash: string): Model | undefined {
  const skeleton = bodies.find((body) => body.hash === hash)?.skeleton;
  return skeleton && readSkeleton(skeleton);
}

/** The bones that are fitted frame by frame, and what moves them: those that it reads, and those that it changes. */
export function fittedBones(source: Model, target: Model): { read: Influences; changed: Influences } {
  const joints = jointsOf(source, target);
  return {
    read: influencesOn(source, [...joints.map(({ like }) => like), ...lowerBodyOf(source)]),
    changed: influencesOn(target, [...joints.map(({ bone }) => bone), ...lowerBodyOf(target)]),
  };
}

/**
 * Returns `own`, which plays a dance's keys on the target, corrected so that the target dances as the source does in
 * `theirs`. Each frame is fitted by itself. It must be given a skeleton that stands at the origin.
 */
export function fittedMotion(source: Model, theirs: Motion, target: Model, own: Motion): Motion {
  const fitKey = createKeyFitter(source, target, legScale(source, target));
  const [fitJoints, fitFeet] = [createJointFitter(source, target), createFootFitter(source, target)];
  const [posed, lowerBody] = [
    skeletonFor(source, fittedBones(source, target).read.bones),
    pruneRig(source, lowerBodyOf(source)),
  ];
  const switches = posed.ikEnabled.slice();
  return (frame, into) => {
    own(frame, into);
    for (let bone = 0; bone < target.bones.length; bone++) fitKey(bone, into.keyed, bone * LOCAL_STRIDE);
    theirs(frame, posed);
    switches.set(posed.ikEnabled);
    posed.ikEnabled.fill(0);
    solveKeyed(posed);
    fitJoints(posed, into);
    posed.ikEnabled.set(switches);
    solveKeyed(posed, lowerBody);
    fitFeet(posed, into);
  };
}
