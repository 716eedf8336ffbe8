import { InputError } from '../../../formats/base/message.ts';
import { removeKeys } from '../../document/change-keys.ts';
import { countKeysIn } from '../../document/find-keys.ts';
import { scaleOf } from '../../document/project.ts';
import { type FrameRange, type FrameRanges, NO_END, uniteRanges } from '../../document/ranges.ts';
import type { Track } from '../../document/track.ts';
import { framesOf } from '../../math/signals.ts';
import { MIKU, proportionsOf } from '../../playback/body/proportions.ts';
import { holdAt } from '../../playback/sampling/split-track.ts';
import { homeOf } from '../edit/key-home.ts';
import type { PlayedActor } from '../edit/played.ts';
import { filledWith, playsAlready, type Rekeying } from '../edit/rekeying.ts';
import type { BoneValue } from '../pose/pose-values.ts';
import { lastDancedFrame } from './danced.ts';
import { say } from './messages.ts';

/** An hour. */
export const MAX_FRAMES = 108_000;
/** For each component of a key. The errors of an arm's five bones add up to about 0.02 units at the wrist. */
const TOLERANCE = 0.0008;

export function checkLength(ranges: FrameRanges): void {
  if (ranges.reduce((sum, [first, last]) => sum + last - first, 0) > MAX_FRAMES)
    throw new InputError(say('limbs.tooLong', { limit: MAX_FRAMES }));
}

/** Keys that last to the dance's end are held there. Letting go would take one more frame, and make the dance longer. */
function heldPast(last: number, rekeying: Rekeying): Rekeying {
  const end = rekeying.reach[rekeying.reach.length - 1][1];
  const after: FrameRanges = [[end + 1, NO_END]];
  if (end < last || countKeysIn(rekeying.home.track, after) > 0) return rekeying;
  const { fixedAxis } = rekeying.home;
  const change = (): Track => removeKeys(holdAt(rekeying.change(), end, 'before', fixedAxis), after);
  return { ...rekeying, reach: uniteRanges(rekeying.reach, after), change };
}

/** Plans the keys that make a bone play `valueAt` on every frame of the ranges. A range that already does is left alone. */
export function keyFrames(
  played: PlayedActor,
  bone: number,
  ranges: FrameRanges,
  valueAt: (frame: number) => Omit<BoneValue, 'bone'>,
): Rekeying[] {
  const { project, actor, model } = played;
  const size = Math.max(1, (scaleOf(actor) * proportionsOf(model).hipHeight) / MIKU.hipHeight);
  const channel = { kind: 'bone', index: bone } as const;
  const valuesAt = (frame: number): number[] => {
    const { translation, rotation } = valueAt(frame);
    return [...translation, ...rotation];
  };
  const differs = (range: FrameRange): boolean =>
    framesOf(range, (frame) => frame).some((frame) => !playsAlready(played, channel, frame, valuesAt(frame)));
  const byClip = new Map<string, Rekeying>();
  for (const range of ranges.filter(differs)) {
    const home = homeOf(played, channel, range);
    const earlier = byClip.get(home.clip);
    const track = filledWith(
      played,
      { ...home, track: earlier?.change() ?? home.track },
      range,
      (frame) => ({ frame, values: valuesAt(frame) }),
      TOLERANCE / size,
    );
    byClip.set(home.clip, {
      home: earlier?.home ?? home,
      reach: [...(earlier?.reach ?? []), range],
      change: () => track,
    });
  }
  const last = byClip.size > 0 ? lastDancedFrame(project, actor) : 0;
  return Array.from(byClip.values(), (rekeying) => heldPast(last, rekeying));
}
