import type { Model } from '../../../formats/pmx/model.ts';
import type { SyllableBlock } from '../../document/face.ts';
import type { Actor } from '../../document/project.ts';
import { type FrameRanges, uniteRanges } from '../../document/ranges.ts';
import { byShape } from '../../document/syllables.ts';
import { countBelow } from '../../math/numbers.ts';
import type { FacePart } from './face-part.ts';
import { type MouthPose, mouthPoses } from './mouth-poses.ts';
import { mouthMorphs, shapesOf } from './mouth-shapes.ts';
import { HANDOVER, nearness, passagesOf } from './sung-ranges.ts';

const frameOf = ({ frame }: MouthPose): number => frame;

/** The frames on which a row of syllables changes the mouth. */
export function framesOfLips(row: readonly SyllableBlock[]): FrameRanges {
  return uniteRanges(passagesOf(row).map(([first, last]) => [Math.max(0, first - HANDOVER), last + HANDOVER]));
}

/** Plays a row of syllables in place of the keys of the mouth's vowels. */
export function playLips(model: Model, actor: Actor, row: readonly SyllableBlock[]): FacePart {
  const [poses, passages, ranges] = [mouthPoses(row), passagesOf(row), framesOfLips(row)];
  const [morphs, shapes] = [mouthMorphs(model, actor), shapesOf(model, actor)];
  const parts = byShape((shape) => Array.from(shapes[shape].morphs));
  const add = ({ shape, amount }: MouthPose, share: number, weights: Float32Array): void => {
    // A morph above 1 tears many mouths.
    const opening = Math.min(1, amount * shapes[shape].strength);
    for (const [morph, weight] of parts[shape]) weights[morph] += share * opening * weight;
  };
  return {
    reach: morphs.map((morph) => [morph, ranges]),
    apply(frame, weights) {
      const kept = 1 - nearness(passages, frame);
      for (let at = 0; kept < 1 && at < morphs.length; at++) weights[morphs[at]] *= kept;
      const next = countBelow(poses, frameOf, frame);
      if (next === 0 || next === poses.length) return;
      const t = (frame - poses[next - 1].frame) / (poses[next].frame - poses[next - 1].frame);
      add(poses[next - 1], 1 - t, weights);
      add(poses[next], t, weights);
    },
  };
}
