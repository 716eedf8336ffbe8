import type { Model } from '../../../formats/pmx/model.ts';
import type { Blink } from '../../document/face.ts';
import { touches, uniteRanges } from '../../document/ranges.ts';
import { nameFinder } from '../skeleton/name-finder.ts';
import { closesEyes } from './face-morphs.ts';
import type { FacePart } from './face-part.ts';

/** Limits the Blinks tool's blinks to what is left of the eyes' opening, since two closed shapes break the lids. */
export function playBlinks(model: Model, blinks: readonly Blink[]): FacePart {
  const find = nameFinder(model.morphs);
  const reach = [...new Set(blinks.map(({ morph }) => morph))]
    .filter((name) => find(name) >= 0)
    .map(
      (name) =>
        [find(name), uniteRanges(blinks.flatMap(({ morph, range }) => (morph === name ? [range] : [])))] as const,
    );
  const closing = [...model.morphs.keys()].filter((morph) => closesEyes(model.morphs[morph]));
  return {
    reach,
    corners: [],
    apply(frame, weights) {
      const blinking = reach.filter(([, ranges]) => touches(ranges, frame)).map(([morph]) => morph);
      if (blinking.length === 0) return;
      const closed = closing.reduce(
        (sum, morph) => sum + (blinking.includes(morph) ? 0 : Math.max(0, weights[morph])),
        0,
      );
      if (closed > 0) for (const morph of blinking) weights[morph] = Math.min(weights[morph], Math.max(0, 1 - closed));
    },
  };
}
