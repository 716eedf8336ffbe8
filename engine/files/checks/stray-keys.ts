import type { Clip } from '../../document/clip.ts';
import { clipsOfActor } from '../../document/library.ts';
import type { Problem } from '../../document/problem.ts';
import { clipOf, lastFrameOfProject, type Project, SCENE_CLIP } from '../../document/project.ts';
import { type FrameRanges, NO_END } from '../../document/ranges.ts';
import { endOfScene, lastFrameBeforeStrays } from '../../document/stray-keys.ts';
import { lastFrameOfTrack, type Track, type TrackId } from '../../document/track.ts';
import { say } from './messages.ts';

/** The clip's stray keys, by track. */
export function strayKeysOf(clip: Clip): { id: TrackId; track: Track; ranges: FrameRanges }[] {
  const end = lastFrameBeforeStrays(clip);
  return [...clip.tracks].flatMap(([id, track]) =>
    lastFrameOfTrack(track) > end ? { id, track, ranges: [[end + 1, NO_END]] } : [],
  );
}

/** At most one problem for each actor, and one for the scene's own tracks. */
export function strayKeyProblems(project: Project): Problem[] {
  const end = endOfScene(project);
  if (end === lastFrameOfProject(project)) return [];
  return [...project.actors, undefined].flatMap((actor): Problem[] => {
    const strays = (actor ? clipsOfActor(actor) : [SCENE_CLIP]).flatMap((clip) => strayKeysOf(clipOf(project, clip)));
    const farthest = strays.sort((a, b) => lastFrameOfTrack(b.track) - lastFrameOfTrack(a.track)).at(0);
    const frame = farthest ? lastFrameOfTrack(farthest.track) : 0;
    if (!farthest || frame <= end) return [];
    const name = farthest.track.name || farthest.track.kind;
    const message = say('check.strayKey', { name, frame, end });
    return [{ code: 'stray-key', message, name, frame, track: farthest.id, ...(actor && { actor: actor.id }) }];
  });
}
