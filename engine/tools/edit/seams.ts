import type { Message } from '../../../formats/base/message.ts';
import type { FrameRange } from '../../document/ranges.ts';
import type { Track } from '../../document/track.ts';
import { dotOfRotations } from '../../math/transform.ts';
import { sampleKey } from '../../playback/sampling/sample-track.ts';
import { say } from './messages.ts';

/** A bone that rotates by more than 45° in one frame visibly jumps. This is the cosine of half that angle. */
const JUMP = Math.cos(Math.PI / 8);

function jumpsInto(track: Track, frame: number): boolean {
  if (track.kind !== 'bone' || frame <= 0) return false;
  const [a, b] = [frame - 1, frame].map((at) => sampleKey(track, at).values);
  return Math.abs(dotOfRotations(a, b)) < JUMP;
}

/** Warns if the pose jumps at either end of a range, since an edit may not blend into the frames outside it. */
export function seamNotes(tracks: readonly Track[], [first, last]: FrameRange): Message[] {
  const frame = [first, last + 1].find((at) => tracks.some((track) => jumpsInto(track, at)));
  return frame === undefined ? [] : [say('edit.seam', { frame: String(frame) })];
}
