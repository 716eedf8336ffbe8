import { keysIn } from '../../document/find-keys.ts';
import type { Project } from '../../document/project.ts';
import { outsideParentAt } from './evaluator.ts';
import { cameraParentTrack } from './shots.ts';

/** The frames on which the camera starts or stops following a bone, or follows another. */
export function cameraHandovers(project: Project): number[] {
  const track = cameraParentTrack(project);
  return [...keysIn(track).frames].filter(
    (frame) => frame > 0 && outsideParentAt(project, track, frame) !== outsideParentAt(project, track, frame - 1),
  );
}
