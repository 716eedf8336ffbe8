import { multiply, NO_ROTATION } from '../../math/rotations.ts';
import { playerOfLayers } from '../../playback/group/actor-layers.ts';
import { definePlayedEdit } from '../edit/define-played-edit.ts';
import { dancedRanges, lastDancedFrame, REPAIR, REPAIR_COMMAND, repairParams } from '../limbs/danced.ts';
import { checkLength, keyFrames } from '../limbs/key-frames.ts';
import { readBones } from '../pose/pose-values.ts';
import { sourceOfMotion } from './arm-frames.ts';
import { correctArms } from './correct-arms.ts';
import { findSunkArms } from './sunk-arms.ts';

/** Moves arms out of the body where Problems lists them, easing in and out. A hand that holds the other takes it along. */
export const clearBody = definePlayedEdit({
  id: 'limbs.clear',
  label: 'Move the arms out of the body',
  params: repairParams,
  command: { name: 'clear-body', help: 'move hands, forearms and elbows out of the body', ...REPAIR_COMMAND },
  ...REPAIR,
  plan(played, { ranges, side }) {
    const { project, actor, model } = played;
    const [wanted, last] = [dancedRanges(project, actor, ranges), lastDancedFrame(project, actor)];
    checkLength(wanted);
    const { motion } = playerOfLayers(model, project, actor);
    const sunk = findSunkArms(model, motion, wanted).map((own, at) => (at === (side ?? at) ? own : []));
    const arms = correctArms({ model, motion, last, ranges: sunk, source: sourceOfMotion(model, motion, 1) });
    return arms.flatMap(({ bones, ranges: own, offsets }) =>
      bones.flatMap((bone, joint) =>
        keyFrames(played, bone, bone < 0 ? [] : own, (frame) => {
          const [key] = readBones(played, frame, [bone]);
          return { ...key, rotation: multiply(key.rotation, offsets.get(frame)?.[joint] ?? NO_ROTATION) };
        }),
      ),
    );
  },
});
