import { memoize } from '../../../formats/base/memoize.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { rigOf } from './rig.ts';

export interface Influences {
  readonly bones: ReadonlySet<number>;
  readonly morphs: ReadonlySet<number>;
}

/**
 * For each bone, what moves it directly: its parent, its append source and the IK chains that bend it. The chains
 * follow the bones in the list, each with its goal, effector and links.
 */
const moversOf = memoize((model: Model): readonly number[][] => {
  const { parents, appendSources, appendRatios, beforePhysics, afterPhysics } = rigOf(model);
  const movers = Array.from(parents, (parent, bone) =>
    [parent, appendRatios[bone] === 0 ? -1 : appendSources[bone]].filter((mover) => mover >= 0),
  );
  for (const { chain } of beforePhysics.concat(afterPhysics)) {
    if (!chain) continue;
    const links = chain.links.map(({ bone }) => bone);
    for (const bone of links) movers[bone].push(movers.length);
    movers.push([chain.goal, chain.effector].concat(links));
  }
  return movers;
});

const followersOf = memoize((model: Model): readonly number[][] => {
  const followers = moversOf(model).map((): number[] => []);
  for (const [moved, movers] of moversOf(model).entries()) for (const mover of movers) followers[mover].push(moved);
  return followers;
});

function reachedFrom({ bones }: Model, starts: Iterable<number>, next: readonly number[][]): Set<number> {
  const reached = new Set(starts);
  // A set's iterator also visits what is added on the way.
  for (const at of reached) for (const other of next[at] ?? []) reached.add(other);
  return new Set([...reached].filter((bone) => bone >= 0 && bone < bones.length));
}

/** These bones, and all that their keys can move. */
export function movedBy(model: Model, bones: Iterable<number>): ReadonlySet<number> {
  return reachedFrom(model, bones, followersOf(model));
}

/** The bones and morphs whose keys can move one of these bones. */
export function influencesOn(model: Model, moved: Iterable<number>): Influences {
  const bones = reachedFrom(model, moved, moversOf(model));
  const morphs = new Set<number>();
  model.morphs.forEach((morph, index) => {
    if (morph.kind === 'bone' && morph.entries.some(({ bone }) => bones.has(bone))) morphs.add(index);
  });
  model.morphs.forEach((morph, index) => {
    if (morph.kind === 'group' && morph.members.some((member) => morphs.has(member.morph))) morphs.add(index);
  });
  return { bones, morphs };
}
