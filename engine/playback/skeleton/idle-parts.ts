import { memoize } from '../../../formats/base/memoize.ts';
import { APPEND_FLAGS, type Model, type Morph } from '../../../formats/pmx/model.ts';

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

/** For each bone, the bones that move it directly: its parent, its append source, and both ends of an IK that bends it. */
const moversOf = memoize(({ bones, ikChains }: Model): readonly number[][] => {
  const movers = bones.map(({ parent, append, flags }) =>
    append && append.ratio !== 0 && flags & APPEND_FLAGS ? [parent, append.source] : [parent],
  );
  for (const { bone, ik } of ikChains ?? bones.flatMap(({ ik }, bone) => (ik ? { bone, ik } : [])))
    for (const link of ik.links) movers[link.bone]?.push(bone, ik.effector);
  return movers;
});

/** The bones that move a vertex, a rigid body, one of the `followed` bones, or a bone that does any of that. */
export function movingBones(model: Model, followed: readonly number[] = []): ReadonlySet<number> {
  const moving = new Set([...loadedBones(model), ...followed]);
  // A set's iterator also visits what is added on the way.
  for (const bone of moving) for (const mover of moversOf(model)[bone] ?? []) moving.add(mover);
  moving.delete(-1);
  return moving;
}
