import { SHAPE_KANA, type Syllable, type Vowel } from '../../document/syllables.ts';

/** Each vowel's weight on consecutive frames. */
export type VowelCurves = ReadonlyMap<Vowel, readonly number[]>;

/** A sum of weights below this is a shut mouth. */
const SHUT = 0.08;
/** A rise smaller than this, or than this share of its peak, is a wobble inside a syllable. */
const [LEAST_RISE, LEAST_SHARE] = [0.1, 0.3];

/** A vowel's weight from which it counts as a part of a mixed one. */
const LEAST_MIXED = 0.15;

interface Peak {
  readonly frame: number;
  readonly vowel: Vowel;
  readonly weight: number;
}

/** Where each rise of a curve has all but reached its top. */
function peaksOf(vowel: Vowel, curve: readonly number[]): Peak[] {
  const peaks: Peak[] = [];
  let [low, lowAt] = [0, 0];
  curve.forEach((weight, frame) => {
    if (weight <= low) [low, lowAt] = [weight, frame];
    const isTop = weight >= (curve[frame + 1] ?? 0) - 1e-4;
    if (!isTop || weight - low < Math.max(LEAST_RISE, LEAST_SHARE * weight)) return;
    let top = frame;
    while (top - 1 > lowAt && curve[top - 1] >= 0.9 * weight) top--;
    peaks.push({ frame: top, vowel, weight });
    [low, lowAt] = [weight, frame];
  });
  return peaks;
}

/** The syllables that lip keys sing, in frames from the curves' start. Each has its peak weight as its strength. */
export function readLips(curves: VowelCurves): Syllable[] {
  const all = [...curves];
  const openAt = (frame: number): number => all.reduce((sum, [, curve]) => sum + Math.max(0, curve[frame] ?? 0), 0);
  const found = all.flatMap(([vowel, curve]) => peaksOf(vowel, curve));
  const weightAt = (vowel: Vowel, frame: number): number => curves.get(vowel)?.[frame] ?? 0;
  const mixesE = !found.some(({ vowel }) => vowel === 'e');
  const tops = new Set(found.map(({ vowel, frame }) => vowel + frame));
  // For a model without え, people raise あ and い together.
  const isHeld = (vowel: Vowel, frame: number): boolean =>
    tops.has(vowel + frame) ||
    (weightAt(vowel, frame) >= LEAST_MIXED && weightAt(vowel, frame + 1) >= 0.9 * weightAt(vowel, frame));
  const isE = ({ vowel, frame }: Peak): boolean =>
    mixesE && (vowel === 'a' || vowel === 'i') && isHeld('a', frame) && isHeld('i', frame);
  const peaks = found
    .filter((peak) => isE(peak) || all.every(([vowel]) => weightAt(vowel, peak.frame) <= peak.weight))
    .sort((a, b) => a.frame - b.frame || b.weight - a.weight)
    .filter(({ frame }, at, sorted) => frame !== sorted[at - 1]?.frame);
  let closes = false;
  return peaks.map((peak, at) => {
    const next = peaks[at + 1]?.frame ?? Infinity;
    let shut = peak.frame + 1;
    while (shut < next && openAt(shut) >= SHUT) shut++;
    const vowel = isE(peak) ? 'e' : peak.vowel;
    const syllable = {
      text: SHAPE_KANA[vowel],
      vowel,
      strength: isE(peak) ? Math.hypot(weightAt('a', peak.frame), weightAt('i', peak.frame)) : peak.weight,
      ...(closes && { onset: 'n' as const }),
    };
    // The mouth leads the sound by a frame, and takes two to close and two to open.
    const rests = next - shut > 3;
    closes = shut < next && !rests;
    return { ...syllable, start: peak.frame + 1, end: rests ? Math.max(peak.frame + 2, shut - 1) : next + 1 };
  });
}
