import type { Span } from './draft.ts';
import type { Score } from './score.ts';

const SUNG_NAME = /vocal|voice|\bvox\b|\bvo\b|melod|\blead\b|ボーカル|ヴォーカル|メロ|歌|旋律|人声|主唱/i;
const BACKING_NAME = /bass|back|chorus|harmon|chord|guitar|ベース|コーラス|ハモ|ギター|伴奏|和声/i;

/** Rates a line, timed in seconds, by what sets a sung melody apart from a bass line, an arpeggio or chords. */
export function melodyRating(name: string, line: readonly Span[], chordNotes: number): number {
  const share = (test: (note: Span, index: number) => boolean): number => 0.05 + line.filter(test).length / line.length;
  const alone = line.length / (line.length + chordNotes);
  const inRange = share(({ pitch }) => pitch >= 53 && pitch <= 84);
  const singable = share(({ start, end }) => end - start >= 0.09 && end - start <= 1.5);
  const stepwise = share(({ pitch }, index) => [1, 2].includes(Math.abs(pitch - line[index - 1]?.pitch)));
  const named = BACKING_NAME.test(name) ? 0.2 : SUNG_NAME.test(name) ? 20 : 1;
  return Math.sqrt(line.length) * alone ** 2 * inRange * singable * (0.2 + stepwise) * named;
}

/**
 * The index of the track that a user most likely means. Having lyrics counts first, then not being muted, and then the
 * number of notes with lyrics or, without lyrics, being like a melody. The earlier track wins a tie.
 */
export function leadTrack(score: Score): number {
  const ranks = score.tracks.map(({ notes, muted, melodic }, index) => {
    const sung = notes.filter(({ lyric }) => lyric !== '').length;
    return { index, tier: (sung > 0 ? 2 : 0) + (muted ? 0 : 1), size: sung || (melodic ?? notes.length) };
  });
  return ranks.sort((a, b) => b.tier - a.tier || b.size - a.size)[0].index;
}
