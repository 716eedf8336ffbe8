import { LIMITS } from '../base/limits.ts';
import { InputError } from '../base/message.ts';
import { excerpt } from '../text/numbers.ts';
import { checkCount } from './checks.ts';
import { cropped, type Draft, type DraftNote } from './draft.ts';
import { melodyRating } from './lead-track.ts';
import { isOneCjkSyllable } from './lyric.ts';
import { say } from './messages.ts';
import { oneLine } from './one-line.ts';
import type { Score, ScoreNote, ScoreTrack } from './score.ts';
import { tempoMap } from './tempo-map.ts';

/** Times that are closer than this, in seconds, are the same. */
const INSTANT = 0.001;

function inSeconds(notes: readonly DraftNote[], timeOf: (beat: number) => number): DraftNote[] {
  // Rounding to microseconds makes formats that count time differently agree to the last digit.
  const rounded = (beat: number): number => Math.round(timeOf(beat) * 1e6) / 1e6;
  return notes.flatMap((note) => {
    if (note.role === 'rest') return [];
    const [start, end] = [rounded(note.start), rounded(note.end)];
    if (!(end <= LIMITS.scoreSeconds)) throw new InputError(say('score.tooLong', { limit: LIMITS.scoreSeconds / 60 }));
    return cropped({ ...note, start, end }, 0, Infinity).filter((kept) => kept.end - kept.start > INSTANT);
  });
}

/** Settles what each note does, which depends on the notes before it. */
function linkNotes(line: readonly DraftNote[]): ScoreNote[] {
  const notes: ScoreNote[] = [];
  let written: DraftNote | undefined;
  for (const note of line) {
    const { start, end, lyric, role } = note;
    const previous = notes.at(-1);
    const hasNoMore = lyric === '' && (!written || isOneCjkSyllable(written.lyric));
    if (role === 'tie') {
      if (previous && start - previous.end <= INSTANT) notes[notes.length - 1] = { ...previous, end };
    } else if (previous && (role === 'hold' || (role === 'syllable' && hasNoMore))) {
      notes.push({ start, end, lyric: '', holds: true });
    } else {
      const continues = previous && (role === 'syllable' || (lyric !== '' && written?.isOpen));
      notes.push({ start, end, lyric, ...(continues && { continuesWord: true }) });
    }
    if (lyric !== '') written = note;
  }
  return notes;
}

/** Turns what a format's reader found into a score: in seconds, with one line to a track, and without empty tracks. */
export function finishScore(draft: Draft): Score {
  checkCount(draft.tracks.reduce((sum, { notes }) => sum + notes.length, 0));
  const timeOf = tempoMap(draft.tempos, draft.firstBeat);
  const hasSolo = draft.tracks.some(({ solo }) => solo);
  const warnings = [...(draft.warnings ?? [])];
  const tracks = draft.tracks.flatMap((track, index): ScoreTrack[] => {
    const timed = inSeconds(track.notes, timeOf);
    const line = oneLine(timed, INSTANT, ({ lyric, pitch }) => (lyric === '' ? pitch : pitch + 1000));
    const notes = linkNotes(line);
    if (notes.length === 0) return [];
    const name = track.name.replace(/[\s\p{Cc}]+/gu, ' ').trim();
    const count = timed.length - line.length;
    if (count > 0) warnings.push(say('score.stacked', { count, track: excerpt(name) || `#${index + 1}` }));
    const muted = track.muted || (hasSolo && !track.solo);
    const isWordless = notes.every(({ lyric }) => lyric === '');
    const rating = isWordless && { melodic: melodyRating(name, line, count + (track.chordNotes ?? 0)) };
    return [{ name, notes, ...(muted && { muted }), ...rating }];
  });
  if (tracks.length === 0) throw new InputError(say('score.noNotes'));
  return { tracks, ...(warnings.length > 0 && { warnings }) };
}
