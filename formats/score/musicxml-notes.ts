import { toNumber } from './checks.ts';
import type { Span, Sung } from './draft.ts';
import { readLyric } from './lyric.ts';
import { childOf, childrenOf, ownText, textOf, type XmlElement } from './xml.ts';

/** A note or a chord. Its times are in beats from the start of its measure. */
export interface WrittenNote extends Span {
  readonly voice: string;
  /** By the number of the verse. */
  readonly lyrics: ReadonlyMap<number, Sung>;
  readonly endsTie: boolean;
  readonly breathes: boolean;
}

const SEMITONES = 'C D EF G A B';

/** An elision sings several syllables on one note. They are joined by a space. */
function lyricOf(lyric: XmlElement): Sung {
  const text = childrenOf(lyric, 'text', 'elision')
    .map((part) => (part.name === 'text' ? ownText(part) : ' '))
    .join('');
  // A verse's first syllable often carries its number.
  const sung = readLyric(text.replaceAll('‿', ' ').replace(/^\s*\d{1,2}[.．)]\s*(?=\D)/, ''));
  const continues = sung.role === 'word' && /^(middle|end)$/.test(textOf(lyric, 'syllabic') ?? '');
  return continues && sung.lyric !== '' ? { ...sung, role: 'syllable' } : sung;
}

export function lyricsOf(note: XmlElement): Map<number, Sung> {
  const lyrics = new Map<number, Sung>();
  for (const [index, lyric] of childrenOf(note, 'lyric').entries()) {
    // Sibelius numbers its verses as "part1verse2".
    const verse = Number(/\d+$/.exec(lyric.attributes.number?.slice(-6) ?? '')?.[0] ?? index + 1);
    const sung = lyricOf(lyric);
    if ((sung.role !== 'word' || sung.lyric !== '') && !lyrics.has(verse)) lyrics.set(verse, sung);
  }
  return lyrics;
}

function pitchOf(pitch: XmlElement | undefined): number {
  const numberOf = (name: string): number => toNumber(textOf(pitch, name) ?? '') || 0;
  return 12 * (numberOf('octave') + 1) + SEMITONES.indexOf(textOf(pitch, 'step') ?? 'C') + numberOf('alter');
}

/** Returns undefined for what is not sung: a rest, a cue note, or percussion without a lyric. */
export function readNote(note: XmlElement, start: number, end: number): WrittenNote | undefined {
  const [pitch, lyrics] = [childOf(note, 'pitch'), lyricsOf(note)];
  if (childOf(note, 'rest', 'cue') || (!pitch && lyrics.size === 0)) return undefined;
  const notations = childrenOf(note, 'notations').flatMap((each) => childrenOf(each));
  const ties = [...childrenOf(note, 'tie'), ...notations.filter(({ name }) => name === 'tied')];
  return {
    start,
    end,
    pitch: pitchOf(pitch),
    voice: textOf(note, 'voice') || '1',
    lyrics,
    endsTie: ties.some(({ attributes }) => attributes.type === 'stop'),
    breathes: notations.some((each) => childOf(each, 'breath-mark')),
  };
}
