import { LIMITS } from '../../../formats/base/limits.ts';
import { clipsOfActor } from '../../document/library.ts';
import { lastFrameOfActor, type Project, SCENE_CLIP } from '../../document/project.ts';
import { trackId } from '../../document/track.ts';
import { invalid } from './schema.ts';

/**
 * Checks the rules between the document's parts, which no single part's schema can see. A parent key may hold any
 * number: one that is not an outside parent's index follows nothing.
 */
export function checkProject(project: Project): Project {
  const { actors, clips } = project;
  if (!clips.has(SCENE_CLIP)) throw invalid('clips');
  if (new Set(actors.map(({ id }) => id)).size < actors.length) throw invalid('actors');
  const taken = new Set([SCENE_CLIP]);
  for (const actor of actors) {
    const own = clipsOfActor(actor);
    const hasClips = own.includes(actor.open ?? own[0]) && own.every((clip) => clips.has(clip) && !taken.has(clip));
    const inOrder = actor.layers.every(({ strips }) =>
      strips.every(({ at = 0 }, index) => at >= (strips[index - 1]?.at ?? 0)),
    );
    const links = actor.layers.filter(({ follows }) => follows);
    const isLinkValid =
      links.length <= 1 && links.every(({ strips, follows }) => strips.length === 0 && follows?.lead !== actor.id);
    if (!hasClips || !inOrder || !isLinkValid || lastFrameOfActor(project, actor) > LIMITS.frame)
      throw invalid('actor', actor.id);
    for (const clip of own) taken.add(clip);
  }
  for (const { tracks } of clips.values()) {
    for (const [id, track] of tracks) {
      const isNamedRight = id.startsWith(trackId(track.kind));
      if (track.chunks.length === 0 || !isNamedRight) throw invalid('track', id);
    }
  }
  return project;
}
