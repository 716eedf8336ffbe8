import { memoize } from '../../../formats/base/memoize.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { VOWELS, type Vowel } from '../../document/syllables.ts';
import { shapeMorphs } from '../../playback/face/mouth-shapes.ts';

/** The morph of each vowel that the model has. */
export const vowelMorphs = memoize(
  (model: Model): ReadonlyMap<string, number> =>
    new Map(VOWELS.map((vowel) => [vowel, shapeMorphs(model)[vowel]] as const).filter(([, morph]) => morph >= 0)),
);

/** A vowel's morph weights, empty if the model cannot form it. Many, even MMD's Miku, mix え from あ and い. */
export function shapeOf(model: Model, vowel: Vowel): ReadonlyMap<number, number> {
  const [own, a, i] = [vowel, 'a', 'i'].map((letter) => vowelMorphs(model).get(letter));
  const shape = new Map<number, number>();
  if (own !== undefined) shape.set(own, 1);
  else if (vowel === 'e' && a !== undefined && i !== undefined) shape.set(a, 0.5).set(i, 0.5);
  return shape;
}
