import { MOUTH_SHAPES, type MouthShape, type Syllable } from '../../document/syllables.ts';
import { mouthPoses } from '../../playback/face/mouth-poses.ts';

/** Each shape's weight at every pose, for a model whose usual opening is a weight of 0.7. */
export function mouthCurves(syllables: readonly Syllable[]): Record<MouthShape, { frame: number; weight: number }[]> {
  const poses = mouthPoses(syllables);
  const curves = MOUTH_SHAPES.map((each) => [
    each,
    poses.map(({ frame, shape, amount }) => ({ frame, weight: shape === each ? 0.7 * amount : 0 })),
  ]);
  return Object.fromEntries(curves);
}
