import { groupName, type SongSection } from '../../engine/document/song-sections.ts';
import { type Part, type Piece, randomFrom } from './music.ts';

/** Verses between these times, none a repeat of another. */
export function sectionsAt(...bounds: number[]): SongSection[] {
  return bounds
    .slice(1)
    .map((end, index) => ({ start: bounds[index], end, group: groupName(index), energy: 0.7, role: 'verse' }));
}

/** One band plays a form such as `IVCVCO`: intro, verse, pre-chorus, chorus, bridge and outro. A fill leads into each chorus. */
export function songIn(form: string, seed: number, bpm: number): Piece & { parts: Part[] } {
  const random = randomFrom(seed * 31 + 7);
  const about = (level: number): number => level * (0.75 + 0.5 * random());
  const oneOf = (...choices: number[]): number => choices[Math.floor(random() * choices.length)];
  const kinds: Record<string, Omit<Part, 'tune'>> = {
    I: { bars: oneOf(4, 8), kick: about(0.4), snare: 0, hats: about(0.1), chords: about(0.06) },
    V: {
      bars: oneOf(8, 8, 12, 16),
      kick: about(0.6),
      snare: about(0.25),
      hats: about(0.08),
      chords: about(0.04),
      melody: about(0.15),
    },
    P: {
      bars: oneOf(4, 6, 8),
      kick: about(0.6),
      snare: about(0.3),
      hats: about(0.2),
      chords: about(0.08),
      melody: about(0.18),
    },
    C: {
      bars: oneOf(8, 8, 10, 16),
      kick: about(0.8),
      snare: about(0.5),
      hats: about(0.25),
      chords: about(0.1),
      melody: about(0.25),
      offBeatBass: about(0.4),
    },
    B: { bars: 8, kick: about(0.3), snare: 0, hats: 0, chords: about(0.1), melody: about(0.15) },
    O: { bars: oneOf(4, 8), kick: about(0.4), snare: about(0.1), hats: 0, chords: about(0.05) },
  };
  const parts = Array.from(form, (kind, at) => ({
    ...kinds[kind],
    tune: seed * 100 + kind.charCodeAt(0),
    fill: form[at + 1] === 'C',
  }));
  const seconds = (parts.reduce((sum, { bars }) => sum + bars, 0) * 240) / bpm;
  return { bpm, seed, parts, seconds, drums: seed % 3 ? 'backbeat' : 'floor', noise: 0.01, looseness: 0.004 };
}

/** The times at which the parts start, and then the end. */
export function boundsOf({ parts, bpm }: ReturnType<typeof songIn>): number[] {
  let bars = 0;
  return [{ bars: 0 }, ...parts].map((part) => {
    bars += part.bars;
    return (bars * 240) / bpm;
  });
}
