import type { Model } from '../../../formats/pmx/model.ts';
import { motionInputs } from '../../document/following.ts';
import { clipsOfActor } from '../../document/library.ts';
import {
  type Actor,
  type ActorId,
  assetKey,
  clipOf,
  findActor,
  type Project,
  SCENE_CLIP,
} from '../../document/project.ts';
import { type Influences, influencesOn } from '../skeleton/influences.ts';
import type { Models } from '../skeleton/models.ts';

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

/** The project and the models without the clips and models that these actors' physics cannot depend on. */
export function inputsOfPhysics(
  { project, models }: { readonly project: Project; readonly models: Models },
  simulated: readonly ActorId[],
): { project: Project; models: Models } {
  const actors = project.actors
    .filter(({ id }) => simulated.includes(id))
    .flatMap((actor) => withLeaders(project, actor));
  const inputs = new Set(actors.flatMap((actor) => motionInputs(project, actor)));
  const assets = new Set(actors.map(({ asset }) => asset && assetKey(asset)));
  const clips = new Map([...project.clips].filter(([id, clip]) => id === SCENE_CLIP || inputs.has(clip)));
  return { project: { ...project, clips }, models: new Map([...models].filter(([key]) => assets.has(key))) };
}
