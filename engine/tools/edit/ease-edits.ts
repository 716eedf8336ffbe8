// Where edits that set a bone's values by hand get their automatic curves.

import type { Vec3 } from '../../../formats/base/vectors.ts';
import { KEY_LAYOUTS } from '../../../formats/vmd/vmd.ts';
import { putKey, putKeys } from '../../document/change-keys.ts';
import { columnsOf, type Key } from '../../document/columns.ts';
import { countKeysIn, keyAfter, keyAt, keyAtOrBefore } from '../../document/find-keys.ts';
import { clipOf, type Project } from '../../document/project.ts';
import { type FrameRange, type FrameRanges, NO_END } from '../../document/ranges.ts';
import { selectedTracks } from '../../document/selection.ts';
import { type Chunk, type Track, withoutKeys } from '../../document/track.ts';
import { isAutomatic } from '../../math/auto-curve.ts';
import { curveAt } from '../../math/curve.ts';
import { cutCurve } from '../../math/cut-curve.ts';
import { sampleKey } from '../../playback/sampling/sample-track.ts';
import { splitAt } from '../../playback/sampling/split-track.ts';
import { movingChannels } from './bone-moves.ts';
import { fixedAxisOf } from './bound-tracks.ts';
import { type Edit, type EditDefinition, type EditState, plannedOnce } from './define-edit.ts';
import { type Eased, easeKeys, isPlainHold } from './ease-keys.ts';
import { ofTracks } from './footprint.ts';
import { withTrackChanges } from './selected-keys.ts';
import { rangesInClip } from './timeline-view.ts';

interface Place {
  /** The frame on which the track's clip starts. */
  readonly start: number;
  readonly fixedAxis?: Vec3;
  /** A new key splits a shaped curve, even if its values differ from those that play. */
  readonly split?: boolean;
}

/** Like `splitAt`, but both halves of an automatic curve are automatic. */
function splitEased(track: Track, frame: number, fixedAxis?: Vec3): Track {
  const [from, next] = [keyAtOrBefore(track, frame)?.frame ?? 0, keyAfter(track, frame)];
  if (!next || frame === from || !isAutomatic(next.curves)) return splitAt(track, frame, fixedAxis);
  const at = (frame - from) / (next.frame - from);
  const piece = (key: Key, first: number, last: number): Key => ({
    ...key,
    curves: [0, 4, 8, 12].flatMap((byte) => cutCurve(curveAt(next.curves, byte), first, last, true)),
  });
  return putKeys(track, columnsOf('bone', [piece(sampleKey(track, frame, fixedAxis), 0, at), piece(next, at, 1)]));
}

/** Sets a bone's key, which keeps or gets its curves here, and eases the motion around it. */
export function putEasedKey(track: Track, key: Key, { start, fixedAxis, split }: Place): Eased {
  const [{ frame, values, flags }, next] = [key, keyAfter(track, key.frame)];
  const here: FrameRanges = [[frame, frame]];
  const playing = sampleKey(track, frame, fixedAxis).values;
  const isShaped = next && !isAutomatic(next.curves) && !isPlainHold(playing, next.values, next.curves);
  if (isShaped && !split && !keyAt(track, frame) && movingChannels(playing, values).length > 0)
    return easeKeys(putKey(track, key), here, start);
  const before = splitEased(track, frame, fixedAxis);
  return easeKeys(putKey(before, { ...keyAt(before, frame), frame, values, flags }), here, start, before);
}

/** Eases an edit's change to the keys in `ranges`. Changing many keys of a dance at once gives it no automatic curves. */
function easedChange(before: Track, track: Track, ranges: FrameRanges, place: Place): Eased {
  const [[frame]] = ranges;
  const added = keyAt(before, frame) ? undefined : keyAt(track, frame);
  if (added) {
    // A key that the edit sampled without the bone's fixed axis is still meant to hold what plays.
    const isSampled = movingChannels(sampleKey(before, frame).values, added.values).length === 0;
    return putEasedKey(
      before,
      isSampled ? { ...added, values: sampleKey(before, frame, place.fixedAxis).values } : added,
      place,
    );
  }
  const hasAutomatic = ({ frames, curves }: Chunk): boolean =>
    frames.some((_, key) => isAutomatic(curves, key * KEY_LAYOUTS.bone.curves));
  const isDance = countKeysIn(track, ranges) > 1 && !track.chunks.some(hasAutomatic);
  return isDance ? { track, reach: [] } : easeKeys(track, ranges, place.start, before);
}

/** The first frame that a clip can have a key on, in the timeline's view. */
export function startOfClip(project: Project, clip: string): number {
  return rangesInClip(project, clip, [0, NO_END])[0][0];
}

/**
 * Defines an edit that changes the values of the keys that it leaves selected, or that sets one new
 * key in each track. With `ease`, its footprint grows by the automatic curves that change.
 */
export function defineEasedEdit<const Id extends string, Params extends object, Given>(
  edit: EditDefinition<Id, Params, Given>,
): Edit<Id, Params, Given> {
  const planned = plannedOnce((state, params: Params, models) => {
    const result = edit.run(state, params, models);
    const bones = selectedTracks(result.project, result.selection).filter(({ track }) => track.kind === 'bone');
    const changes = bones.flatMap(({ clip, id, track, ranges }) => {
      const before = clipOf(state.project, clip).tracks.get(id) ?? withoutKeys(track);
      if (track === before) return [];
      const place = {
        start: startOfClip(state.project, clip),
        fixedAxis: fixedAxisOf(result.project, models, clip, id),
      };
      const eased = easedChange(before, track, ranges, place);
      return { clip, id, track: eased.track, ranges: eased.reach };
    });
    const project = withTrackChanges(result.project, changes);
    return { result: { ...result, project }, further: ofTracks(project, models, changes) };
  });
  // An edit of a range may change nothing outside it.
  const eases = (state: EditState, params: Params): boolean =>
    state.ease === true && !(params as { readonly range?: FrameRange }).range;
  return {
    ...edit,
    footprint: (state, params, models) => [
      ...edit.footprint(state, params, models),
      ...(eases(state, params) ? planned(state, params, models).further : []),
    ],
    run: (state, params, models) =>
      eases(state, params) ? planned(state, params, models).result : edit.run(state, params, models),
  };
}
