import { LIMITS } from '../../../formats/base/limits.ts';
import { shiftTrack, sliceTrack, withOnlyKeys } from '../../document/change-keys.ts';
import { countKeysIn, extentIn, frameFrom, keyAt, keysIn, rangesOfKeys } from '../../document/find-keys.ts';
import { idleFrames } from '../../document/idle-keys.ts';
import { clipOf, SCENE_CLIP } from '../../document/project.ts';
import type { FrameRange, FrameRanges } from '../../document/ranges.ts';
import { ALL_FRAMES, subtractRanges, touches, uniteRanges } from '../../document/ranges.ts';
import { selectedExtent, selectedTracks } from '../../document/selection.ts';
import { keyCount, type Track, trackId } from '../../document/track.ts';
import { clamp } from '../../math/numbers.ts';
import { staysAtRest } from '../../playback/sampling/first-move.ts';
import { keysPlaying, withEndKeys } from '../../playback/sampling/split-track.ts';
import { cameraParentTrack, cutsOf } from '../../playback/scene/shots.ts';
import type { Models } from '../../playback/skeleton/models.ts';
import { fixedAxisOf } from '../edit/bound-tracks.ts';
import type { EditState } from '../edit/define-edit.ts';
import { selectedCamera } from '../edit/footprint.ts';
import { checkFrames } from '../edit/frame-limits.ts';
import { handoverFrames, type Stretch, stretchTrack } from '../edit/stretch-track.ts';
import type { Landing, LandingMode, Run } from './landing.ts';

export type KeyMove = {
  readonly mode?: LandingMode;
  readonly blend?: number;
  /** The frames to move, for a range edit. Its ends get keys, so that all of the motion inside it moves. */
  readonly range?: FrameRange;
} & ({ readonly kind: 'shift' | 'duplicate'; readonly by: number } | ({ readonly kind: 'stretch' } & Stretch));

type Part = ReturnType<typeof selectedTracks>[number];

export function movedFrame(frame: number, move: KeyMove): number {
  return move.kind === 'stretch' ? Math.round(move.pivot + (frame - move.pivot) * move.factor) : frame + move.by;
}

export function movedKeys(
  track: Track,
  ranges: FrameRanges,
  move: KeyMove,
  handovers?: readonly number[],
): { moved: Track; merged: number } {
  if (move.kind === 'stretch') return stretchTrack(track, ranges, move, handovers);
  const picked = ranges.length === 1 ? sliceTrack(track, ranges[0]) : withOnlyKeys(track, keysIn(track, ranges));
  return { moved: shiftTrack(picked, move.by), merged: 0 };
}

/** Extends the ranges to both keys of each half-selected cut. Moved apart, they would turn the cut into a fly-over. */
function withPartners(cuts: ArrayLike<number>, ranges: FrameRanges): FrameRanges {
  const halved = Array.from(cuts).filter((cut) => touches(ranges, cut) !== touches(ranges, cut - 1));
  return uniteRanges(
    ranges,
    Array.from(halved, (cut) => [cut - 1, cut] as const),
  );
}

/** The changes of parent that move with a track's keys. The key before each holds the old place, and must go too. */
function movedHandovers({ project, selection }: EditState, { clip, track, ranges }: Part): number[] {
  const parents = selection.get(clip)?.get(trackId('parent', track.name)) ?? [];
  return handoverFrames(clipOf(project, clip), track).filter(
    (frame) => touches(parents, frame) && touches(ranges, frame) && keyAt(track, frame - 1),
  );
}

/** The two frames of a cut, if camera keys are selected and the selection or range lies only on those frames. */
function loneCut(state: EditState, range?: FrameRange): FrameRange | undefined {
  const [first, last] = (selectedCamera(state) && (range ?? selectedExtent(state.project, state.selection))) ?? [
    -2, -2,
  ];
  const cut = cutsOf(state.project).find((frame) => first >= frame - 1 && last <= frame);
  return cut === undefined ? undefined : [cut - 1, cut];
}

/** Clamps `by` to keep the selected keys within the frame limits. A moved cut leaves the first shot one frame. */
export function possibleShift(state: EditState, by: number): number {
  const extent = selectedExtent(state.project, state.selection);
  const first = Math.min(extent?.[0] ?? 0, loneCut(state)?.[0] ?? Infinity);
  return extent ? clamp(by, -first, LIMITS.frame - extent[1]) + 0 : 0;
}

/** Whether the track plays one value from the first frame to the last. */
export function isStill(track: Track): boolean {
  const startsAtRest = staysAtRest(track) || frameFrom(track, 0) === 0;
  return startsAtRest && idleFrames(track, ALL_FRAMES).length >= keyCount(track) - 1;
}

/** The tracks that an edit of a range works on: those with keys in it, and those that move through it. */
function tracksInRange({ project, selection }: EditState, range: FrameRange): Part[] {
  return selectedTracks(project, selection)
    .filter(({ track }) => countKeysIn(track, [range]) > 0 || !isStill(track))
    .map((part) => ({ ...part, ranges: [range] }));
}

/** Whether every key of these tracks inside the range is selected. */
export function selectsAllIn(parts: readonly Part[], range: FrameRange): boolean {
  return parts.every(({ track, ranges }) => countKeysIn(track, subtractRanges([range], ranges)) === 0);
}

/** The move's range, without any keyless frames at its start that would move before frame 0. */
function rangeToMove({ project, selection }: EditState, move: KeyMove): FrameRange | undefined {
  const { range } = move;
  if (!range || move.kind === 'stretch' || range[0] + move.by >= 0) return range;
  const [first = range[0]] = selectedExtent(project, selection) ?? [];
  return [Math.max(range[0], Math.min(first, -move.by)), range[1]];
}

/**
 * Plans where a move puts the selected keys. A run (all of its tracks' keys between two frames) replaces the span that
 * it lands on. Single keys, and a run that passes no other key, are only retimed.
 */
export function planMove(state: EditState, move: KeyMove, models: Models): (Landing & { merged: number }) | undefined {
  const { project, selection } = state;
  const { kind, mode = 'replace', blend = 0 } = move;
  const cut = kind === 'shift' && mode !== 'push' ? loneCut(state, move.range) : undefined;
  const range = mode === 'merge' || cut ? undefined : rangeToMove(state, move);
  const from = range ?? selectedExtent(project, selection);
  if (!from) return undefined;
  const all = range ? tracksInRange(state, range) : selectedTracks(project, selection);
  const hasCameraKeys = all.some(({ track }) => track.kind === 'camera');
  const parts = all.filter(({ clip, track }) => !(hasCameraKeys && clip === SCENE_CLIP && track.kind === 'parent'));
  const span: FrameRange = [movedFrame(from[0], move), movedFrame(from[1], move)];
  checkFrames(...span);

  const isRun = from[0] < from[1] && !cut && selectsAllIn(parts, from);
  const passes = !selectsAllIn(parts, [Math.min(from[0], span[0]), Math.max(from[1], span[1])]);
  const covers = mode === 'replace' && isRun && (range !== undefined || kind === 'duplicate' || passes);
  const pushes = mode === 'push' && selectsAllIn(parts, from);
  const replaces = covers || pushes;
  const growth = { from: from[1] + 1, by: span[1] - from[1] };
  const push = kind === 'duplicate' ? { from: span[0], by: span[1] - span[0] + 1 } : growth;

  const beforeStart: FrameRanges = move.kind === 'shift' && move.by < 0 ? [[0, -move.by - 1]] : [];
  let merged = 0;
  const runs = parts.map((part): Run => {
    const { clip, id, track, ranges } = part;
    const isCamera = track.kind === 'camera';
    const joints = kind !== 'shift' || replaces ? [] : isCamera ? cutsOf(project) : movedHandovers(state, part);
    const taken = joints.length > 0 ? withPartners(joints, ranges) : ranges;
    // A prop that is now held from frame 0 has no place before that.
    const kept = isCamera || taken === ranges ? taken : subtractRanges(taken, beforeStart);
    const source = range ? withEndKeys(track, range, fixedAxisOf(project, models, clip, id)) : track;
    const own = movedKeys(source, kept, move, handoverFrames(clipOf(project, clip), track));
    merged += own.merged;
    const run = { clip, id, track, moved: own.moved, lifted: kind === 'duplicate' ? [] : taken };
    if (taken === ranges) return run;
    const [first = 0, last = 0] = extentIn(track, kept) ?? [];
    checkFrames(movedFrame(first, move), movedFrame(last, move));
    const selected = rangesOfKeys(own.moved, keysIn(movedKeys(track, ranges, move).moved).frames);
    const swept =
      cut && ([Math.min(cut[0], movedFrame(cut[0], move)), Math.max(cut[1], movedFrame(cut[1], move))] as const);
    return { ...run, selected, swept };
  });

  const landing = { runs, span, replaces, blend, merged, source: kind === 'duplicate' ? undefined : from };
  const [camera, parent] = [runs.find(({ track }) => track.kind === 'camera'), cameraParentTrack(project)];
  const planned = pushes ? { ...landing, push } : landing;
  if (!camera || parent.chunks.length === 0) return planned;
  const [first, last] = (!replaces && extentIn(camera.track, camera.lifted)) || from;
  return {
    ...planned,
    follows: movedKeys(keysPlaying(parent, [first, last]), ALL_FRAMES, move).moved,
    parent: { lifted: camera.lifted, moved: movedKeys(parent, camera.lifted, move).moved },
  };
}
