import { cameraProblems, reviewShots } from '../../tools/camera/review/camera-faults.ts';
import { limbProblemsOf } from '../../tools/contacts/limb-problems.ts';
import { withCheckedTextures } from '../open/load-model.ts';
import type { Scene } from '../open/open-scene.ts';
import { findProblems } from './find-problems.ts';
import { type ProblemReport, reportOf } from './report.ts';

/** Every problem, for callers without a renderer. It checks the textures itself, since nothing has decoded them. */
export function reportProblems(scene: Scene): ProblemReport[] {
  const models = new Map(Array.from(scene.models, ([key, model]) => [key, withCheckedTextures(model)]));
  const { project } = scene;
  const ofCamera = cameraProblems(reviewShots(project, models)).filter(({ harmless }) => !harmless);
  const ofLimbs = project.actors.flatMap((actor) => limbProblemsOf(project, models, actor));
  return [...findProblems({ ...scene, models }), ...ofLimbs, ...ofCamera].map(reportOf);
}
