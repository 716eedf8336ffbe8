import type { Model } from '../../../formats/pmx/model.ts';
import type { MorphSpan } from '../../document/face.ts';
import { type FrameRanges, uniteRanges } from '../../document/ranges.ts';
import { nameFinder } from '../skeleton/name-finder.ts';

/** Syllables, expression blocks or blinks, ready to be played on one model. */
export interface FacePart {
  /** The morphs that it may change, each with the frames on which it may. */
  readonly reach: readonly (readonly [morph: number, ranges: FrameRanges])[];
  /** Changes the weights that play on a frame, in place. */
  apply(frame: number, weights: Float32Array): void;
}

/** The spans' frames for each morph that the model has. */
export function spansOn(model: Model, spans: readonly MorphSpan[]): FacePart['reach'] {
  const find = nameFinder(model.morphs);
  return [...new Set(spans.map(({ morph }) => morph))]
    .filter((name) => find(name) >= 0)
    .map((name) => [find(name), uniteRanges(spans.flatMap(({ morph, range }) => (morph === name ? [range] : [])))]);
}
