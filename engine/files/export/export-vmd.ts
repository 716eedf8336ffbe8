import { InputError, type Message } from '../../../formats/base/message.ts';
import { type ByteParts, wholeBytes } from '../../../formats/binary/file-bytes.ts';
import { encodeName } from '../../../formats/names/track-names.ts';
import { encodeCp932 } from '../../../formats/text/cp932.ts';
import { CAMERA_MODEL_NAME, NAME_BYTES } from '../../../formats/vmd/vmd.ts';
import { withOnlyKeys } from '../../document/change-keys.ts';
import {
  type Clip,
  countKeys,
  EMPTY_CLIP,
  mapTracks,
  TRACK_GROUPS,
  type TrackGroup,
  withTracks,
} from '../../document/clip.ts';
import { shiftColumns } from '../../document/columns.ts';
import { hasBlocks, isBlankFace } from '../../document/face.ts';
import { frameFrom, keysIn } from '../../document/find-keys.ts';
import { followingOf } from '../../document/following.ts';
import { walksOf } from '../../document/formations.ts';
import { clipsOfActor } from '../../document/library.ts';
import { type Actor, clipIdOf, clipOf, findActor, type Project, SCENE_CLIP } from '../../document/project.ts';
import type { FrameRange } from '../../document/ranges.ts';
import { type Selection, selectedRanges } from '../../document/selection.ts';
import { silenceOf } from '../../document/singers.ts';
import { type TrackId, trackId } from '../../document/track.ts';
import { type Models, modelOf } from '../../playback/skeleton/models.ts';
import { bakeCamera } from '../../tools/camera/framing/bake-camera.ts';
import { withFlatActor } from '../../tools/clips/flatten.ts';
import { exportProblems } from '../checks/export-problems.ts';
import { defaultModel } from '../open/default-model.ts';
import { movingPart } from '../open/motion-role.ts';
import { vmdPartsOf } from '../vmd/clip-to-vmd.ts';
import type { MotionClips } from '../vmd/vmd-to-clips.ts';
import { bakeActor } from './bake-actor.ts';
import { type ExportPart, onlyPart, withoutPart } from './export-parts.ts';
import { say } from './messages.ts';
import { thinBaked } from './thin-baked.ts';
import { trimClip } from './trim-clip.ts';

export interface ExportOptions {
  /** By default `all`, or `camera` when there is nothing else. */
  readonly tracks?: ExportPart;
  /** By default `defaultModel`. */
  readonly actor?: Actor;
  /** The range gets a key at both ends, and is moved to start at frame 0. */
  readonly range?: FrameRange;
  /** Only these keys, moved so that the first is at frame 0, as MMD does. */
  readonly selection?: Selection;
  /** The keys of the file that is being overwritten. Those outside `tracks` are written back unchanged. */
  readonly replaces?: MotionClips;
  /** The tracks of baked physics, which may lose keys so that MMD loads the whole file. */
  readonly baked?: readonly TrackId[];
}

/** The keys that a file would hold. */
export interface ExportPlan {
  readonly tracks: ExportPart;
  readonly clip: Clip;
  readonly modelName: Uint8Array;
  readonly warnings: readonly Message[];
}

export function defaultTracks(project: Project, actor: Actor | undefined): TrackGroup {
  const isKeyed = actor && clipsOfActor(actor).some((clip) => countKeys(clipOf(project, clip), TRACK_GROUPS.all) > 0);
  const isMoved = actor && (followingOf(actor) !== undefined || walksOf(project, actor.id).length > 0);
  return !isKeyed &&
    !isMoved &&
    isBlankFace(actor?.face) &&
    countKeys(clipOf(project, SCENE_CLIP), TRACK_GROUPS.camera) > 0
    ? 'camera'
    : 'all';
}

/** The model name for the header. MMD refuses to load a file with the camera's name onto a model. */
function headerName(modelName: string | undefined, clip: Clip): Uint8Array {
  if (!modelName || modelName === CAMERA_MODEL_NAME) return clip.modelName ?? encodeCp932('Butai');
  return encodeName(modelName).subarray(0, NAME_BYTES.model);
}

function onlySelected(clip: Clip, rangesOf: (id: string) => readonly FrameRange[]): Clip {
  const picked = mapTracks(clip, (track, id) => withOnlyKeys(track, keysIn(track, rangesOf(id))));
  const first = [...picked.tracks.values()].reduce((frame, track) => Math.min(frame, frameFrom(track, 0)), Infinity);
  return mapTracks(picked, (track) => withOnlyKeys(track, shiftColumns(keysIn(track), -first)));
}

/** Layers are flattened, unless a selection is exported: that takes the open clip's own keys. */
export function planExport(scene: Project, models: Models, options: ExportOptions = {}): ExportPlan {
  const chosen = findActor(scene, options.actor?.id) ?? defaultModel(scene, models);
  const { tracks = defaultTracks(scene, chosen), range, selection, replaces } = options;
  const [project, actor] =
    chosen && tracks !== 'camera' && !selection ? withFlatActor(scene, models, chosen) : [scene, chosen];
  const model = tracks === 'camera' ? undefined : modelOf(models, actor);
  const source = tracks === 'camera' ? SCENE_CLIP : actor && clipIdOf(actor);
  let baked = { clip: source ? clipOf(project, source) : EMPTY_CLIP, warnings: [] as Message[] };
  if (tracks === 'camera') baked.clip = withTracks(baked.clip, [[trackId('camera'), bakeCamera(project, models)]]);
  else if (actor && tracks !== 'morphs') baked = bakeActor(project, models, actor);

  let clip = onlyPart(baked.clip, tracks, model);
  if (selection) clip = onlySelected(clip, (id) => (source ? selectedRanges(selection, source, id) : []));
  const warnings = [...baked.warnings];
  if (selection && tracks !== 'camera' && tracks !== 'motion' && hasBlocks(actor?.face))
    warnings.push(say('export.blocksLeftOut'));
  if (selection && tracks !== 'camera' && tracks !== 'motion' && actor && silenceOf(project, actor.id).length > 0)
    warnings.push(say('export.mutingLeftOut'));
  if (tracks !== 'camera' && clip.tracks.size === 0) warnings.push(say('export.noKeys'));
  if (tracks === 'morphs' && !replaces && countKeys(movingPart(onlyPart(baked.clip, 'face', model)), ['bone']) > 0)
    warnings.push(say('export.gazeLeftOut'));
  const own = modelOf(models, actor);
  const kept = replaces ? [replaces.model, replaces.scene].map((keys) => withoutPart(keys, tracks, own)) : [];
  if (range) clip = trimClip(clip, range, own);
  // An empty camera stays empty so that it is refused, unless the overwritten file had scene keys that were deleted.
  if (tracks !== 'camera' || clip.tracks.size > 0 || replaces?.scene.tracks.size)
    clip = withTracks(
      clip,
      kept.flatMap((keys) => [...keys.tracks]),
    );
  const thinned = thinBaked(clip, own, options.baked ?? []);
  if (thinned) warnings.push(say('export.bakeThinned', { degrees: thinned.degrees }));
  clip = thinned?.clip ?? clip;
  // A file with both camera and model keys keeps its header, from which MMD decides which of the two to load.
  const isCombined = countKeys(clip, TRACK_GROUPS.camera) > 0 && countKeys(clip, TRACK_GROUPS.all) > 0;
  const isCamera =
    countKeys(clip, TRACK_GROUPS.all) === 0 && (tracks === 'camera' || countKeys(clip, TRACK_GROUPS.camera) > 0);
  const usual = isCamera
    ? encodeCp932(CAMERA_MODEL_NAME)
    : headerName(own?.name, tracks === 'camera' ? (kept[0] ?? clip) : clip);
  return {
    tracks,
    clip,
    modelName: isCombined ? (replaces?.model.modelName ?? encodeCp932(CAMERA_MODEL_NAME)) : usual,
    warnings: [...warnings, ...exportProblems(clip, own).map((problem) => problem.message)],
  };
}

/** A model's VMD may be empty, but an empty camera is an error. */
export function writePlan({ tracks, clip, modelName }: ExportPlan): ByteParts {
  if (tracks === 'camera' && clip.tracks.size === 0) throw new InputError(say('export.noCamera'));
  return vmdPartsOf(clip, modelName);
}

export function exportVmd(
  project: Project,
  models: Models,
  options?: ExportOptions,
): { bytes: Uint8Array<ArrayBuffer>; warnings: readonly Message[] } {
  const plan = planExport(project, models, options);
  return { bytes: wholeBytes(writePlan(plan)), warnings: plan.warnings };
}
