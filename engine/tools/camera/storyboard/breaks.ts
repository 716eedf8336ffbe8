// The frames on which the scene itself breaks, so that no camera move can carry across them.

import { FRAMES_PER_SECOND } from '../../../document/project.ts';
import type { FrameRange } from '../../../document/ranges.ts';
import { framesOf } from '../../../math/signals.ts';
import { distanceBetween } from '../../../math/vectors.ts';
import { isShown, type Performance, partAt } from '../framing/performance.ts';
import type { Cues } from './cues.ts';

/** In body heights: a dancer who moves this far in a frame has changed place. */
const JUMP = 0.5;

function framesWhere(
  { dancers }: Cues,
  [first, last]: FrameRange,
  holds: (dancer: Performance, frame: number) => boolean,
): number[] {
  return framesOf([first, last], (frame) => frame).filter(
    (frame) => frame > first && frame < last && dancers.some(({ performance }) => holds(performance, frame)),
  );
}

/** The frames inside a range on which a visible dancer is suddenly somewhere else. */
export function jumpsIn(cues: Cues, range: FrameRange): number[] {
  return framesWhere(
    cues,
    range,
    (dancer, frame) =>
      isShown(dancer, frame) &&
      distanceBetween(partAt(dancer, 'hips', frame - 1), partAt(dancer, 'hips', frame)) > JUMP * dancer.proxy.height,
  );
}

/** The frames inside a range on which a dancer appears or vanishes. Of a flicker, only the start and the end count. */
export function entrancesIn(cues: Cues, range: FrameRange): number[] {
  const stays = (dancer: Performance, frame: number, way: number): boolean =>
    framesOf([1, FRAMES_PER_SECOND], (step) => isShown(dancer, frame + way * step)).every(
      (shown) => shown === isShown(dancer, frame),
    );
  return framesWhere(
    cues,
    range,
    (dancer, frame) =>
      isShown(dancer, frame) !== isShown(dancer, frame - 1) &&
      (stays(dancer, frame - 1, -1) || stays(dancer, frame, 1)),
  );
}
