import type { Model } from '../../../formats/pmx/model.ts';
import type { Clip } from '../../document/clip.ts';
import { keyedRanges } from '../../document/keyed-ranges.ts';
import { type FrameRanges, intersectRanges } from '../../document/ranges.ts';
import { lastFrameBeforeStrays } from '../../document/stray-keys.ts';
import { firstMove } from '../../playback/sampling/first-move.ts';
import { boundTracks } from '../../playback/sampling/motion.ts';
import { limbsOf } from '../limbs/limbs.ts';

/** Where each arm of a clip may be corrected. An arm that it never moves is left to the layers below, or at rest. */
export function armRanges(clip: Clip, model: Model): FrameRanges[] {
  const danced = intersectRanges(keyedRanges(clip), [[0, lastFrameBeforeStrays(clip)]]);
  const moving = boundTracks(model, clip, 'bone').filter(({ track }) => firstMove(track) !== undefined);
  return [0, 1].map((side) => {
    const arm = limbsOf(model).find((limb) => limb.kind === 'arm' && limb.side === side);
    return moving.some(({ index }) => index === arm?.root || index === arm?.middle) ? danced : [];
  });
}
