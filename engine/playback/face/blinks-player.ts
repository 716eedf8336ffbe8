import type { Model } from '../../../formats/pmx/model.ts';
import type { MorphSpan } from '../../document/face.ts';
import { touches } from '../../document/ranges.ts';
import { closesEyes } from './face-morphs.ts';
import { type FacePart, spansOn } from './face-part.ts';

/** Limits the Blinks tool's blinks to what is left of the eyes' opening, since two closed shapes break the lids. */
export function playBlinks(model: Model, blinks: readonly MorphSpan[]): FacePart {
  const reach = spansOn(model, blinks);
  const closing = [...model.morphs.keys()].filter((morph) => closesEyes(model.morphs[morph]));
  return {
    reach,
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
