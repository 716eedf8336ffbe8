import { memoize } from '../../../formats/base/memoize.ts';
import { BodyMode, BoneFlag, type Model } from '../../../formats/pmx/model.ts';

/** `goal` owns an IK chain, and `link` is rotated by one. `hidden` is not meant to be posed. */
export type BoneKind = 'rotates' | 'moves' | 'twists' | 'goal' | 'link' | 'simulated' | 'hidden';

export const boneKinds = memoize((model: Model): readonly BoneKind[] => {
  const links = new Set(model.bones.flatMap(({ ik }) => ik?.links.map(({ bone }) => bone) ?? []));
  const simulated = new Set(model.rigidBodies.filter(({ mode }) => mode !== BodyMode.follows).map(({ bone }) => bone));
  return model.bones.map(({ flags, ik, fixedAxis }, bone): BoneKind => {
    if (!(flags & BoneFlag.visible) || !(flags & BoneFlag.operable)) return 'hidden';
    if (ik) return 'goal';
    if (simulated.has(bone)) return 'simulated';
    if (links.has(bone)) return 'link';
    return fixedAxis ? 'twists' : flags & BoneFlag.movable ? 'moves' : 'rotates';
  });
});

/** The IK bones that are among these bones, or whose chains rotate one of them. */
export function chainsOf(model: Model, bones: readonly number[]): number[] {
  const among = new Set(bones);
  return model.bones.flatMap(({ ik }, goal) =>
    ik && (among.has(goal) || ik.links.some(({ bone }) => among.has(bone))) ? goal : [],
  );
}

/** Removes each bone that is a descendant of another in the list. */
export function topmost(model: Model, bones: readonly number[]): number[] {
  const among = new Set(bones);
  return bones.filter((bone) => {
    let above = model.bones[bone].parent;
    // A damaged model's parents may form a cycle.
    for (let steps = 0; model.bones[above] && above !== bone && steps < model.bones.length; steps++) {
      if (among.has(above)) return false;
      above = model.bones[above].parent;
    }
    return true;
  });
}
