import type { Model } from '../../../formats/pmx/model.ts';
import { influencesOn } from './influences.ts';
import { type Rig, type RigStep, rigOf } from './rig.ts';

/** The model's rig, posing only these bones and those that they depend on. They get the same pose as in the whole rig. */
export function pruneRig(model: Model, wanted: Iterable<number>): Rig {
  const [rig, needed] = [rigOf(model), influencesOn(model, wanted).bones];
  const isNeeded = (bone: number): boolean => needed.has(bone);
  const prune = ({ bones, chain, moved, appendsAgain }: RigStep): RigStep => ({
    bones: bones.filter(isNeeded),
    chain: chain?.links.some(({ bone }) => isNeeded(bone)) ? chain : undefined,
    moved: moved.filter(isNeeded),
    appendsAgain: appendsAgain.filter((_, at) => isNeeded(moved[at])),
  });
  return { ...rig, beforePhysics: rig.beforePhysics.map(prune), afterPhysics: rig.afterPhysics.map(prune) };
}
