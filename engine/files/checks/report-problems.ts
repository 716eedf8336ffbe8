import { hasCamera } from '../../playback/scene/shots.ts';
import { cameraProblems, reviewedRange, reviewShots } from '../../tools/camera/framing/camera-faults.ts';
import { performancesOf } from '../../tools/camera/framing/performance.ts';
import { withCheckedTextures } from '../open/load-model.ts';
import type { Scene } from '../open/open-scene.ts';
import { findProblems } from './find-problems.ts';
import { type ProblemReport, reportOf } from './report.ts';

/** Every problem, for callers without a renderer. It checks the textures itself, since nothing has decoded them. */
export function reportProblems(scene: Scene): ProblemReport[] {
  const models = new Map(Array.from(scene.models, ([key, model]) => [key, withCheckedTextures(model)]));
  const { project } = scene;
  const filmed = hasCamera(project) ? performancesOf(project, models, reviewedRange(project)) : [];
  return [...findProblems({ ...scene, models }), ...cameraProblems(reviewShots(project, models, filmed))].map(reportOf);
}
