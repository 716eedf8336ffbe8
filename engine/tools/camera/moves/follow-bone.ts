import * as z from 'zod/mini';
import { addOutsideParent } from '../../../document/actors.ts';
import { putKey, putKeys } from '../../../document/change-keys.ts';
import type { ClipId } from '../../../document/clip.ts';
import { keysIn } from '../../../document/find-keys.ts';
import { isLayerActive } from '../../../document/layers.ts';
import { freeClipId, mixedActors, userOf } from '../../../document/library.ts';
import { clipIdOf, type Project, SCENE_CLIP, trackOf, withTrack } from '../../../document/project.ts';
import type { FrameRange } from '../../../document/ranges.ts';
import { frameParam, outsideParentParam } from '../../../document/schemas.ts';
import { emptyTrack, type Track, trackId } from '../../../document/track.ts';
import { arrangeKeys } from '../../../playback/mixing/arrange-keys.ts';
import { emptied, keysPlaying, spliced } from '../../../playback/sampling/split-track.ts';
import { cameraParentTrack, cameraTrack } from '../../../playback/scene/shots.ts';
import { type Models, modelOf } from '../../../playback/skeleton/models.ts';
import { defineEdit } from '../../edit/define-edit.ts';
import { betweenNeighbours, framesOfShots, ofCamera } from '../../edit/footprint.ts';
import { isOpenEnded, withCorrectionsLayer } from '../../edit/key-home.ts';
import { playedOn } from '../../edit/played.ts';
import { retargeted } from '../../keys/keep-following.ts';

/** The parent track of a bone, a whole actor (empty name) or the camera. In a mix, all layers are merged. */
export function followTrack(project: Project, models: Models, clip: ClipId, name: string): Track {
  const actor = mixedActors(project).find((each) => clipIdOf(each) === clip);
  const model = modelOf(models, actor);
  if (!actor || !model) return trackOf(project, clip, 'parent', name);
  const { tracks } = arrangeKeys(model, playedOn(project, actor, model).mix ?? [], ({ kind }) => kind === 'parent');
  return tracks.get(trackId('parent', name)) ?? emptyTrack('parent', name);
}

const params = z.object({
  clip: z.string(),
  /** The bone that follows; empty for the camera or an accessory. */
  name: z.string(),
  frame: frameParam,
  /** Omit to stop following. */
  outsideParent: z.optional(outsideParentParam),
});

/** The frames up to the next change of parent, and for the camera no further than the end of its shot. */
function reachOf(project: Project, models: Models, { clip, name, frame }: z.infer<typeof params>): FrameRange {
  const [, last] = betweenNeighbours(followTrack(project, models, clip, name), [frame, frame]);
  return [frame, clip === SCENE_CLIP ? Math.min(last, framesOfShots(project, frame)[1]) : last];
}

/** Sets the camera's parent in a range, and rewrites its keys there so that each shows the same view as before. */
function withFollowingCamera(project: Project, models: Models, index: number, range: FrameRange): Project {
  const old = cameraParentTrack(project);
  const parent = spliced(old, putKey(emptyTrack('parent'), { frame: 0, values: [index] }), range);
  if (parent === old) return project;
  const camera = cameraTrack(project);
  const keys = retargeted(project, models, keysIn(keysPlaying(camera, range)), old, parent);
  return withTrack(withTrack(project, SCENE_CLIP, parent), SCENE_CLIP, putKeys(emptied(camera, range), keys));
}

/** From this frame on, a bone, an accessory or the camera follows a model's bone. */
export const followBone = defineEdit({
  id: 'bone.follow',
  label: 'Follow a bone',
  params,
  inTimeline: true,
  aim: (_, { clip, frame }) => (clip === SCENE_CLIP ? [frame, frame] : undefined),
  footprint({ project }, given, models) {
    const reach = reachOf(project, models, given);
    const actor = project.actors.find((each) => clipIdOf(each) === given.clip) ?? userOf(project, given.clip);
    return actor ? [{ actor: actor.id, kind: 'parent', name: given.name, ranges: [reach] }] : ofCamera(reach);
  },
  run(state, given, models) {
    const { clip, name, frame, outsideParent } = given;
    const [project, index] = addOutsideParent(state.project, outsideParent);
    if (clip === SCENE_CLIP)
      return { ...state, project: withFollowingCamera(project, models, index, reachOf(project, models, given)) };
    const track = putKey(followTrack(project, models, clip, name), { frame, values: [index] });
    const actor = mixedActors(project).find((each) => clipIdOf(each) === clip && modelOf(models, each));
    if (!actor) return { ...state, project: withTrack(project, clip, track) };
    const top = actor.layers[actor.layers.length - 1];
    const home =
      top.corrects && isOpenEnded(top) && isLayerActive(actor.layers, top) ? top.strips[0].clip : freeClipId(project);
    return { ...state, project: withTrack(withCorrectionsLayer(project, actor, home), home, track) };
  },
});
