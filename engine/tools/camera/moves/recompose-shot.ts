import * as z from 'zod/mini';
import type { Vec3 } from '../../../../formats/base/vectors.ts';
import type { KeyColumns } from '../../../../formats/vmd/vmd.ts';
import { putKeys, sliceTrack } from '../../../document/change-keys.ts';
import { keysIn } from '../../../document/find-keys.ts';
import { type Project, SCENE_CLIP, withTrack } from '../../../document/project.ts';
import { frameParam, valueParam, vec3Param } from '../../../document/schemas.ts';
import { lastFrameOfTrack } from '../../../document/track.ts';
import { storableValue } from '../../../document/track-kinds.ts';
import { add } from '../../../math/vectors.ts';
import { sampleKey } from '../../../playback/sampling/sample-track.ts';
import { splitAt } from '../../../playback/sampling/split-track.ts';
import { Evaluator } from '../../../playback/scene/evaluator.ts';
import { cameraTrack, type Shot, withShotNotes } from '../../../playback/scene/shots.ts';
import type { Models } from '../../../playback/skeleton/models.ts';
import { defineEdit } from '../../edit/define-edit.ts';
import { atFrameOf, framesOfShots, ON_SHOT, ofShot } from '../../edit/footprint.ts';
import { withViews } from '../fit/fit-shot.ts';
import { aspectOf, lensOf, MIN_DISTANCE, see } from '../framing/lens.ts';
import { done, findShot, lift } from '../takes/shot-row.ts';
import { baseOf, stackFor, stackOf } from '../takes/stack.ts';
import { layTakes, takeOf } from '../takes/takes.ts';
import { underMoves } from './restack.ts';

/** Sets the view on a frame by applying the same change to every key of its shot, so the shot keeps its move. */
export const recomposeShot = defineEdit({
  id: 'shots.recompose',
  label: 'Move the whole shot',
  /** `values` are those of a camera key. */
  params: z.object({ frame: frameParam, values: z.readonly(z.array(valueParam).check(z.length(8))) }),
  footprint: ofShot,
  aim: atFrameOf,
  run(state, { frame, values }) {
    const range = framesOfShots(state.project, frame);
    const track = splitAt(cameraTrack(state.project), range[0]);
    const now = sampleKey(track, frame).values;
    // Distances are scaled, to keep a push in proportion. Near or through the target they are offset instead.
    const scale = Math.abs(now[6]) >= MIN_DISTANCE && values[6] * now[6] > 0 ? values[6] / now[6] : undefined;
    const changes = values.map((value, index) =>
      index === 7 ? Math.round(value) - Math.round(now[7]) : value - now[index],
    );
    const recomposed = (keys: KeyColumns): KeyColumns => ({
      ...keys,
      values: keys.values.map((value, at) =>
        storableValue('camera', at % 8, at % 8 === 6 && scale ? value * scale : value + changes[at % 8]),
      ),
    });
    const project = withTrack(state.project, SCENE_CLIP, putKeys(track, recomposed(keysIn(track, [range]))));
    const { shots, shot } = findShot(state, frame);
    const stack = shot.stack && stackOf(lift(state.project, shot));
    if (!stack) return { ...state, project };
    const base = baseOf({ ...stack, base: recomposed(stack.base) });
    const kept = stackFor(stack, base, sliceTrack(lift(project, shot).camera, [0, lastFrameOfTrack(base)]));
    return { ...state, project: withShotNotes(project, shots.with(shot.index, { ...shot, stack: kept })) };
  },
});

function slid(
  start: Project,
  models: Models,
  shot: Shot,
  frame: number,
  point: Vec3,
  [x, y]: readonly number[],
): Project {
  return underMoves(start, models, shot, (unmoved) => {
    const [now, aspect] = [new Evaluator(unmoved, models).camera(frame), aspectOf(start)];
    const seen = see(lensOf(now, aspect), point);
    // On other frames the subject is as far from the target as here or, if the camera pushes in, nearer in proportion.
    const isScaled = now.distance <= -MIN_DISTANCE;
    const take = takeOf(unmoved, [shot.first, shot.last]);
    const camera = withViews(take.camera, (_, view) => {
      const depth = isScaled ? (seen.depth * view.distance) / now.distance : seen.depth + now.distance - view.distance;
      const { right, up, tangent } = lensOf(view, aspect);
      const half = view.orthographic ? Math.abs(view.distance) / aspect / 2 : depth * tangent;
      return { ...view, target: add(add(view.target, right, -x * half * aspect), up, -y * half) };
    });
    return layTakes(unmoved, shot.first, [{ ...take, camera, edited: true, tentative: take.tentative || !take.size }]);
  });
}

/** Slides the picture on every frame of the shot, so that the subject moves within it. The angles stay. */
export const placeSubject = defineEdit({
  id: 'shots.place',
  label: 'Recompose the shot',
  params: z.object({
    frame: frameParam,
    /** Where the subject is in the world on that frame. */
    point: vec3Param,
    /** How far it moves right and up, in halves of the picture's width and height. */
    by: z.readonly(z.tuple([valueParam, valueParam])),
  }),
  ...ON_SHOT,
  run(state, { frame, point, by }, models) {
    const { project: start, shot } = findShot(state, frame);
    const placeIn = (project: Project): number[] => {
      const { x, y } = see(lensOf(new Evaluator(project, models).camera(frame), aspectOf(start)), point);
      return [x, y];
    };
    const tried = slid(start, models, shot, frame, point, by);
    // A move such as a push magnifies the slide, so the subject would not end up where it was dragged.
    const [from, to] = [placeIn(start), placeIn(tried)];
    const gain = by.reduce((sum, way, axis) => sum + way * (to[axis] - from[axis]), 0) / (by[0] ** 2 + by[1] ** 2);
    const isOff = Math.abs(gain - 1) > 0.02 && gain > 0.5 && gain < 4;
    return done(state, isOff ? slid(start, models, shot, frame, point, [by[0] / gain, by[1] / gain]) : tried);
  },
});
