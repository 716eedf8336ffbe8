import * as z from 'zod/mini';
import { InputError } from '../../../../formats/base/message.ts';
import { FRAMES_PER_SECOND, findActor } from '../../../document/project.ts';
import { frameParam } from '../../../document/schemas.ts';
import { add, minus, vec3At } from '../../../math/vectors.ts';
import { Evaluator } from '../../../playback/scene/evaluator.ts';
import { findBone } from '../../../playback/skeleton/bind.ts';
import { modelOf } from '../../../playback/skeleton/models.ts';
import { defineEdit } from '../../edit/define-edit.ts';
import { say as field } from '../../edit/param-messages.ts';
import { numberParam, switchParam } from '../../edit/params.ts';
import { aspectOf, isInside, lensOf, see } from '../framing/lens.ts';
import { say } from '../framing/messages.ts';
import { heightAtTarget, keysForViews } from '../framing/rekey.ts';
import { done, findShot } from '../takes/shot-row.ts';
import { followedPath } from './follow.ts';
import { reshot, THROUGH_SHOT, viewsOf } from './reshoot.ts';
import { movesOf, withMoves, withoutMoves } from './restack.ts';

const following = z.object({
  frame: frameParam,
  actor: z.string(),
  bone: z.string(),
  /** Percent of the picture's height. */
  deadZone: numberParam(4, { label: field('param.deadZone'), min: 0, max: 50, decimals: 1, unit: 'percent' }),
  smoothing: numberParam(0.4, { label: field('param.smoothing'), min: 0, max: 5, decimals: 2, unit: 'seconds' }),
  lookAhead: numberParam(0.1, { label: field('param.lookAhead'), min: 0, max: 2, decimals: 2, unit: 'seconds' }),
  /** Centres the bone. Otherwise the picture on `frame` is kept, if the bone is in it. */
  centre: switchParam({ label: field('param.centre') }),
});

/** Makes the shot's target track a bone. The angles, distance and field of view are unchanged. */
export const followSmoothly = defineEdit({
  id: 'shots.follow',
  label: 'Follow smoothly',
  params: following,
  ...THROUGH_SHOT,
  run(state, given, models) {
    const { frame, deadZone, smoothing, lookAhead, centre } = given;
    const { project: start, shot } = findShot(state, frame);
    const project = withoutMoves(start, shot);
    const actor = findActor(project, given.actor);
    const model = modelOf(models, actor);
    const bone = model ? findBone(model, given.bone) : -1;
    if (!actor || bone < 0) throw new InputError(say('shot.noBone', { name: given.bone }));
    const views = viewsOf(project, models, shot);
    const evaluator = new Evaluator(project, models);
    const places = views.map((_, step) => vec3At(evaluator.pose(actor, shot.first + step)?.positions ?? [], bone * 3));
    const now = Math.min(frame, shot.last) - shot.first;
    const path = followedPath(places, {
      deadZone: (deadZone / 100) * heightAtTarget(views[now]),
      smoothing: smoothing * FRAMES_PER_SECOND,
      lookAhead: Math.round(lookAhead * FRAMES_PER_SECOND),
    });
    const keeps = !centre && isInside(see(lensOf(views[now], aspectOf(project)), places[now]));
    const offset = minus(views[now].target, path[now]);
    const followed = views.map((view, step) => ({
      ...view,
      target: add(path[step], offset, keeps ? heightAtTarget(view) / heightAtTarget(views[now]) : 0),
    }));
    const unmoved = reshot(project, { ...shot, tentative: true }, keysForViews(followed, 0.006));
    return done(state, withMoves(unmoved, models, shot, movesOf(start, shot)));
  },
});
