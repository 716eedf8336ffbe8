import type { FrameRanges } from '../../document/ranges.ts';

/** Syllables, expression blocks or blinks, ready to be played on one model. */
export interface FacePart {
  /** The morphs that it may change, each with the frames on which it may. */
  readonly reach: readonly (readonly [morph: number, ranges: FrameRanges])[];
  /** The frames on which it changes course, as keys would. */
  readonly corners: readonly number[];
  /** Changes the weights that play on a frame, in place. */
  apply(frame: number, weights: Float32Array): void;
}
