import { InputError } from '../../formats/message.ts';
import { Evaluator } from '../animation/evaluator.ts';
import type { Models } from '../animation/models.ts';
import type { CameraState } from '../animation/scene-state.ts';
import { say } from '../direction/messages.ts';
import { checkFilmedLength, dancersOf } from '../direction/performance.ts';
import type { Shot } from '../direction/shots.ts';
import { factsOf, shotAt, shotsOf } from '../direction/shots.ts';
import { framesOf } from '../direction/signals.ts';
import { layTakes } from '../direction/takes.ts';
import type { Project } from '../document/project.ts';
import { NO_SELECTION } from '../document/selection.ts';
import type { Track } from '../document/track.ts';
import type { EditState } from './edit.ts';
import { ON_SHOT } from './footprint.ts';
import { filmedScene } from './reads.ts';

/** What the camera shows on each frame of the shot, in the world. */
export function viewsOf(project: Project, models: Models, { first, last }: Shot): CameraState[] {
  if (first === last) throw new InputError(say('shot.tooShort'));
  checkFilmedLength([first, last]);
  const evaluator = new Evaluator(project, models);
  return framesOf([first, last], (frame) => evaluator.camera(frame));
}

/** Frames times dancers that are posed in well under 200 ms. */
const QUICK_POSES = 240;

/** The same, for one that poses the dancers on each of its frames. */
export const THROUGH_SHOT = {
  ...ON_SHOT,
  reads: filmedScene,
  meshes: 'dancers',
  isLong({ project }: EditState, { frame }: { readonly frame: number }, models: Models): boolean {
    const { first, last } = shotAt(shotsOf(project), frame);
    return (last - first) * Math.max(1, dancersOf(project, models).length) > QUICK_POSES;
  },
} as const;

/** The shot with other keys, which makes it the person's own work. */
export function reshot(project: Project, shot: Shot, camera: Track, parent?: Track): EditState {
  const take = { ...factsOf(shot), edited: true, camera, parent };
  return { project: layTakes(project, shot.first, [take]), selection: NO_SELECTION };
}
