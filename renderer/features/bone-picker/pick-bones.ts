import { carriedBy } from '../../../engine/playback/body/body.ts';
import { boneKinds } from '../../../engine/tools/pose/bone-kinds.ts';
import { type PosedModel, pick } from '../../editor/state/picked.ts';

/** With `adds`, the bones join those that are picked, or leave them if all are picked already. */
export function pickBones({ actor, bones: picked }: PosedModel, bones: readonly number[], adds: boolean): void {
  const others = picked.filter((bone) => !bones.includes(bone));
  const leaves = picked.length - others.length === bones.length;
  pick(actor.id, adds ? others.concat(leaves ? [] : bones) : bones);
}

/** The visible descendants that are not picked yet. Bones that physics moves count only if there are no others. */
export function childrenOf({ model, bones }: PosedModel): number[] {
  const [kinds, carried, picked] = [boneKinds(model), carriedBy(model, bones), new Set(bones)];
  const below = [...kinds.keys()].filter((bone) => carried[bone] && kinds[bone] !== 'hidden' && !picked.has(bone));
  const posable = below.filter((bone) => kinds[bone] !== 'simulated');
  return posable.length > 0 ? posable : below;
}

/** The bone that was picked last stays last, and so keeps the handles. */
export function pickChildren(posed: PosedModel): void {
  pick(posed.actor.id, [...childrenOf(posed), ...posed.bones]);
}
