import type { FrameRange } from '../../../document/ranges.ts';
import { mean, median } from '../../../math/numbers.ts';
import { framesOf } from '../../../math/signals.ts';
import { minus } from '../../../math/vectors.ts';
import { beatOfFrame, type FrameGrid, frameOfBeat } from '../../music/beat-grid.ts';
import { type Performance, partAt } from '../framing/performance.ts';

const LIMBS = ['leftHand', 'rightHand', 'leftFoot', 'rightFoot', 'head'] as const;
const BARS = 8;
/** In beats: the furthest that a repeat is looked for, which keeps the search linear in the dance's length. */
const FURTHEST = 600;
/** A repeat differs from its model by less than this share of what two unrelated passages do. */
const ALIKE = 0.55;
/** A dance that is one passage for more than this share of its length is a loop, and has no chorus. */
const LOOP = 0.6;

/** Finds the liveliest eight bars that a dance repeats, and returns each place where they are danced. */
export function danceChoruses(dancer: Performance, grid: FrameGrid, [first, last]: FrameRange): FrameRange[] {
  const [start, span] = [Math.ceil(beatOfFrame(grid, first)), BARS * grid.beatsPerBar];
  const count = Math.floor(beatOfFrame(grid, last)) - start;
  if (count < 3 * span) return [];
  const frameAt = (beat: number): number => Math.round(frameOfBeat(grid, start + beat));
  const poses = framesOf([0, count], (beat) =>
    Float32Array.from(
      LIMBS.flatMap((part) => minus(partAt(dancer, part, frameAt(beat)), partAt(dancer, 'hips', frameAt(beat)))),
    ),
  );
  const apart = (a: number, b: number): number => {
    let sum = 0;
    for (let at = 0; at < poses[a].length; at++) sum += (poses[a][at] - poses[b][at]) ** 2;
    return Math.sqrt(sum) / dancer.proxy.height;
  };
  /** For each beat, the mean distance between the bars from there on and those `lag` beats later. */
  const windows = (lag: number): number[] => {
    const sums = [0];
    for (let beat = 0; beat + lag < count; beat++) sums.push(sums[beat] + apart(beat, beat + lag));
    return sums.slice(span).map((sum, beat) => (sum - sums[beat]) / span);
  };
  const [liveliness, lags] = [windows(1), framesOf([span, Math.min(FURTHEST, count - span)], (lag) => lag)];
  const nearest = liveliness.map(() => Infinity);
  const usual = median(
    lags.map((lag) => {
      const distances = windows(lag);
      distances.forEach((distance, beat) => {
        nearest[beat] = Math.min(nearest[beat], distance);
      });
      return mean(distances);
    }),
  );
  const scores = nearest.map((distance, beat) =>
    distance < ALIKE * usual && (start + beat) % grid.beatsPerBar === 0 ? liveliness[beat] - distance : 0,
  );
  const model = scores.reduce((best, score, beat) => (score > scores[best] ? beat : best), 0);
  if (!(scores[model] > 0.1 * usual)) return [];
  const found: number[] = [];
  const likeness = framesOf([0, count - span], (beat) => ({
    beat,
    distance: mean(framesOf([0, span - 1], (step) => apart(model + step, beat + step))),
  }));
  for (const { beat, distance } of likeness.sort((a, b) => a.distance - b.distance)) {
    if (distance < ALIKE * usual && found.every((other) => Math.abs(other - beat) >= span)) found.push(beat);
  }
  if (found.length * span > LOOP * count) return [];
  return found.sort((a, b) => a - b).map((beat) => [frameAt(beat), frameAt(beat + span) - 1]);
}
