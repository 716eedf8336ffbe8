import { type Project, SCENE_CLIP } from '../document/project.ts';
import { type Track, trackId } from '../document/track.ts';
import { invalid } from './schema.ts';

function followsKnownAnchors({ chunks }: Track, anchors: number): boolean {
  return chunks.every(({ values }) =>
    values.every((index) => Number.isInteger(index) && index >= -1 && index < anchors),
  );
}

/** The rules that tie the document's parts together, which no one part's schema can see. */
export function checkProject(project: Project): Project {
  const { actors, clips, anchors } = project;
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
      const isAnchored = track.kind !== 'parent' || followsKnownAnchors(track, anchors.length);
      if (track.chunks.length === 0 || !isNamedRight || !isAnchored) throw invalid(`the track ${id}`);
    }
  }
  return project;
}
