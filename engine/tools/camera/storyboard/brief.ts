import { FRAMES_PER_SECOND } from '../../../document/project.ts';
import type { Cues } from './cues.ts';
import { hasteOf, within } from './drive.ts';
import { type Pace, SHOT_SECONDS, type Style } from './styles.ts';

/** What the director has to go by, and what the user asked for. */
export interface Brief {
  readonly cues: Cues;
  readonly style: Style;
  readonly pace: Pace;
  readonly seed: number;
}

/** The median length of a shot, in frames. A ballad's shots are longer, and those of a very fast dance shorter. */
export function usualLength({ cues, style, pace }: Brief): number {
  // A song with a beat carries a slow dance along.
  const slowing = pace === 'slow' || cues.hasBeats ? 1.4 : 2;
  return (
    FRAMES_PER_SECOND *
    (style.seconds ?? SHOT_SECONDS[pace] * slowing ** cues.gentleness * hasteOf(within(cues.energy, cues.danced)))
  );
}
