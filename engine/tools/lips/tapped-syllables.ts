import type { Syllable, TextSyllable } from '../../document/syllables.ts';
import { clamp, median } from '../../math/numbers.ts';

/** A press of the tapping key, in scene frames. */
export interface Tap {
  readonly syllable: TextSyllable;
  readonly down: number;
  /** Absent while the key is held. */
  readonly up?: number;
  readonly endsLine: boolean;
}

/** In frames: how long a key must be down to count as held, and the pace that is assumed at first. */
const [HELD, USUAL_GAP] = [9, 8];
/** A gap of more than so many usual gaps is taken for a rest, inside a line and after its last syllable. */
const LONGEST = { inLine: 4, afterLine: 2 };

/**
 * A syllable lasts until the next tap, unless that comes so late that there must be a rest between them. A key that is
 * held down gives its syllable's length exactly. `speed` is that of playback.
 */
export function tappedSyllables(taps: readonly Tap[], speed = 1): Syllable[] {
  const gaps = taps.slice(1).map(({ down }, at) => down - taps[at].down);
  const usual = gaps.length > 0 ? clamp(median(gaps), 3, 15) : USUAL_GAP;
  return taps.map(({ syllable, down, up, endsLine }, at) => {
    const gap = gaps[at] ?? Infinity;
    const isSungOn = gap <= usual * (endsLine ? LONGEST.afterLine : LONGEST.inLine);
    const held = up !== undefined && up - down >= HELD * speed ? up - down : undefined;
    const length = held !== undefined && gap - held > 3 ? held : isSungOn || held ? gap : 1.5 * usual;
    return { ...syllable, start: down, end: down + Math.min(length, gap), strength: 1 };
  });
}
