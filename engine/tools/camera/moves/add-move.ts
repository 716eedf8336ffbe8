import * as z from 'zod/mini';
import { putKeys } from '../../../document/change-keys.ts';
import { keysIn } from '../../../document/find-keys.ts';
import { frameParam } from '../../../document/schemas.ts';
import { ease } from '../../../math/curve.ts';
import { cutCurve } from '../../../math/cut-curve.ts';
import { add, distanceBetween, minus, vec3At } from '../../../math/vectors.ts';
import { cameraFrame } from '../../../playback/sampling/camera-frame.ts';
import { CAMERA_CURVE_OF_VALUE } from '../../../playback/sampling/sample-track.ts';
import { keyOfCamera } from '../../../playback/sampling/scene-keys.ts';
import { shotAt, shotsOf } from '../../../playback/scene/shots.ts';
import { defineEdit } from '../../edit/define-edit.ts';
import { say as sayOfEdit } from '../../edit/messages.ts';
import { say as field } from '../../edit/param-messages.ts';
import { numberParam, seedParam } from '../../edit/params.ts';
import { aspectOf, lensOf } from '../framing/lens.ts';
import { performancesOf } from '../framing/performance.ts';
import { heightAtTarget, keysForViews } from '../framing/rekey.ts';
import { takeOf } from '../shots/takes.ts';
import { EASING_CURVES, EASINGS, MOVE_AMOUNTS, MOVES, movedView, pivotOf, shaker } from './moves.ts';
import { reshot, THROUGH_SHOT, viewsOf } from './reshoot.ts';

const moving = z
  .object({
    frame: frameParam,
    move: z.enum(MOVES),
    amount: z.optional(z.number()),
    easing: z.optional(z.enum(EASINGS)),
  })
  .check(
    z.refine(
      ({ move, amount = MOVE_AMOUNTS[move].usual }) =>
        amount >= MOVE_AMOUNTS[move].min && amount <= MOVE_AMOUNTS[move].max,
      { params: { cause: sayOfEdit('edit.moveAmount') } },
    ),
  );

/** How far the eye may stray from the exact move before keys are added, as a fraction of the picture's height. */
const MOVE_TOLERANCE = 0.02;

/** Adds a move on top of the shot's existing motion. The shot's first frame is unchanged. */
export const addMove = defineEdit({
  id: 'shots.move',
  label: 'Add a move',
  params: moving,
  ...THROUGH_SHOT,
  run({ project }, { frame, move, easing = 'inOut', ...given }, models) {
    const shot = shotAt(shotsOf(project), frame);
    const [range, aspect, curve] = [[shot.first, shot.last] as const, aspectOf(project), EASING_CURVES[easing]];
    const amount = given.amount ?? MOVE_AMOUNTS[move].usual;
    const views = viewsOf(project, models, shot);
    const pivot = pivotOf(
      performancesOf(project, models, range),
      shot.first,
      views.map((view) => lensOf(view, aspect)),
    );
    const last = views.length - 1;
    const wanted = views.map((view, step) =>
      movedView(view, move, amount * ease(curve, 0, step / last), pivot, aspect),
    );

    // Try to reuse the shot's existing keys first, since the user knows them.
    const take = takeOf(project, range);
    const [old, keys] = [keysIn(take.camera), keysIn(take.camera)];
    keys.frames.forEach((step, key) => {
      if (key === 0) return;
      const target = add(vec3At(old.values, key * 8), minus(wanted[step].target, views[step].target));
      keys.values.set(keyOfCamera(step, { ...wanted[step], target }).values, key * 8);
      const piece = cutCurve(curve, keys.frames[key - 1] / last, step / last);
      const moved = new Set<number>(
        CAMERA_CURVE_OF_VALUE.filter((_, at) => old.values[key * 8 + at] !== old.values[key * 8 + at - 8]),
      );
      for (let channel = 0; channel < 6; channel++)
        if (!moved.has(channel)) keys.curves.set(piece, key * 24 + channel * 4);
    });
    const plain = reshot(project, shot, putKeys(take.camera, keys), take.parent);
    const strays = viewsOf(plain.project, models, shot).some((view, step) => {
      const gap = distanceBetween(cameraFrame(view).eye, cameraFrame(wanted[step]).eye);
      return gap > (move === 'dollyZoom' || move === 'tilt' ? 1 : 5) * MOVE_TOLERANCE * heightAtTarget(view);
    });
    return strays ? reshot(project, shot, keysForViews(wanted, MOVE_TOLERANCE)) : plain;
  },
});

const shaking = z.object({
  frame: frameParam,
  /** Percent of the picture's height. */
  amount: numberParam(1.5, { label: field('param.amount'), min: 0.1, max: 20, decimals: 1, unit: 'percent' }),
  /** Sways a second. */
  rate: numberParam(0.8, { label: field('param.rate'), min: 0.1, max: 4, decimals: 1, unit: 'hertz' }),
  seed: seedParam({ label: field('param.seed') }),
});

/** Makes the shot look hand-held. */
export const shakeShot = defineEdit({
  id: 'shots.shake',
  label: 'Add shake',
  params: shaking,
  ...THROUGH_SHOT,
  run({ project }, { frame, amount, rate, seed }, models) {
    const shot = shotAt(shotsOf(project), frame);
    const shake = shaker(seed, amount, rate);
    const views = viewsOf(project, models, shot).map((view, step) => shake(view, shot.first + step));
    return reshot(project, shot, keysForViews(views, amount / 800));
  },
});
