import { withCheckedTextures } from '../open/load-model.ts';
import type { Scene } from '../open/open-scene.ts';
import { findProblems } from './find-problems.ts';
import { type ProblemReport, reportOf } from './report.ts';

/** Every problem, for a caller that draws nothing and so has not found out which textures are damaged. */
export function reportProblems(scene: Scene): ProblemReport[] {
  const models = new Map(Array.from(scene.models, ([key, model]) => [key, withCheckedTextures(model)]));
  return findProblems({ ...scene, models }).map(reportOf);
}
