import type { Model, MorphMember } from '../../../formats/pmx/model.ts';
import { multiplyInto, normalizeAt, powerInto } from '../../math/quaternions.ts';
import { LOCAL_STRIDE } from './pose.ts';

/** The morphs that the evaluator applies. Vertex, UV and material morphs are left to the renderer. */
export interface MorphPlan {
  readonly groups: readonly { readonly morph: number; readonly members: readonly MorphMember[] }[];
  /** Last morph first, since each is multiplied on from the left. `values` is laid out as a bone key. */
  readonly bones: readonly { readonly morph: number; readonly bone: number; readonly values: Float64Array }[];
}

export function planMorphs({ morphs }: Pick<Model, 'morphs'>): MorphPlan {
  // MMD ignores a group inside a group.
  const counts = ({ morph }: MorphMember): boolean => morph >= 0 && morphs[morph].kind !== 'group';
  const groups = morphs.flatMap((body, morph) =>
    body.kind === 'group' ? { morph, members: body.members.filter(counts) } : [],
  );
  const bones = morphs.flatMap((body, morph) =>
    (body.kind === 'bone' ? body.entries : [])
      .filter((entry) => entry.bone >= 0)
      .map(({ bone, translation, rotation }) => {
        const values = Float64Array.of(...translation, ...rotation);
        normalizeAt(values, 3);
        return { morph, bone, values };
      }),
  );
  return { groups, bones: bones.reverse() };
}

export function expandGroups({ groups }: MorphPlan, weights: Float32Array): void {
  for (let i = 0; i < groups.length; i++) {
    const weight = weights[groups[i].morph];
    if (weight !== 0) for (const { morph, ratio } of groups[i].members) weights[morph] += weight * ratio;
  }
}

const partial = new Float64Array(4);

export function applyBoneMorphs({ bones }: MorphPlan, weights: Float32Array, locals: Float64Array): void {
  for (let i = 0; i < bones.length; i++) {
    const { morph, bone, values } = bones[i];
    const weight = weights[morph];
    if (weight === 0) continue;
    const at = bone * LOCAL_STRIDE;
    for (let axis = 0; axis < 3; axis++) locals[at + axis] += weight * values[axis];
    powerInto(partial, values, 3, weight);
    multiplyInto(locals, at + 3, partial, 0, locals, at + 3);
  }
}
