import { InputError } from '../../../formats/base/message.ts';
import type { FrameRange, FrameRanges } from '../../document/ranges.ts';
import { framesOf } from '../../math/signals.ts';
import { homeOf } from '../edit/key-home.ts';
import type { PlayedActor } from '../edit/played.ts';
import { filledWith, playsAlready, type Rekeying } from '../edit/rekeying.ts';
import type { BoneValue } from '../pose/pose-values.ts';
import { say } from './messages.ts';

/** An hour. */
export const MAX_FRAMES = 108_000;
/** For each component of a key. The errors of an arm's five bones add up to about 0.02 units at the wrist. */
const TOLERANCE = 0.0008;

export function checkLength(ranges: FrameRanges): void {
  if (ranges.reduce((sum, [first, last]) => sum + last - first, 0) > MAX_FRAMES)
    throw new InputError(say('limbs.tooLong', { limit: MAX_FRAMES }));
}

/** Plans the keys that make a bone play `valueAt` on every frame of the ranges. A range that already does is left alone. */
export function keyFrames(
  played: PlayedActor,
  bone: number,
  ranges: FrameRanges,
  valueAt: (frame: number) => Omit<BoneValue, 'bone'>,
): Rekeying[] {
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
      TOLERANCE,
    );
    byClip.set(home.clip, {
      home: earlier?.home ?? home,
      reach: [...(earlier?.reach ?? []), range],
      change: () => track,
    });
  }
  return [...byClip.values()];
}
