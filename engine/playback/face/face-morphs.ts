import { memoize } from '../../../formats/base/memoize.ts';
import { type Model, type Morph, MorphPanel } from '../../../formats/pmx/model.ts';
import { isEmptyMorph } from '../skeleton/idle-parts.ts';

/** Weights by morph index. */
export type Weights = ReadonlyMap<number, number>;

/** Makes spellings such as ｳｨﾝｸ２, ウインク2 and ウィンク２ equal. */
const plain = (name: string): string => name.normalize('NFKC').trim().toLowerCase().replaceAll('ウイ', 'ウィ');

/**
 * Returns a function that gives the index of the first of several names that the model has a working morph for, or -1.
 * English names count after Japanese ones. In a model where no morph moves anything, such as a stand-in, all count.
 */
export const morphFinder = memoize((model: Model): ((...names: readonly string[]) => number) => {
  const working = [...model.morphs.keys()].filter((index) => !isEmptyMorph(model, index));
  const offered = (working.length > 0 ? working : [...model.morphs.keys()]).reverse();
  const indices = new Map([
    ...offered.map((index) => [plain(model.morphs[index].englishName), index] as const),
    ...offered.map((index) => [plain(model.morphs[index].name), index] as const),
  ]);
  return (...names) => names.map((name) => indices.get(plain(name))).find((index) => index !== undefined) ?? -1;
});

const BLINK = /^(まばたき|瞬き|眨眼|blink)$/;
const CLOSES_EYES = /^(まばたき|瞬き|眨眼|笑い(?!目)|ウィンク|はぅ|はうっ|なごみ|ギュッ|><|blink|wink)/;
const LOWERS_LIDS = /^(じと目|ジト目)/;
/** Mouth morphs that only move its corners, and so can be sung through. */
const CORNERS = /^(にやり|にっこり|口角|mouthsmile|mouthfrown)/;

export const isBlinkMorph = ({ name, englishName }: Morph): boolean =>
  BLINK.test(plain(name)) || BLINK.test(plain(englishName));

/** Whether the morph shuts one eye or both. */
export const closesEyes = (morph: Morph): boolean => isBlinkMorph(morph) || CLOSES_EYES.test(plain(morph.name));

/** How far the morph closes the eyes at a weight of 1, from 0 to 1. */
export function eyeClosure(morph: Morph): number {
  return closesEyes(morph) ? 1 : LOWERS_LIDS.test(plain(morph.name)) ? 0.4 : 0;
}

/** The share of an expression's morph that stays while the model sings. */
export function shareWhileSinging({ name, panel }: Morph): number {
  return panel !== MorphPanel.mouth ? 1 : CORNERS.test(plain(name)) ? 0.6 : 0;
}

/** How far a vertex morph moves its vertices apart vertically: for a vowel, how wide it opens the mouth. */
export const openingOf = memoize((morph: Morph): number => {
  let [low, high] = [0, 0];
  if (morph.kind !== 'vertex') return 0;
  for (let at = 1; at < morph.offsets.length; at += 3) {
    low = Math.min(low, morph.offsets[at]);
    high = Math.max(high, morph.offsets[at]);
  }
  return Math.fround(high - low);
});
