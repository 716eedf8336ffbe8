import type { LookName } from '../../document/built-in-looks.ts';
import { filterTracks } from '../../document/clip.ts';
import { clipOf, type Project, SCENE_CLIP, withClip } from '../../document/project.ts';
import { TRACK_KINDS } from '../../document/track-kinds.ts';

/**
 * Gives the whole video a built-in look, in place of every adjustment, key and shot's look. Focus pulls stay, and so do
 * the ticked materials, which glow in every look but `mmd`.
 */
export function withLook(project: Project, name: LookName): Project {
  const keys = filterTracks(clipOf(project, SCENE_CLIP), ({ kind }) => !TRACK_KINDS[kind].byName);
  const isTicked = project.actors.some(({ glowing }) => glowing?.length);
  return {
    ...withClip(project, SCENE_CLIP, keys),
    look: { base: name, ...(name === 'mmd' && isTicked && { values: { glow: 0 } }) },
    ...(project.shots && { shots: project.shots.map(({ look: _, ...note }) => note) }),
  };
}
