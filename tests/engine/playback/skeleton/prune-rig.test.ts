import { expect, test } from 'vitest';
import { clipMotion, createSolver, skeletonFor } from '../../../../engine/playback/sampling/motion.ts';
import { findBone } from '../../../../engine/playback/skeleton/bind.ts';
import { influencesOn, movedBy } from '../../../../engine/playback/skeleton/influences.ts';
import { clipWith, turn } from '../../../support/scenes.ts';
import { bones, DANCER, HERE, X, Y } from '../mixing/support.ts';

const bone = (name) => findBone(DANCER, name);

test('a pruned rig gives each bone the very pose that the whole rig gives it, and leaves the others alone', () => {
  const clip = clipWith(
    bones('センター', [0, [1, -2, 0], turn(Y, 30)]),
    bones('左足ＩＫ', [0, [1, 2, -1]]),
    bones('両目', [0, HERE, turn(Y, 10)]),
    bones('左腕', [0, HERE, turn(X, 40)]),
  );
  const values = skeletonFor(DANCER);
  clipMotion(DANCER, clip)(0, values);
  const poseOf = ({ positions, rotations }, at) => [
    ...positions.subarray(at * 3, at * 3 + 3),
    ...rotations.subarray(at * 4, at * 4 + 4),
  ];
  const whole = createSolver(DANCER)(values);
  for (const at of DANCER.bones.keys())
    expect(poseOf(createSolver(DANCER, [at])(values), at)).toEqual(poseOf(whole, at));
  expect(poseOf(createSolver(DANCER, [bone('左手首')])(values), bone('左ひざ'))).toEqual([0, 0, 0, 0, 0, 0, 1]);
});

test('a bone moves exactly those that it influences', () => {
  const all = [...DANCER.bones.keys()];
  const influences = all.map((at) => influencesOn(DANCER, [at]).bones);
  for (const at of all)
    expect(movedBy(DANCER, [at])).toEqual(new Set(all.filter((other) => influences[other].has(at))));
  expect(movedBy(DANCER, [bone('左足ＩＫ')])).toContain(bone('左ひざ'));
  expect(movedBy(DANCER, [bone('左足ＩＫ')])).not.toContain(bone('右ひざ'));
});
