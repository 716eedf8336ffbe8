import * as z from 'zod/mini';
import type { Vec3 } from '../../../formats/base/vectors.ts';
import type { KeyColumns } from '../../../formats/vmd/vmd.ts';
import { putKeys, removeKeys } from '../../document/change-keys.ts';
import { gatherKeys } from '../../document/columns.ts';
import { countKeysIn, keysIn, rangesOfKeys } from '../../document/find-keys.ts';
import { SCENE_CLIP, withTrack } from '../../document/project.ts';
import { type FrameRange, type FrameRanges, intersectRanges, NO_END, touches } from '../../document/ranges.ts';
import { rangeParam } from '../../document/schemas.ts';
import { partsOf, selectedExtent, selectedTracks, selectionOf } from '../../document/selection.ts';
import { endOfScene } from '../../document/stray-keys.ts';
import { lastFrameOfTrack, type Track } from '../../document/track.ts';
import { holdsValues, TRACK_KINDS, TRACK_LAYOUTS, type TrackKind } from '../../document/track-kinds.ts';
import { CURVE_MAX } from '../../math/curve.ts';
import { splitAt, withEndKeys } from '../../playback/sampling/split-track.ts';
import { cameraParentTrack } from '../../playback/scene/shots.ts';
import { pullsEndedAtCuts } from '../camera/takes/pulls.ts';
import { fixedAxisOf } from '../edit/bound-tracks.ts';
import { defineEdit, type EditState } from '../edit/define-edit.ts';
import { AT_SELECTION, ofSelection, ofWholeScene, selectedCamera } from '../edit/footprint.ts';
import { withRangeSeams } from '../edit/seams.ts';
import { changeSelected } from '../edit/selected-keys.ts';
import { isStill, selectsAllIn } from './plan-move.ts';
import { lastFrameOfRows, withReversedRows } from './reverse-scene.ts';

/** Adds the keys that reversing needs: at both ends, and on the last frame before a flag changes. */
function pinned(track: Track, range: FrameRange, fixedAxis?: Vec3): Track {
  if (holdsValues(track.kind)) return splitAt(track, range[0]);
  let result = withEndKeys(track, range, fixedAxis);
  const { frames, flags } = keysIn(result, [range]);
  const stride = TRACK_LAYOUTS[track.kind].flags;
  for (let at = stride; at < flags.length; at++) {
    if (flags[at] !== flags[at - stride]) result = splitAt(result, frames[Math.floor(at / stride)] - 1, fixedAxis);
  }
  return result;
}

function reverseColumns(kind: TrackKind, keys: KeyColumns, [first, last]: FrameRange): KeyColumns {
  const count = keys.frames.length;
  const stride = TRACK_LAYOUTS[kind].curves;
  const reversed = gatherKeys(
    TRACK_LAYOUTS[kind],
    keys,
    keys.frames.map((_, key) => count - 1 - key),
  );
  reversed.curves.set(keys.curves.subarray(0, stride));
  for (let key = 0; key < count; key++) {
    const source = count - 1 - key;
    // A stepped value now starts where it used to end.
    const end = holdsValues(kind) ? (key === 0 ? last : keys.frames[source + 1] - 1) : keys.frames[source];
    reversed.frames[key] = first + last - end;
    // The segment's curve moves to the key at its other end, rotated 180° about its centre.
    for (let i = 0; key > 0 && i < stride; i++) {
      reversed.curves[key * stride + i] = Math.max(0, CURVE_MAX - keys.curves[(source + 1) * stride + (i ^ 2)]);
    }
  }
  return reversed;
}

const params = z.object({
  /** The frames to reverse, if they extend beyond the selected keys. */
  range: z.optional(rangeParam),
  /** Reverses the whole scene from frame 0: locked shots, blocks, formations, singers, titles and fades too. */
  whole: z.optional(z.boolean()),
});

function reversedRange(
  { project, selection }: EditState,
  { range, whole }: z.infer<typeof params>,
): FrameRange | undefined {
  const extent = selectedExtent(project, selection);
  if (whole) return [0, Math.max(range?.[1] ?? 0, extent?.[1] ?? 0, lastFrameOfRows(project))];
  const [from, to] = range ?? extent ?? [];
  return from === undefined || to === undefined
    ? undefined
    : [Math.min(from, extent?.[0] ?? from), Math.max(to, extent?.[1] ?? to)];
}

function changedRange(state: EditState, given: z.infer<typeof params>): FrameRange | undefined {
  const [range, parts] = [reversedRange(state, given), selectedTracks(state.project, state.selection)];
  // Whole tracks have no later frames to preserve, so they hold their new last values.
  const isAll = given.range ? parts.every(({ ranges }) => touches(ranges, NO_END)) : selectsAllIn(parts, [0, NO_END]);
  return range && isAll ? [range[0], NO_END] : range;
}

/** Deselects stray keys unless nothing else is selected. Reversed with them, a dance would land hours away. */
function sparingStrays(state: EditState): EditState {
  const end = endOfScene(state.project);
  const [first, last] = selectedExtent(state.project, state.selection) ?? [0, 0];
  if (first > end || last <= end) return state;
  const parts = partsOf(state.selection).map((part) => ({ ...part, ranges: intersectRanges(part.ranges, [[0, end]]) }));
  return { ...state, selection: selectionOf(parts) };
}

/** Plays the selected keys backwards. */
export const reverseKeys = defineEdit({
  id: 'keys.reverse',
  label: 'Reverse keys',
  params,
  command: {
    name: 'reverse',
    help: 'play keys backwards',
    params: ({ frames, whole }) => ({ range: frames, whole }),
    movesBlocks: ({ whole }) => whole,
  },
  inTimeline: true,
  ...AT_SELECTION,
  locks: ({ whole }) => (whole ? 'carry' : 'refuse'),
  footprint(state, given, models) {
    if (given.whole) return ofWholeScene(state.project);
    return ofSelection(state, { range: changedRange(state, given) }, models);
  },
  run(start, given, models) {
    const state = sparingStrays(start);
    const range = reversedRange(state, given);
    if (!range) return state;
    const reversed = (
      before: Track,
      selected: FrameRanges,
      fixedAxis?: Vec3,
    ): { track: Track; ranges?: FrameRanges } => {
      const count = countKeysIn(before, selected);
      if (lastFrameOfTrack(before) <= range[0] || (count === 0 && isStill(before))) return { track: before };
      const whole = count === countKeysIn(before, [range]);
      const steps = TRACK_KINDS[before.kind].endsWithShot ? pullsEndedAtCuts(state.project, before) : before;
      const source = whole ? pinned(steps, range, fixedAxis) : before;
      const ranges = whole ? [range] : selected;
      const keys = reverseColumns(before.kind, keysIn(source, ranges), range);
      const track = putKeys(removeKeys(source, ranges), keys);
      return { track, ranges: rangesOfKeys(track, keys.frames) };
    };
    const result = changeSelected(state, (before, selected, { clip, id }) =>
      reversed(before, selected, fixedAxisOf(state.project, models, clip, id)),
    );
    // Camera targets are relative to the followed bone, so the parent track must be reversed too.
    const parent = cameraParentTrack(state.project);
    const follows = selectedCamera(state) && parent.chunks.length > 0;
    const project = follows ? withTrack(result.project, SCENE_CLIP, reversed(parent, [range]).track) : result.project;
    if (given.whole) return { ...result, project: withReversedRows(project, range[1]) };
    return withRangeSeams(start.project, { ...result, project }, changedRange(state, given) ?? range);
  },
});
