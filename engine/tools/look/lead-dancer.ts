import type { ActorId } from '../../document/project.ts';
import { framesOf } from '../../math/signals.ts';
import type { Evaluator } from '../../playback/scene/evaluator.ts';
import type { Shot } from '../../playback/scene/shots.ts';
import { LOOKS } from '../camera/framing/infer-subject.ts';
import { isInside, lensOf, see } from '../camera/framing/lens.ts';
import { isShown, type Performance, partAt } from '../camera/framing/performance.ts';
import type { Subject } from '../camera/framing/subject.ts';

export interface LedSubject extends Subject {
  /** The one of a group who is kept sharp, since a lens that is focused between two dancers shows neither sharply. */
  readonly lead?: ActorId;
}

/** How much the eye is drawn to a point, from 1 in the middle of the picture to about a seventh at its sides. */
export const centrality = (x: number): number => Math.exp(-2 * Math.min(4, x * x));

/** The dancer whose face is the largest and most central over a whole shot. Undefined if no face is in the picture. */
export function leadOfShot(
  evaluator: Evaluator,
  aspect: number,
  { first, last }: Shot,
  dancers: readonly Performance[],
): ActorId | undefined {
  const scores = dancers.map(() => 0);
  for (const frame of framesOf([first, last], (at) => at, Math.max(1, Math.ceil((last - first) / LOOKS)))) {
    const lens = lensOf(evaluator.camera(frame), aspect);
    dancers.forEach((dancer, index) => {
      const seen = isShown(dancer, frame) && see(lens, partAt(dancer, 'eyes', frame));
      // A face that brushes past the lens counts no more than one that fills the picture.
      if (seen && isInside(seen))
        scores[index] += centrality(seen.x) / Math.max(0.15 * dancer.proxy.height, seen.half) ** 2;
    });
  }
  const best = Math.max(...scores);
  return best > 0 ? dancers[scores.indexOf(best)].actor : undefined;
}
