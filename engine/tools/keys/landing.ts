import type { Vec3 } from '../../../formats/base/vectors.ts';
import { overlayTrack, putKey, putKeys, removeKeys, shiftTrack, sliceTrack } from '../../document/change-keys.ts';
import { countKeysIn, extentIn, frameFrom, keysIn, rangesOfKeys } from '../../document/find-keys.ts';
import { plainClipOf } from '../../document/layers.ts';
import { userOf } from '../../document/library.ts';
import { clipOf, type Project, SCENE_CLIP, withTrack } from '../../document/project.ts';
import type { FrameRange, FrameRanges } from '../../document/ranges.ts';
import { ALL_FRAMES, intersectRanges, NO_END, subtractRanges, touches, uniteRanges } from '../../document/ranges.ts';
import type { TrackRef } from '../../document/select-keys.ts';
import { countSelected, type Selection, selectionOf } from '../../document/selection.ts';
import { emptyTrack, keyCount, lastFrameOfTrack, type Track } from '../../document/track.ts';
import { holdsValues, TRACK_KINDS } from '../../document/track-kinds.ts';
import { emptied, holdAt, spliced } from '../../playback/sampling/split-track.ts';
import { cameraParentTrack, cameraTrack, cutsOf } from '../../playback/scene/shots.ts';
import type { Models } from '../../playback/skeleton/models.ts';
import { fixedAxisOf } from '../edit/bound-tracks.ts';
import type { EditResult, Footprint, MovedKeys } from '../edit/define-edit.ts';
import { heldToEnd, ofTracks, reachOfKeys, reachOfRanges } from '../edit/footprint.ts';
import { checkFrames } from '../edit/frame-limits.ts';
import { ofLongerStrips } from '../edit/lengthen-strips.ts';
import { countNote } from '../edit/messages.ts';
import { say } from '../edit/param-messages.ts';
import { choiceParam, numberParam } from '../edit/params.ts';
import { seamNotes } from '../edit/seams.ts';
import { type TrackChange, withTrackChanges } from '../edit/selected-keys.ts';
import { retargeted } from './keep-following.ts';
import { keyFor } from './set-key.ts';

const LANDING_MODES = ['replace', 'push', 'merge'] as const;
export type LandingMode = (typeof LANDING_MODES)[number];

/** The parameters shared by all edits that put keys on other frames. */
export const landingParams = {
  mode: choiceParam(LANDING_MODES, 'replace', {
    label: say('param.mode'),
    help: 'what to do with existing keys where these land: replace them, push them later, or merge with them',
    names: (mode) => [say(`param.mode.${mode}`)],
  }),
  blend: numberParam(0, {
    label: say('param.blend'),
    help: "frames on each side in which a model's motion blends into the moved keys",
    value: 'frames',
    min: 0,
    max: 300,
    unit: 'frames',
  }),
};

/** The keys of one track that a `Landing` moves or pastes. */
export interface Run extends TrackRef {
  /** The track before the edit. It may have no keys. */
  readonly track: Track;
  /** The keys that leave their frames. */
  readonly lifted: FrameRanges;
  /** The keys that arrive, on their new frames. */
  readonly moved: Track;
  /** The arriving keys that end up selected. By default all of them. */
  readonly selected?: FrameRanges;
  /** The frames that a sliding cut passes over. Their keys are removed. */
  readonly swept?: FrameRange;
}

export interface Landing {
  readonly runs: readonly Run[];
  /** The frames that the keys cover afterwards, and those that they leave. */
  readonly span: FrameRange;
  readonly source?: FrameRange;
  /** If true, the span is cleared first, with keys added beside it. Otherwise the keys merge with the existing ones. */
  readonly replaces: boolean;
  readonly blend: number;

  readonly push?: MovedKeys['push'];
  /** The parent track of the arriving camera keys, on their new frames. */
  readonly follows?: Track;
  /** The camera's parent keys, if they move with its keys. */
  readonly parent?: Pick<Run, 'lifted' | 'moved'>;
}

/** Moves the keys from frame `from` on by `by` frames, adding keys so that both sides play as before. */
export function pushed(track: Track, { from, by }: NonNullable<Landing['push']>, fixedAxis?: Vec3): Track {
  if (by === 0 || lastFrameOfTrack(track) < Math.min(from, from + by)) return track;
  checkFrames(0, lastFrameOfTrack(track) + by);
  const tail = sliceTrack(holdAt(track, from, 'after', fixedAxis), [from, NO_END]);
  const head = emptied(track, [Math.min(from, from + by), NO_END], fixedAxis);
  return overlayTrack(head, shiftTrack(tail, by));
}

/** The tracks that have no run of their own, but must be pushed to stay in step with the runs. */
function bystanders(project: Project, { runs, push }: Landing): (TrackRef & { readonly track: Track })[] {
  if (!push) return [];
  const groups = new Set(runs.map(({ clip, track }) => clip + TRACK_KINDS[track.kind].group));
  const own = new Set(runs.map(({ clip, id }) => clip + id));
  return [...new Set(runs.map(({ clip }) => clip))].flatMap((clip) =>
    [...clipOf(project, clip).tracks]
      .filter(([id, { kind }]) => groups.has(clip + TRACK_KINDS[kind].group) && !own.has(clip + id))
      .map(([id, track]) => ({ clip, id, track })),
  );
}

/** The frames that a replacing run overwrites: its destination and its source, each widened by the blend. */
function clearedRanges(project: Project, run: Run, { span, source, blend, push }: Landing): FrameRanges {
  const ease = run.track.kind === 'bone' || run.track.kind === 'morph' ? blend : 0;
  const widened = ([first, last]: FrameRange): FrameRange => [Math.max(0, first - ease), last + ease];
  const ranges = (source ? [span, source] : [span]).map(widened);
  // The keys after a push's gap have already moved, and the first of them holds the rest in place.
  if (push) return intersectRanges(uniteRanges(ranges), [[0, push.from + push.by - 1 + ease]]);
  const isAlone = plainClipOf(userOf(project, run.clip)?.layers ?? [{ strips: [{ clip: run.clip }] }]) === run.clip;
  return uniteRanges(isAlone ? ranges.map((range) => heldToEnd(project, range)) : ranges);
}

/** The vacated frames that contain or border a cut. They hold one view, so the camera does not fly between shots. */
function stillGaps(project: Project, { span, source, push }: Landing): FrameRanges {
  const cuts = cutsOf(project);
  const gaps = source ? subtractRanges([source], [span]) : [];
  return (push ? intersectRanges(gaps, [[0, push.from + push.by - 1]]) : gaps).filter(
    ([first, last]) =>
      last < lastFrameOfTrack(cameraTrack(project)) && cuts.some((cut) => cut >= first && cut <= last + 1),
  );
}

function heldOver(track: Track, [first, last]: FrameRange): Track {
  const [from, to] = first > 0 ? [first - 1, last] : [last + 1, first];
  const { values, flags } = keyFor(track, from);
  return putKey(holdsValues(track.kind) ? emptied(track, [first, last]) : track, {
    frame: holdsValues(track.kind) ? first : to,
    values,
    flags,
  });
}

/** Removes the lifted keys. If only one key of a cut is lifted, a copy stays behind to preserve the cut. */
function withoutLifted(project: Project, { track, lifted, swept }: Run): Track {
  const staying = removeKeys(track, swept ? uniteRanges(lifted, [swept]) : lifted);
  if (track.kind !== 'camera' || lifted.length === 0 || swept) return staying;
  const halves = Array.from(cutsOf(project)).flatMap((cut): FrameRange[] => {
    const [ends, starts] = [touches(lifted, cut - 1), touches(lifted, cut)];
    return ends === starts ? [] : [starts ? [cut, cut] : [cut - 1, cut - 1]];
  });
  return putKeys(staying, keysIn(track, uniteRanges(halves)));
}

export function landedTrack(project: Project, run: Run, landing: Landing, fixedAxis?: Vec3): Track {
  if (!landing.replaces) return overlayTrack(withoutLifted(project, run), run.moved);
  const base = landing.push ? pushed(run.track, landing.push, fixedAxis) : run.track;
  const staying = clearedRanges(project, run, landing).reduce((track, range) => emptied(track, range, fixedAxis), base);
  const landed = overlayTrack(staying, run.moved);
  return run.track.kind === 'camera' ? stillGaps(project, landing).reduce(heldOver, landed) : landed;
}

/** Camera targets are relative to the followed bone, so either the parent keys move too or targets are rewritten. */
function withFollowing(before: Project, after: Project, camera: Run, landing: Landing, models: Models): Project {
  const { follows = emptyTrack('parent'), parent: own, replaces, span } = landing;
  const old = cameraParentTrack(after);
  if (old.chunks.length === 0 && follows.chunks.length === 0) return after;
  if (replaces) {
    const laid = spliced(old, follows, span);
    return withTrack(after, SCENE_CLIP, stillGaps(before, landing).reduce(heldOver, laid));
  }
  const parent = own ? overlayTrack(removeKeys(old, own.lifted), own.moved) : old;
  const keys = retargeted(after, models, keysIn(camera.moved), follows, parent);
  return withTrack(withTrack(after, SCENE_CLIP, parent), SCENE_CLIP, putKeys(cameraTrack(after), keys));
}

/** The existing keys that the landing overwrites, excluding those that move. */
export function replacedKeys({ runs, span, replaces, push }: Landing): Selection {
  const room = push ? subtractRanges([span], [[push.from, NO_END]]) : [span];
  return selectionOf(
    runs.map(({ clip, id, track, lifted, moved, swept }) => {
      const others = subtractRanges(replaces ? room : [swept ?? span], lifted);
      if (countKeysIn(track, others) === 0) return { clip, id, ranges: [] };
      if (replaces || swept) return { clip, id, ranges: others };
      const hit = keysIn(track, others).frames.filter((frame) => frameFrom(moved, frame) === frame);
      return { clip, id, ranges: rangesOfKeys(track, hit) };
    }),
  );
}

function selectedOfRun({ moved, selected }: Run, landed: Track): FrameRanges {
  const extent = extentIn(moved, ALL_FRAMES);
  if (selected || !extent) return selected ?? [];
  return countKeysIn(landed, [extent]) === keyCount(moved) ? [extent] : rangesOfKeys(landed, keysIn(moved).frames);
}

/** Applies a landing, and selects the keys that arrived. */
export function landKeys(project: Project, landing: Landing, models: Models): EditResult {
  const { runs, push } = landing;
  const axisOf = ({ clip, id }: TrackRef): Vec3 | undefined => fixedAxisOf(project, models, clip, id);
  const changes = runs.map((run): TrackChange => {
    const track = landedTrack(project, run, landing, landing.replaces ? axisOf(run) : undefined);
    return { clip: run.clip, id: run.id, track, ranges: selectedOfRun(run, track) };
  });
  const others = bystanders(project, landing).map((row) => ({
    ...row,
    track: push ? pushed(row.track, push, axisOf(row)) : row.track,
  }));
  const landed = withTrackChanges(project, [...changes, ...others]);
  const camera = runs.find(({ track }) => track.kind === 'camera');
  return {
    project: camera ? withFollowing(project, landed, camera, landing, models) : landed,
    selection: selectionOf(changes),
    moved: { clips: [...new Set(runs.map(({ clip }) => clip))], last: landing.span[1], push },
    notes: [
      ...countNote('edit.keysReplaced', countSelected(project, replacedKeys(landing))),
      ...(landing.replaces && !push
        ? seamNotes(
            changes.map(({ track }) => track),
            landing.span,
          )
        : []),
    ],
  };
}

export function reachOfRun(project: Project, run: Run, landing: Landing): FrameRanges {
  const { track, lifted, moved, swept } = run;
  if (landing.replaces) {
    const later = landing.push ? [[landing.push.from + Math.min(0, landing.push.by), NO_END] as const] : [];
    return uniteRanges(clearedRanges(project, run, landing), later);
  }
  const extent = swept ?? extentIn(moved, ALL_FRAMES);
  const arrives = extent ? [reachOfKeys(project, swept ? track : removeKeys(track, lifted), extent)] : [];
  return uniteRanges(reachOfRanges(project, track, lifted), arrives);
}

export function ofLanding(project: Project, landing: Landing, models: Models): Footprint {
  const { from = 0, by = 0 } = landing.push ?? {};
  const later: FrameRanges = [[from + Math.min(0, by), NO_END]];
  const clips = by > 0 ? landing.runs.map(({ clip }) => clip) : [];
  return [
    ...ofLongerStrips(project, clips, from),
    ...ofTracks(project, models, [
      ...landing.runs.map((run) => ({ ...run, ranges: reachOfRun(project, run, landing) })),
      ...bystanders(project, landing).map((row) => ({ ...row, ranges: later })),
    ]),
  ];
}
