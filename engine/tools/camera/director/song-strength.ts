import { FRAMES_PER_SECOND, type Project } from '../../../document/project.ts';
import type { SongAnalysis } from '../../music/analyse-song.ts';
import { songSeconds } from '../../music/beat-grid.ts';
import { strengthAt } from '../../music/envelope.ts';
import { MAX_FILMED_FRAMES } from '../framing/performance.ts';

/** The song's strength on each scene frame, from frame 0 to the song's end. */
export function strengthByFrame(
  project: Project,
  { seconds, envelope }: Pick<SongAnalysis, 'seconds' | 'envelope'>,
): Float32Array {
  const length = Math.min(MAX_FILMED_FRAMES, Math.ceil((project.soundOffset ?? 0) + seconds * FRAMES_PER_SECOND));
  return Float32Array.from({ length: Math.max(0, length) }, (_, frame) =>
    strengthAt(envelope, songSeconds(project, frame)),
  );
}
