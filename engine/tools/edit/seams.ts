import type { Message } from '../../../formats/base/message.ts';
import { clipOf, type Project } from '../../document/project.ts';
import type { FrameRange } from '../../document/ranges.ts';
import { selectedTracks } from '../../document/selection.ts';
import { type Track, withoutKeys } from '../../document/track.ts';
import { dotOfRotations } from '../../math/transform.ts';
import { sampleKey } from '../../playback/sampling/sample-track.ts';
import { spliced } from '../../playback/sampling/split-track.ts';
import type { EditResult, EditState } from './define-edit.ts';
import { heldToEnd } from './footprint.ts';
import { say } from './messages.ts';

/** A bone that rotates by more than 45° in one frame visibly jumps. This is the cosine of half that angle. */
const JUMP = Math.cos(Math.PI / 8);

function jumpsInto(track: Track, frame: number): boolean {
  if (track.kind !== 'bone' || frame <= 0) return false;
  const [a, b] = [frame - 1, frame].map((at) => sampleKey(track, at).values);
  return Math.abs(dotOfRotations(a, b)) < JUMP;
}

/** Warns if the pose jumps at either end of a range, since an edit may not blend into the frames outside it. */
export function seamNotes(
  tracks: readonly Track[],
  [first, last]: FrameRange,
  id: 'edit.seam' | 'edit.rangeSeam' = 'edit.seam',
): Message[] {
  const frame = [first, last + 1].find((at) => tracks.some((track) => jumpsInto(track, at)));
  return frame === undefined ? [] : [say(id, { frame: String(frame) })];
}

/** Adds that warning to an edit of the selected keys in a range, outside which the tracks play as they did `before`. */
export function withRangeSeams(before: Project, result: EditState, given: FrameRange): EditResult {
  const range = heldToEnd(before, given);
  const tracks = selectedTracks(result.project, result.selection).flatMap(({ clip, id, track }) =>
    track.kind === 'bone' ? spliced(clipOf(before, clip).tracks.get(id) ?? withoutKeys(track), track, range) : [],
  );
  return { ...result, notes: seamNotes(tracks, range, 'edit.rangeSeam') };
}
