import type { Syllable } from '../../document/syllables.ts';
import { clamp } from '../../math/numbers.ts';
import { randomOf } from '../../math/random.ts';

/** In frames: the length of a syllable that gets the usual strength, and of a rest after which a singer starts afresh. */
const [USUAL_LENGTH, BREATH] = [8, 6];

/**
 * Varies the strengths as a singer does: long notes and the starts of phrases open wider, quick ones less, and no two
 * quite alike. Only the rhythm decides, so one tune gets the same lips from any file.
 */
export function phrased<Item extends Syllable>(syllables: readonly Item[]): Item[] {
  return syllables.map((syllable, at) => {
    const length = Math.max(1, Math.round(syllable.end - syllable.start));
    const startsPhrase = at === 0 || syllable.start - syllables[at - 1].end >= BREATH;
    const ofLength = clamp(0.1 * Math.log2(length / USUAL_LENGTH), -0.16, 0.12);
    const strength = 1 + ofLength + (startsPhrase ? 0.06 : 0) + randomOf(at).between(-0.13, 0.1);
    return { ...syllable, strength: Math.round(100 * strength) / 100 };
  });
}
