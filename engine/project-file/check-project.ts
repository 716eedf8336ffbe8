import { type Project, SCENE_CLIP } from '../document/project.ts';
import { trackId } from '../document/track.ts';
import { invalid } from './schema.ts';

/**
 * The rules that tie the document's parts together, which no one part's schema can see. A parent key may hold any
 * number: one that is no anchor's index follows nothing.
 */
export function checkProject(project: Project): Project {
  const { actors, clips } = project;
  if (!clips.has(SCENE_CLIP)) throw invalid('the list of clips');
  if (new Set(actors.map(({ id }) => id)).size < actors.length) throw invalid('the list of actors');
  const owners = new Map<string, string>([[SCENE_CLIP, '']]);
  for (const { id, layers } of actors) {
    const own = layers[0]?.strips[0]?.clip;
    const hasClips = layers.every(({ strips }) => strips.every(({ clip }) => clips.has(clip)));
    if (own === undefined || owners.has(own) || !hasClips) throw invalid(`the actor ${id}`);
    owners.set(own, id);
  }
  for (const { tracks } of clips.values()) {
    for (const [id, track] of tracks) {
      const isNamedRight = id.startsWith(trackId(track.kind));
      if (track.chunks.length === 0 || !isNamedRight) throw invalid(`the track ${id}`);
    }
  }
  return project;
}
