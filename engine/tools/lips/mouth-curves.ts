import { byShape, type MouthShape, type Syllable } from '../../document/syllables.ts';
import { mouthPoses } from '../../playback/face/mouth-poses.ts';
import { USUAL_WEIGHT } from '../../playback/face/mouth-shapes.ts';

/** Each shape's weight at every pose, for a model whose mouth opens as most do. */
export function mouthCurves(syllables: readonly Syllable[]): Record<MouthShape, { frame: number; weight: number }[]> {
  const poses = mouthPoses(syllables);
  return byShape((each) =>
    poses.map(({ frame, shape, amount }) => ({ frame, weight: shape === each ? USUAL_WEIGHT * amount : 0 })),
  );
}
