import { InputError } from '../../../../formats/base/message.ts';
import type { Project } from '../../../document/project.ts';
import type { CameraState } from '../../../document/scene-state.ts';
import type { Track } from '../../../document/track.ts';
import { framesOf } from '../../../math/signals.ts';
import { Evaluator } from '../../../playback/scene/evaluator.ts';
import { factsOf, type Shot, shotAt, shotsOf } from '../../../playback/scene/shots.ts';
import type { Models } from '../../../playback/skeleton/models.ts';
import type { EditState } from '../../edit/define-edit.ts';
import { ON_SHOT } from '../../edit/footprint.ts';
import { filmedScene } from '../../edit/reads.ts';
import { say } from '../framing/messages.ts';
import { checkFilmedLength, dancersOf } from '../framing/performance.ts';
import { withoutCuts } from '../framing/rekey.ts';
import { layTakes } from '../takes/takes.ts';

/** The camera in world space on each frame of the shot. */
export function viewsOf(project: Project, models: Models, { first, last }: Shot): CameraState[] {
  if (first === last) throw new InputError(say('shot.tooShort'));
  checkFilmedLength([first, last]);
  const evaluator = new Evaluator(project, models);
  return framesOf([first, last], (frame) => evaluator.camera(frame));
}

/** How many poses (frames times dancers) can be evaluated in well under 200 ms. */
const QUICK_POSES = 240;

/** Extends `ON_SHOT` for edits that pose the dancers on every frame of the shot. */
export const THROUGH_SHOT = {
  ...ON_SHOT,
  reads: filmedScene,
  meshes: 'dancers',
  isLong({ project }: EditState, { frame }: { readonly frame: number }, models: Models): boolean {
    const { first, last } = shotAt(shotsOf(project), frame);
    return (last - first) * Math.max(1, dancersOf(project, models).length) > QUICK_POSES;
  },
} as const;

/** Replaces a shot's keys, and marks it as edited by the user. */
export function reshot(project: Project, shot: Shot, camera: Track): Project {
  return layTakes(project, shot.first, [
    { ...factsOf(shot), edited: true, stack: undefined, camera: withoutCuts(camera) },
  ]);
}
