import type { Model } from '../../../formats/pmx/model.ts';
import { clipsOfActor } from '../../document/library.ts';
import { type Actor, clipOf, findActor, type Project } from '../../document/project.ts';
import { rigOf } from '../skeleton/rig.ts';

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

/** The bones and morphs whose keys can move a rigid body or one of the `followed` bones. */
export function findInfluences(model: Model, followed: readonly number[]): Influences {
  return influencesOn(model, model.rigidBodies.map(({ bone }) => bone).concat(followed));
}

/** The actor, then every actor that it follows at some time, directly or through others. */
export function withLeaders(project: Project, actor: Actor): Actor[] {
  const found = new Set([actor]);
  for (const follower of found) {
    for (const track of clipsOfActor(follower).flatMap((clip) => [...clipOf(project, clip).tracks.values()])) {
      if (track.kind !== 'parent') continue;
      for (const parentIndex of new Set(track.chunks.flatMap(({ values }) => [...values]))) {
        const leader = findActor(project, project.outsideParents[parentIndex]?.actor);
        if (leader) found.add(leader);
      }
    }
  }
  return [...found];
}
