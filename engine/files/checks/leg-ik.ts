import type { Model } from '../../../formats/pmx/model.ts';
import type { Clip } from '../../document/clip.ts';
import type { Problem } from '../../document/problem.ts';
import { pinningIkBones } from '../../tools/fit/pinning-ik.ts';
import { say } from './messages.ts';

export function legIkProblems(clip: Clip, model: Model): Problem[] {
  const [name] = pinningIkBones(clip, model);
  return name === undefined ? [] : [{ code: 'leg-ik-unkeyed', message: say('check.legIkUnkeyed'), name }];
}
