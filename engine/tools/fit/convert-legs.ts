import type { Model } from '../../../formats/pmx/model.ts';
import { type Clip, lastFrameOfClip } from '../../document/clip.ts';
import { ancestorsOf, type Leg } from '../../playback/body/body.ts';
import { legsOf, lowerBodyOf } from '../../playback/fitting/fit-feet.ts';
import { bakeIk, solveKeyed } from '../../playback/mixing/blend.ts';
import { putBone } from '../../playback/mixing/root.ts';
import { clipMotion, type Motion, tracksFor } from '../../playback/sampling/motion.ts';
import { influencesOn } from '../../playback/skeleton/influences.ts';
import type { Skeleton } from '../../playback/skeleton/skeleton.ts';
import { bakeMotion } from '../reduce/bake-motion.ts';
import type { Fitted, Progress } from '../reduce/refit.ts';
import { pinningIkBones } from './pinning-ik.ts';

const goalsOf = ({ goal, toeGoal }: Leg): number[] => [goal, toeGoal].filter((bone) => bone >= 0);

/** Moves a leg's IK bones to its posed foot. The leg's own keys are kept, so the solver starts at the solution. */
function goalsToFoot(model: Model, values: Skeleton, { goal, toeGoal, ankle, toe }: Leg): void {
  const at = (bone: number): Float64Array => values.positions.slice(bone * 3, bone * 3 + 3);
  putBone(values, goal, at(ankle), values.rotations.slice(ankle * 4, ankle * 4 + 4));
  if (toeGoal < 0 || toe < 0) return;
  const between = ancestorsOf(model, toeGoal);
  for (const bone of between.slice(0, Math.max(0, between.indexOf(goal))).reverse()) putBone(values, bone);
  putBone(values, toeGoal, at(toe));
}

/** `meantOff` is for a motion that rotates the legs and never keys their IK, which was made with IK off. */
function withLegIk(model: Model, keys: Motion, meantOff: boolean): Motion {
  const legs = legsOf(model);
  return (frame, into) => {
    keys(frame, into);
    const free = legs.filter(({ goal }) => meantOff || !into.ikEnabled[goal]);
    if (free.length === 0) return;
    if (meantOff) for (const goal of free.flatMap(goalsOf)) into.ikEnabled[goal] = 0;
    solveKeyed(into);
    for (const leg of free) goalsToFoot(model, into, leg);
    for (const goal of free.flatMap(goalsOf)) into.ikEnabled[goal] = 1;
  };
}

function withoutLegIk(model: Model, keys: Motion): Motion {
  const goals = legsOf(model).flatMap(goalsOf);
  const wanted = Uint8Array.from(model.bones, (_, bone) => (goals.includes(bone) ? 0 : 1));
  return (frame, into) => {
    keys(frame, into);
    bakeIk(into, wanted);
  };
}

/** The same poses, with the legs moved by their IK bones, or by their own rotation keys with IK off. */
export function convertLegs(clip: Clip, model: Model, to: 'ik' | 'rotations', progress?: Progress): Fitted {
  const feet = influencesOn(model, [
    ...lowerBodyOf(model),
    ...legsOf(model).flatMap(({ toe, toeGoal }) => [toe, toeGoal]),
  ]);
  const keys = clipMotion(model, tracksFor(model, clip, feet));
  const motion =
    to === 'ik' ? withLegIk(model, keys, pinningIkBones(clip, model).length > 0) : withoutLegIk(model, keys);
  return bakeMotion({ model, motion, last: lastFrameOfClip(clip), guess: clip, changed: feet.bones, progress });
}
