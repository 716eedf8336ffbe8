import { putKeys } from '../../../document/change-keys.ts';
import { keysIn } from '../../../document/find-keys.ts';
import { FOCUS_DISTANCE, FOCUS_ON } from '../../../document/focus-keys.ts';
import { type Project, SCENE_CLIP, withTrack } from '../../../document/project.ts';
import { clamp } from '../../../math/numbers.ts';
import { add, dot, minus } from '../../../math/vectors.ts';
import { cameraFrame } from '../../../playback/sampling/camera-frame.ts';
import { Evaluator } from '../../../playback/scene/evaluator.ts';
import { focusTrack, hasCamera, shotsOf, withShotNotes } from '../../../playback/scene/shots.ts';
import type { Models } from '../../../playback/skeleton/models.ts';
import { aspectOf } from '../framing/lens.ts';
import { fitFor } from './shot-fit.ts';

/** Whether a picture of this size has another shape than the project's, beyond the rounding of its sides. */
export function isOtherShape(project: Project, { width, height }: { width: number; height: number }): boolean {
  return Math.abs(width / height / aspectOf(project) - 1) > 0.01;
}

/**
 * A copy of the project in which fitting the camera changes only its aspect ratio: every shot is unlocked, and counts as
 * made for the dancer as she is. Undefined if there is no camera, or no dancer to fit it to.
 */
export function readyToReframe(start: Project, models: Models): Project | undefined {
  const { project, fit } = fitFor(start, models);
  if (!fit || !hasCamera(project)) return undefined;
  const shots = shotsOf(project).map((shot) => ({
    ...shot,
    locked: false,
    fit: { ...fit, aspect: shot.fit?.aspect ?? fit.aspect },
  }));
  return withShotNotes(project, shots);
}

/** The reframed copy, with each focus that is keyed at a distance on the point where it was before the camera moved. */
export function withFocusKept(start: Project, reframed: Project, models: Models): Project {
  const [track, evaluators] = [
    focusTrack(reframed),
    [start, reframed].map((project) => new Evaluator(project, models)),
  ];
  const keys = keysIn(track);
  const values = keys.values.slice();
  keys.frames.forEach((frame, key) => {
    if (values[key * 3] !== FOCUS_ON.distance) return;
    const [old, now] = evaluators.map((evaluator) => cameraFrame(evaluator.camera(frame)));
    const distance = dot(minus(add(old.eye, old.forward, values[key * 3 + 1]), now.eye), now.forward);
    values[key * 3 + 1] = clamp(distance, FOCUS_DISTANCE.min, FOCUS_DISTANCE.max);
  });
  return withTrack(reframed, SCENE_CLIP, putKeys(track, { ...keys, values }));
}
