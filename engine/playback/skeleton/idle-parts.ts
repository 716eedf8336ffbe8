import { memoize } from '../../../formats/base/memoize.ts';
import type { Model, Morph } from '../../../formats/pmx/model.ts';
import { influencesOn } from './influences.ts';

/** Groups nested deeper than this are taken to be a cycle. */
const MAX_NESTING = 4;

/** Whether a morph that is no group changes anything. */
export const hasEffect = memoize((morph: Morph): boolean => {
  if ('offsets' in morph) return morph.offsets.some((offset) => offset !== 0);
  if (morph.kind !== 'bone') return 'entries' in morph && morph.entries.length > 0;
  return morph.entries.some(({ translation, rotation }) => [...translation, ...rotation.slice(0, 3)].some(Boolean));
});

/** Whether the morph's weight makes no difference. Many models list such morphs as dividers or placeholders. */
export function isEmptyMorph(model: Pick<Model, 'morphs'>, index: number, depth = 0): boolean {
  const morph = model.morphs[index];
  if (!morph || depth > MAX_NESTING) return true;
  if (!('members' in morph)) return !hasEffect(morph);
  return morph.members.every((member) => member.ratio === 0 || isEmptyMorph(model, member.morph, depth + 1));
}

/** The bones that have a vertex or a rigid body of their own. */
export const loadedBones = memoize(
  ({ vertices: { boneIndices, boneWeights }, rigidBodies }: Model): readonly number[] => {
    const bones = new Set(rigidBodies.map(({ bone }) => bone));
    for (let at = 0; at < boneIndices.length; at++) if (boneWeights[at] !== 0) bones.add(boneIndices[at]);
    return [...bones];
  },
);

/** The bones that move a vertex, a rigid body, one of the `followed` bones, or a bone that does any of that. */
export function movingBones(model: Model, followed: readonly number[] = []): ReadonlySet<number> {
  return influencesOn(model, [...loadedBones(model), ...followed]).bones;
}
