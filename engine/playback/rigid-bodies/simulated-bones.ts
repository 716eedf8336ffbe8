import { memoize } from '../../../formats/base/memoize.ts';
import { BodyMode, type Model } from '../../../formats/pmx/model.ts';
import { type Rig, type RigStep, rigOf } from '../skeleton/rig.ts';
import { physicsRigOf } from './physics-rig.ts';

/** The bones that bodies move. A simulated frame is a row of their local values, laid out as bone keys. */
export interface SimulatedBones {
  /** In the order of a row. */
  readonly bones: Int32Array;
  /** For each of `bones`, the body that moves it. */
  readonly bodies: Int32Array;
  /** For each bone of the model, its index in a row, or -1. */
  readonly slots: Int32Array;
  /** `bones` and their descendants, parents first. */
  readonly moved: Int32Array;
  /** The rig's steps, without the bones that physics will pose anyway and that nothing reads before then. */
  readonly beforePhysics: readonly RigStep[];
}

function withoutMoved({ beforePhysics, parents, appendSources }: Rig, moved: ReadonlySet<number>): RigStep[] {
  const needed = new Set<number>();
  for (const { chain } of beforePhysics) {
    if (chain)
      for (const bone of [chain.goal, chain.effector, ...chain.links.map((link) => link.bone)]) needed.add(bone);
  }
  for (const bone of needed) if (parents[bone] >= 0) needed.add(parents[bone]);
  const stays = (bone: number): boolean => !moved.has(bone) || needed.has(bone) || appendSources[bone] >= 0;
  return beforePhysics.map((step) => ({ ...step, bones: step.bones.filter(stays) }));
}

export const simulatedBonesOf = memoize((model: Model): SimulatedBones => {
  const bodyOf = new Map<number, number>();
  physicsRigOf(model).bodies.forEach(({ bone, mode }, body) => {
    if (bone >= 0 && mode !== BodyMode.follows) bodyOf.set(bone, body);
  });
  const { beforePhysics, afterPhysics, parents } = rigOf(model);
  const moved = new Set<number>();
  for (const step of beforePhysics.concat(afterPhysics)) {
    for (const bone of step.bones) if (bodyOf.has(bone) || moved.has(parents[bone])) moved.add(bone);
  }
  const bones = Int32Array.from(moved).filter((bone) => bodyOf.has(bone));
  const slots = new Int32Array(parents.length).fill(-1);
  for (let slot = 0; slot < bones.length; slot++) slots[bones[slot]] = slot;
  const bodies = bones.map((bone) => bodyOf.get(bone) ?? -1);
  return { bones, bodies, slots, moved: Int32Array.from(moved), beforePhysics: withoutMoved(rigOf(model), moved) };
});
