import { median, mix } from '../../math/numbers.ts';
import { downbeatScores } from './find-bars.ts';
import type { Spectrogram } from './spectrogram.ts';

/** A beat whose length differs by this share from those before it and from those after it is part of a pause. */
const OUT_OF_TIME = 0.04;
const AROUND = 8;
/** The fewest beats in which the start of the bars can be heard. */
const FEWEST_BEATS = 12;
/** How much better another beat must suit as the start of the bars. */
const MARGIN = 0.15;

/** The passages that are out of time, as the indices of their first and last beats. */
function pausesOf(beats: readonly number[], isHeard: (step: number) => boolean): [number, number][] {
  const lengths = beats.slice(1).map((step, beat) => step - beats[beat]);
  const pauses: [number, number][] = [];
  for (let beat = AROUND; beat < lengths.length - AROUND; beat++) {
    const sides = [lengths.slice(Math.max(0, beat - 2 * AROUND), beat), lengths.slice(beat + 1, beat + 2 * AROUND)];
    const isOdd = sides.every((side) => Math.abs(lengths[beat] / median(side) - 1) > OUT_OF_TIME);
    const isRest = [0, 1].every((by) => !isHeard(beats[beat + by]));
    if (!isOdd && !isRest) continue;
    let [first, last] = [beat, beat + 1];
    while (first > 0 && !isHeard(beats[first])) first--;
    while (last < lengths.length && !isHeard(beats[last])) last++;
    const previous = pauses.at(-1);
    if (previous && first - previous[1] < 2) previous[1] = last;
    else pauses.push([first, last]);
    beat = last - 1;
  }
  // A rest in which the beat goes on is no pause.
  return pauses.filter(([first, last]) => {
    const kept = (last - first) * median(lengths.slice(Math.max(0, first - AROUND), first + 1));
    return Math.abs(beats[last] - beats[first] - kept) > 4;
  });
}

/** Nothing says how many beats a pause lasts, so each gets the number that keeps the bars after it in place. */
export function alignBars(
  spectrogram: Spectrogram,
  beats: readonly number[],
  beatsPerBar: number,
  isHeard: (step: number) => boolean,
): number[] {
  const pauses = pausesOf(beats, isHeard);
  const aligned = beats.slice(0, (pauses[0]?.[0] ?? beats.length) + 1);
  pauses.forEach(([first, last], index) => {
    const after = beats.slice(last, (pauses[index + 1]?.[0] ?? beats.length) + 1);
    let count = last - first;
    if (Math.min(aligned.length, after.length) >= FEWEST_BEATS) {
      const recent = aligned.slice(-32 * beatsPerBar);
      const [early, late] = [recent, after].map((steps) => downbeatScores(spectrogram, steps, beatsPerBar));
      const fit = (beats: number): number =>
        Math.max(...late.map((score, place) => score + early[(recent.length - 1 + beats + place) % beatsPerBar])) -
        MARGIN * Math.sqrt(Math.abs(beats - (last - first)));
      const counts = [-3, -2, -1, 1, 2].map((by) => count + by).filter((tried) => tried >= 1 && tried <= 1.5 * count);
      count = counts.reduce((best, tried) => (fit(tried) > fit(best) ? tried : best), count);
    }
    const spread = Array.from({ length: count - 1 }, (_, beat) => mix(beats[first], beats[last], (beat + 1) / count));
    aligned.push(...(count === last - first ? beats.slice(first + 1, last) : spread), ...after);
  });
  return aligned;
}
