import { FRAMES_PER_SECOND, type Project } from '../../../document/project.ts';
import type { SongAnalysis } from '../../music/analyse-song.ts';
import { songFrame, songSeconds } from '../../music/beat-grid.ts';
import { strengthAt } from '../../music/envelope.ts';
import { MAX_FILMED_FRAMES } from '../framing/performance.ts';
import type { Heard } from '../storyboard/cues.ts';

export type DirectedSong = Pick<SongAnalysis, 'seconds' | 'envelope' | 'fills'>;

/** The song's strength and fills on the scene's frames. */
export function heardIn(project: Project, { seconds, envelope, fills }: DirectedSong): Heard {
  const length = Math.min(MAX_FILMED_FRAMES, Math.ceil((project.soundOffset ?? 0) + seconds * FRAMES_PER_SECOND));
  return {
    strength: Float32Array.from({ length: Math.max(0, length) }, (_, frame) =>
      strengthAt(envelope, songSeconds(project, frame)),
    ),
    fills: fills.map(({ start, end }) => [
      Math.round(songFrame(project, start)),
      Math.round(songFrame(project, end)) - 1,
    ]),
  };
}
