import type { Model } from '../../../formats/pmx/model.ts';
import { rigOf } from './rig.ts';

export interface Influences {
  readonly bones: ReadonlySet<number>;
  readonly morphs: ReadonlySet<number>;
}

/** The bones and morphs whose keys can move one of these bones. */
export function influencesOn(model: Model, moved: readonly number[]): Influences {
  const { parents, appendSources, beforePhysics, afterPhysics } = rigOf(model);
  const chainsOf = new Map<number, number[][]>();
  for (const { chain } of beforePhysics.concat(afterPhysics)) {
    if (!chain) continue;
    const links = chain.links.map(({ bone }) => bone);
    const members = [chain.goal, chain.effector].concat(links);
    for (const bone of links) chainsOf.set(bone, [...(chainsOf.get(bone) ?? []), members]);
  }
  const bones = new Set(moved);
  for (const bone of bones) {
    if (bone < 0) continue;
    bones.add(parents[bone]).add(appendSources[bone]);
    for (const members of chainsOf.get(bone) ?? []) for (const member of members) bones.add(member);
  }
  bones.delete(-1);
  const morphs = new Set<number>();
  model.morphs.forEach((morph, index) => {
    if (morph.kind === 'bone' && morph.entries.some(({ bone }) => bones.has(bone))) morphs.add(index);
  });
  model.morphs.forEach((morph, index) => {
    if (morph.kind === 'group' && morph.members.some((member) => morphs.has(member.morph))) morphs.add(index);
  });
  return { bones, morphs };
}
