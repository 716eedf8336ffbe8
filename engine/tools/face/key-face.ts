import { putKeys } from '../../document/change-keys.ts';
import { columnsOf } from '../../document/columns.ts';
import { frameFrom, keyAtOrBefore } from '../../document/find-keys.ts';
import { type FrameRange, NO_END } from '../../document/ranges.ts';
import type { Track } from '../../document/track.ts';
import { splitAt } from '../../playback/sampling/split-track.ts';
import { CORRECTION_REACH } from '../edit/correction-fades.ts';
import { homeOf, type KeyHome, storedValues } from '../edit/key-home.ts';
import { keyBeside, type PlayedActor, type PlayedChannel } from '../edit/played.ts';
import type { Rekeying } from '../edit/rekeying.ts';
import type { MorphValue } from '../pose/pose-values.ts';

/** In frames. Keys this close together count as a change and its lead-in, whatever the current lead-in is. */
const LONGEST_LEAD_IN = 10;

const morphChannel = (index: number): PlayedChannel => ({ kind: 'morph', index });

/** The face's next change: a weight set now holds until `hold`, and from `end` on everything plays as before. */
export interface NextChange {
  readonly hold?: number;
  readonly end: number;
}

/** The next change of any of these morphs. Undefined if none has a later key. */
export function nextChange(
  played: PlayedActor,
  morphs: readonly number[],
  frame: number,
  leadIn: number,
): NextChange | undefined {
  const channels = morphs.map(morphChannel);
  const homes = channels.map((channel) => homeOf(played, channel, [frame, frame]));
  const keyAfter = (from: number): number =>
    Math.min(
      ...homes.map(({ adds, track, channel }) =>
        adds ? keyBeside(played, channel, from, 1) : frameFrom(track, from + 1),
      ),
    );
  const next = keyAfter(frame);
  if (next === Infinity) return undefined;
  const weightsAt = (at: number): number[] => channels.map((channel) => played.sample(channel, at).values[0]);
  const isSame = (a: number[], b: number[]): boolean => a.every((weight, at) => Math.abs(weight - b[at]) < 1e-6);
  if (leadIn === 0 || !isSame(weightsAt(frame), weightsAt(next))) return { end: next };
  const second = keyAfter(next);
  if (second - next <= Math.max(leadIn, LONGEST_LEAD_IN)) return { hold: next, end: second };
  return next - leadIn > frame ? { hold: next - leadIn, end: next } : { end: next };
}

/** The frame on which the ramp to a weight that is set on `frame` begins. */
function leadInOf(played: PlayedActor, { track, adds, channel }: KeyHome, frame: number, leadIn: number): number {
  const before = adds ? keyBeside(played, channel, frame, -1) : (keyAtOrBefore(track, frame - 1)?.frame ?? 0);
  return Math.max(0, before, frame - (leadIn || (adds ? CORRECTION_REACH : Infinity)));
}

/** Sets a morph's weight from a frame until `next`, or indefinitely. The change takes `leadIn` frames. */
export function holdWeight(
  played: PlayedActor,
  { morph, weight }: MorphValue,
  frame: number,
  leadIn: number,
  next: NextChange | undefined = nextChange(played, [morph], frame, leadIn),
): Rekeying {
  const home = homeOf(played, morphChannel(morph), [frame, frame]);
  const start = leadInOf(played, home, frame, leadIn);
  const change = (): Track => {
    const ended = next ? splitAt(home.track, next.end) : home.track;
    const ledIn = start < frame && (start > 0 || leadIn > 0 || home.adds) ? splitAt(ended, start) : ended;
    const keys = [frame, ...(next?.hold === undefined ? [] : [next.hold])].map((at) => ({
      frame: at,
      values: storedValues(played, home, at, [weight]),
    }));
    return putKeys(ledIn, columnsOf('morph', keys));
  };
  const reach: FrameRange = [Math.min(frame, start + 1), next ? next.end - 1 : NO_END];
  return { home, reach: [reach], selected: [[frame, frame]], change };
}
