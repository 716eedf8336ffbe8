import type { Model } from '../../../formats/pmx/model.ts';
import type { Clip } from '../../document/clip.ts';
import type { Problem } from '../../document/problem.ts';
import { limitProblems } from './mmd-limits.ts';
import { nameProblems } from './track-names.ts';

/** What MMD would get wrong on loading these keys from a VMD. */
export function exportProblems(clip: Clip, model: Model | undefined): Problem[] {
  return [...limitProblems(clip, model), ...nameProblems(clip, model)];
}
