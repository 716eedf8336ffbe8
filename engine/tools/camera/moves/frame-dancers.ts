import * as z from 'zod/mini';
import { removeKeys } from '../../../document/change-keys.ts';
import { keysIn } from '../../../document/find-keys.ts';
import { SCENE_CLIP, SIZES, withTrack } from '../../../document/project.ts';
import { frameParam } from '../../../document/schemas.ts';
import { minus } from '../../../math/vectors.ts';
import { keyOfCamera } from '../../../playback/sampling/scene-keys.ts';
import { splitAt } from '../../../playback/sampling/split-track.ts';
import { Evaluator } from '../../../playback/scene/evaluator.ts';
import { cameraParentTrack, cameraTrack, shotAt, shotsOf, withShotNotes } from '../../../playback/scene/shots.ts';
import { defineEdit, type EditState } from '../../edit/define-edit.ts';
import { ON_SHOT } from '../../edit/footprint.ts';
import { setKey } from '../../keys/set-key.ts';
import { framedView, HEIGHTS, SIDES } from '../framing/framing.ts';
import { aspectOf } from '../framing/lens.ts';
import { onStage, requirePerformances } from '../framing/performance.ts';

export const framingParams = z.object({
  frame: frameParam,
  size: z.enum(SIZES),
  side: z.optional(z.enum(SIDES)),
  height: z.optional(z.enum(HEIGHTS)),
  /** By default, every visible dancer. */
  actor: z.optional(z.string()),
});

/** Sets a key that frames the dancers on this frame. A static shot that is framed at its start stays static. */
export const frameDancers = defineEdit({
  id: 'camera.frame',
  label: 'Frame one key',
  params: framingParams,
  ...ON_SHOT,
  run(state, { frame, actor, size, side = 'front', height = 'level' }, models) {
    const { project } = state;
    const dancers = onStage(requirePerformances(project, models, [frame, frame], actor), [frame, frame]);
    const evaluator = new Evaluator(project, models);
    const view = framedView(dancers, frame, { size, side, height }, aspectOf(project), evaluator.camera(frame));
    const followed = evaluator.followedBy(cameraParentTrack(project), frame)?.position ?? [0, 0, 0];
    const values = Array.from(keyOfCamera(frame, { ...view, target: minus(view.target, followed) }).values);
    const shot = shotAt(shotsOf(project), frame);
    const keys = keysIn(splitAt(cameraTrack(project), shot.first), [[shot.first, shot.last]]);
    const holds = frame === shot.first && keys.values.every((value, at) => value === keys.values[at % 8]);
    const frames = holds ? [...keys.frames.subarray(-1), frame] : [frame];
    const cleared =
      frames[0] > frame + 1
        ? withTrack(project, SCENE_CLIP, removeKeys(cameraTrack(project), [[frame + 1, frames[0] - 1]]))
        : project;
    const keyed = frames.reduce<EditState>(
      (next, at) => setKey.run(next, { clip: SCENE_CLIP, kind: 'camera', frame: at, values, flags: [0] }, models),
      { ...state, project: cleared },
    );
    const framed = { edited: true, size: holds ? size : undefined, dancer: actor };
    const noted = shotsOf(project).map((each) => (each === shot ? { ...each, ...framed } : each));
    return { ...keyed, project: withShotNotes(keyed.project, noted) };
  },
});
