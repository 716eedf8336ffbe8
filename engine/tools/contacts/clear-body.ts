import { removeKeys } from '../../document/change-keys.ts';
import { countKeysIn } from '../../document/find-keys.ts';
import { type FrameRanges, NO_END, uniteRanges } from '../../document/ranges.ts';
import { multiply, NO_ROTATION } from '../../math/rotations.ts';
import { playerOfLayers } from '../../playback/mixing/layers-player.ts';
import { holdAt } from '../../playback/sampling/split-track.ts';
import { definePlayedEdit } from '../edit/define-played-edit.ts';
import type { Rekeying } from '../edit/rekeying.ts';
import { dancedRanges, REPAIR, REPAIR_COMMAND, repairParams } from '../limbs/danced.ts';
import { checkLength, keyFrames } from '../limbs/key-frames.ts';
import { readBones } from '../pose/pose-values.ts';
import { sourceOfMotion } from './arm-frames.ts';
import { correctArms } from './correct-arms.ts';

/** A correction that lasts to the dance's end is held there. Letting it go would put the arm back on one more frame. */
function heldFrom(last: number, rekeying: Rekeying): Rekeying {
  const after: FrameRanges = [[last + 1, NO_END]];
  if (rekeying.reach.at(-1)?.[1] !== last || countKeysIn(rekeying.home.track, after) > 0) return rekeying;
  return {
    ...rekeying,
    reach: uniteRanges(rekeying.reach, after),
    change: () => removeKeys(holdAt(rekeying.change(), last, 'before'), after),
  };
}

/** Moves the arms out of the body in what plays, and keeps what the hands touch. It eases in and out beside the ranges. */
export const clearBody = definePlayedEdit({
  id: 'limbs.clear',
  label: 'Move the arms out of the body',
  params: repairParams,
  command: { name: 'clear-body', help: 'move hands, forearms and elbows out of the body', ...REPAIR_COMMAND },
  ...REPAIR,
  plan(played, { ranges }) {
    const { project, actor, model } = played;
    const [wanted, last] = [dancedRanges(project, actor, ranges), dancedRanges(project, actor).at(-1)?.[1] ?? 0];
    checkLength(wanted);
    const { motion } = playerOfLayers(model, project.clips, actor.layers);
    const arms = correctArms({
      model,
      motion,
      last,
      ranges: [wanted, wanted],
      source: sourceOfMotion(model, motion, 1),
    });
    return arms.flatMap(({ bones, ranges: own, offsets }) =>
      bones.flatMap((bone, joint) =>
        keyFrames(played, bone, bone < 0 ? [] : own, (frame) => {
          const [key] = readBones(played, frame, [bone]);
          return { ...key, rotation: multiply(key.rotation, offsets.get(frame)?.[joint] ?? NO_ROTATION) };
        }).map((rekeying) => heldFrom(last, rekeying)),
      ),
    );
  },
});
