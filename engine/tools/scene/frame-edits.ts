import * as z from 'zod/mini';
import { LIMITS } from '../../../formats/base/limits.ts';
import type { Vec3 } from '../../../formats/base/vectors.ts';
import { withFace } from '../../document/actors.ts';
import { overlayTrack, putKey, removeKeys, shiftTrack, sliceTrack } from '../../document/change-keys.ts';
import { changedStrip } from '../../document/change-layers.ts';
import type { ClipId } from '../../document/clip.ts';
import { isBlankFace, NO_FACE } from '../../document/face.ts';
import { countKeysIn, keyAt } from '../../document/find-keys.ts';
import { followingOf } from '../../document/following.ts';
import { retimedFormations, walksOf } from '../../document/formations.ts';
import { isInStep, type Layer, type Strip, stripsOf, timeOf } from '../../document/layers.ts';
import { clipsOfActor, isMixed, mixedActors } from '../../document/library.ts';
import { type Actor, clipIdOf, clipOf, type Project, SCENE_CLIP } from '../../document/project.ts';
import { NO_END } from '../../document/ranges.ts';
import { kindParam } from '../../document/schemas.ts';
import type { TrackRef } from '../../document/select-keys.ts';
import { NO_SELECTION } from '../../document/selection.ts';
import { silenceOf, withSingers } from '../../document/singers.ts';
import { lastFrameOfTrack, type Track } from '../../document/track.ts';
import { holdsValues, TRACK_KINDS } from '../../document/track-kinds.ts';
import { standInModel } from '../../playback/body/stand-in.ts';
import { changedFrames } from '../../playback/face/changed-frames.ts';
import { MOUTH_REACH } from '../../playback/face/mouth-poses.ts';
import { HANDOVER } from '../../playback/face/sung-ranges.ts';
import { fadeStart } from '../../playback/mixing/clip-time.ts';
import { splitAt } from '../../playback/sampling/split-track.ts';
import { type Models, modelOf } from '../../playback/skeleton/models.ts';
import { pullsHeldAt } from '../camera/takes/pulls.ts';
import { halvesOf } from '../clips/strip-root-edits.ts';
import { fixedAxisOf } from '../edit/bound-tracks.ts';
import { type CommandScope, defineEdit, type EditState, type Footprint } from '../edit/define-edit.ts';
import { ofActor, ofTracks, reachOfKeys } from '../edit/footprint.ts';
import { checkFrames } from '../edit/frame-limits.ts';
import { startsOf, withLayerInPlace } from '../edit/hold-strips.ts';
import { ofLongerStrips } from '../edit/lengthen-strips.ts';
import { countNote } from '../edit/messages.ts';
import { numberParam, requiredNumber, switchParam } from '../edit/params.ts';
import { withTrackChanges } from '../edit/selected-keys.ts';
import { jumpFrames } from '../edit/stretch-track.ts';
import { relayered } from '../edit/strip-address.ts';
import { openedAt, retimedFace, retimedRow } from '../face/retime-face.ts';
import { withMovedFinish } from '../finish/retime-finish.ts';
import { pushed } from '../keys/landing.ts';
import { isStill } from '../keys/plan-move.ts';

const params = z.object({
  frame: requiredNumber({ help: 'the first frame to insert or remove', value: 'n', min: 0, max: LIMITS.frame }),
  count: numberParam(1, { help: 'how many frames', value: 'n', min: 1, max: LIMITS.frame }),
  keysOnly: switchParam({
    help: 'only move keys and add none, as MMD does; the motion across the frame changes speed',
  }),
  /** By default, every kind and every clip. */
  kinds: z.optional(z.readonly(z.array(kindParam))),
  clips: z.optional(z.readonly(z.array(z.string()))),
  /** Whether markers and formations move too. By default they do when everything else does. */
  markers: z.optional(z.boolean()),
});

/** The actor's clips that play in full, with their keys on the matching scene frames. */
function clipsInStep(actor: Actor): ClipId[] {
  const strips = stripsOf(actor.layers);
  const isWhole = (strip: Strip): boolean => isInStep(strip) && !strip.at && strip.to === undefined;
  return clipsOfActor(actor).filter((clip) => strips.every((strip) => strip.clip !== clip || isWhole(strip)));
}

type Params = z.infer<typeof params>;

/** Clips not in `timed` are unchanged. Their strips are split where they cross the frames, and the later parts move. */
function withMovedStrips(
  project: Project,
  edited: Project,
  models: Models,
  timed: readonly ClipId[],
  frame: number,
  by: number,
): Project {
  const resumes = frame - Math.min(0, by);
  return project.actors
    .filter((actor) => isMixed(actor) || clipsOfActor(actor).some((clip) => !timed.includes(clip)))
    .reduce((next, actor) => {
      const endOf = (strip: Strip): number => timeOf(strip, project.clips.get(strip.clip)).end;
      const split = (layers: readonly Layer[], at: number): Layer[] =>
        layers.map((layer, index) => ({
          ...layer,
          strips: layer.strips.flatMap((strip, place) =>
            timed.includes(strip.clip) || (strip.at ?? 0) >= at || endOf(strip) <= at
              ? strip
              : halvesOf({ project, models, actor: { ...actor, layers } }, { layer: index, strip: place }, at),
          ),
        }));
      const moved = (strip: Strip): Strip[] => {
        const { at = 0 } = strip;
        // Copy the strip, since `withStripLengths` would fix the length of an unchanged object.
        if (timed.includes(strip.clip) || at < frame) return [{ ...strip }];
        return at < resumes ? [] : [changedStrip(strip, { at: at + by })];
      };
      const model = modelOf(models, actor) ?? standInModel();
      // A strip that continues from another keeps its position on the floor, even if the travel before it is removed.
      const layers = split(split(actor.layers, frame), resumes).map((layer, index) => {
        const parts = layer.strips.map(moved);
        const starts = startsOf(model, project, layer, index === 0).filter((_, place) => parts[place].length > 0);
        return withLayerInPlace(model, edited, { ...layer, strips: parts.flat() }, index === 0, starts);
      });
      return relayered({ project: next, selection: NO_SELECTION }, actor, layers).project;
    }, edited);
}

const isWholeScene = ({ kinds, clips }: Params): boolean => !kinds && !clips;

function timedClips(project: Project, given: Params): readonly ClipId[] {
  const clipsOf = (actor: Actor): ClipId[] => (isWholeScene(given) ? clipsInStep(actor) : [clipIdOf(actor)]);
  return given.clips ?? [SCENE_CLIP, ...project.actors.flatMap(clipsOf)];
}

function timedTracks(project: Project, given: Params): (TrackRef & { readonly track: Track })[] {
  return timedClips(project, given).flatMap((clip) =>
    Array.from(clipOf(project, clip).tracks, ([id, track]) => ({ clip, id, track })).filter(
      ({ track }) => given.kinds?.includes(track.kind) ?? true,
    ),
  );
}

/** The actors whose syllables and expression blocks move: those whose morph keys all do. */
function timedFaces(project: Project, given: Params): Actor[] {
  const clips = timedClips(project, given);
  const movesMorphs = (actor: Actor): boolean =>
    (given.kinds?.includes('morph') ?? true) && clipsOfActor(actor).every((clip) => clips.includes(clip));
  return project.actors.filter((actor) => !isBlankFace(actor.face) && (isWholeScene(given) || movesMorphs(actor)));
}

const ON_FRAMES = {
  params,
  inTimeline: { where: (given: Params) => !isWholeScene(given) },
  locks: (given: Params) => (isWholeScene(given) ? 'carry' : 'refuse'),
  footprint({ project }: EditState, given: Params, models: Models): Footprint {
    const { frame, keysOnly } = given;
    const parts = timedTracks(project, given).map((row) => {
      const first = keysOnly ? reachOfKeys(project, row.track, [frame, frame])[0] : frame;
      return { ...row, ranges: [[first, NO_END] as const] };
    });
    // A fade that contains the frame changes from its start.
    const ofMix = ({ id, layers }: Actor): Footprint =>
      ofActor(id, [[Math.min(...layers.map((layer) => fadeStart(project, layer, frame) ?? frame)), NO_END]]);
    const mixes = isWholeScene(given) ? mixedActors(project).flatMap(ofMix) : [];
    // Blocks across the frame change from their start, and so does what leads into them.
    const ofFace = ({ id, face = NO_FACE }: Actor): Footprint => {
      const [[first] = [frame]] = changedFrames(face, retimedFace(face, frame, -LIMITS.frame));
      return ofActor(id, [[Math.max(0, Math.min(first, frame - MOUTH_REACH)), NO_END]], 'morph');
    };
    // A move between formations that contains the frame changes from its start.
    const ofMoves = ({ id }: Actor): Footprint => {
      const move = (given.markers ?? isWholeScene(given)) && walksOf(project, id).find(({ end }) => end >= frame);
      return move ? ofActor(id, [[Math.min(frame, move.start), NO_END]]) : [];
    };
    const ofMuting = ({ id }: Actor): Footprint =>
      isWholeScene(given) && silenceOf(project, id).length > 0
        ? ofActor(id, [[Math.max(0, frame - HANDOVER), NO_END]], 'morph')
        : [];
    return [
      ...project.actors.flatMap(ofMuting),
      ...project.actors.flatMap(ofMoves),
      ...timedFaces(project, given).flatMap(ofFace),
      ...ofTracks(project, models, parts),
      ...mixes,
      ...ofLongerStrips(project, timedClips(project, given), frame),
    ];
  },
} as const;

const FRAMES_COMMAND = {
  withoutRange: true,
  movesBlocks: () => true,
  params: ({ clips, kinds, whole }: CommandScope): Partial<Params> => (whole ? {} : { clips, kinds }),
} as const;

/** `by` is how far the later frames move. */
function changeTime(
  project: Project,
  models: Models,
  given: Params,
  by: number,
  change: (track: Track, fixedAxis?: Vec3) => Track,
): Project {
  const { frame, markers = isWholeScene(given) } = given;
  const markerFrame = (at: number): number | undefined => (at < frame ? at : at + by < frame ? undefined : at + by);
  // The corrections that followers have for a clip stay in step with it.
  const timed = timedClips(project, given);
  const contacts = project.actors
    .flatMap((actor) => followingOf(actor)?.contacts?.clips ?? [])
    .flatMap(({ clip, made, offsets }) => (timed.includes(clip) ? [made, offsets] : []));
  const changes = timedTracks(project, { ...given, clips: [...timed, ...new Set(contacts)] }).map((row) => ({
    ...row,
    track: change(row.track, fixedAxisOf(project, models, row.clip, row.id)),
  }));
  const edited = timedFaces(project, given).reduce(
    (next, { id, face = NO_FACE }) => withFace(next, id, retimedFace(face, frame, by)),
    withTrackChanges(
      isWholeScene(given) && project.singers ? withSingers(project, retimedRow(project.singers, frame, by)) : project,
      changes,
    ),
  );
  const danced = isWholeScene(given)
    ? withMovedFinish(withMovedStrips(project, edited, models, timed, frame, by), openedAt(frame, by), frame)
    : edited;
  const changed = markers
    ? retimedFormations(danced, (at) => (at < frame || at === 0 ? at : Math.max(frame, at + by)))
    : danced;
  if (!markers || !project.markers?.some(({ frame }) => markerFrame(frame) !== frame)) return changed;
  const moved = project.markers.flatMap((marker) => {
    const frame = markerFrame(marker.frame);
    if (frame !== undefined) checkFrames(frame, frame);
    return frame === undefined ? [] : { ...marker, frame };
  });
  return { ...changed, markers: moved };
}

/** Drops the keys from `gapFrom` on, and puts back those from `from` on, `by` frames later. */
function shiftTail(track: Track, gapFrom: number, from: number, by: number): Track {
  return overlayTrack(removeKeys(track, [[gapFrom, NO_END]]), shiftTrack(sliceTrack(track, [from, NO_END]), by));
}

/** Moves keys from `frame` on later. Frames inserted at a cut lengthen the shot before it. */
export const insertFrames = defineEdit({
  id: 'frames.insert',
  label: 'Insert frames',
  command: {
    name: 'insert-frames',
    help: 'insert empty frames, and move later keys later',
    ...FRAMES_COMMAND,
  },
  ...ON_FRAMES,
  run({ project }, given, models) {
    const { frame, count, keysOnly } = given;
    const insert = (track: Track, fixedAxis?: Vec3): Track => {
      if (lastFrameOfTrack(track) < frame) return track;
      checkFrames(0, lastFrameOfTrack(track) + count);
      const shotEnd = jumpFrames(track).has(frame) ? keyAt(track, frame - 1) : undefined;
      const opened =
        keysOnly || isStill(track) || holdsValues(track.kind)
          ? shiftTail(track, frame, frame, count)
          : pushed(track, { from: frame, by: count }, fixedAxis);
      return shotEnd ? putKey(opened, { ...shotEnd, frame: frame + count - 1 }) : opened;
    };
    return {
      project: changeTime(project, models, given, count, insert),
      selection: NO_SELECTION,
      moved: { clips: timedClips(project, given), last: 0, push: { from: frame, by: count } },
    };
  },
});

/** Removes the frames with their keys and markers. A cut or a switch among them happens at the join instead. */
export const removeFrames = defineEdit({
  id: 'frames.remove',
  label: 'Remove frames',
  command: {
    name: 'remove-frames',
    help: 'remove frames, and move later keys earlier',
    ...FRAMES_COMMAND,
  },
  ...ON_FRAMES,
  run({ project }, given, models) {
    const { frame, count, keysOnly } = given;
    const after = frame + count;
    let removed = 0;
    const remove = (track: Track, fixedAxis?: Vec3): Track => {
      if (lastFrameOfTrack(track) < frame) return track;
      const lost = countKeysIn(track, [[frame, after - 1]]);
      removed += lost;
      if (!keysOnly && !isStill(track) && !holdsValues(track.kind))
        return pushed(track, { from: after, by: -count }, fixedAxis);
      if (TRACK_KINDS[track.kind].endsWithShot)
        return shiftTail(lost > 0 ? pullsHeldAt(project, after, track) : track, frame, after, -count);
      const cuts = [...jumpFrames(track)].some((cut) => cut >= frame && cut <= after);
      // If no key is left before the join, the track would start from its rest value.
      const needsKey = cuts || (lost > 0 && (holdsValues(track.kind) || frame === 0));
      let kept = needsKey ? splitAt(track, after) : track;
      if (cuts && frame > 0) kept = splitAt(kept, frame - 1);
      return shiftTail(kept, frame, after, -count);
    };
    const changed = changeTime(project, models, given, -count, remove);
    return { project: changed, selection: NO_SELECTION, notes: countNote('edit.keysRemoved', removed) };
  },
});
