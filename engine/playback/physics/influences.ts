import type { Model } from '../../../formats/pmx/model.ts';
import { clipsOfActor } from '../../document/library.ts';
import { type Actor, clipOf, findActor, type Project } from '../../document/project.ts';
import { type Influences, influencesOn } from '../skeleton/influences.ts';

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
