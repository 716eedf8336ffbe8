import type { Sung } from './draft.ts';
import { NO_LYRIC, plainText, REST, readMark, TIE } from './lyric.ts';

/** A run of one kind of kana. The other kind after it is a suffix, except for a small vowel, as in ヴぁ. */
const KANA = /[ぁ-ゖ][ぁ-ゖァィゥェォャュョー]*|[ァ-ヺ][ァ-ヺぁぃぅぇぉゃゅょー]*/;
const BREATH = /^(息|吸|吐|ブレス|ぶれす|breath[_\d]|br(?![a-z]))/;
const SILENCE = /^[aiueon]?R([^a-zA-Z]|[A-G][#b]?\d|$)|^[aiueon][息吸]/;
/** A suffix that a space sets apart, as in `ka C4`. */
const LOOSE_SUFFIX = /(?<=\p{L}) ([A-G][#b]?\d|[強弱囁裏↑↓]).*/u;
const CONSONANTS = /^[b-df-hj-np-tv-z']+$/i;
/** What may stand before the space of a joined alias: silence, any sound, or the end of the previous syllable. */
const LEAD_IN = /^([-*]|n|nn|ng|.*[aeiou].*)$/i;

const word = (lyric: string): Sung => ({ role: 'word', lyric });

/** Drops what picks a recording in a voicebank: a pitch (C4), a take (2), a strength (強, ↑) or anything after `_`. */
function bare(token: string): string {
  const text = token.replace(/^[^\p{L}]+/u, '').replace(/_.*/, '');
  const kana = KANA.exec(text);
  if (kana) return kana[0];
  const unpitched = text.replace(/(?<=.)[A-G][#b]?\d.*/, '');
  const letters = /^(\p{sc=Han}+|(?:(?!\p{sc=Han})[\p{L}\p{M}]|['’](?=\p{L}))+)/u.exec(unpitched)?.[0] ?? '';
  return letters.replace(/(?<=^[a-z]*[aeiou]n?g?)[A-Z]+$/, '');
}

/** The second half of an alias such as `a R`, which is the vowel dying away in a rest. */
const isEnding = (token: string): boolean => /^(R(?![a-z])|-(?![a-zぁ-ヺ]))/.test(token) || BREATH.test(token);

function readAlias(text: string, next: string, singsHanzi: boolean): Sung {
  const mark = readMark(text);
  if (mark) return mark;
  const [first, second] = text.replace(LOOSE_SUFFIX, '').split(' ');
  if (text === '' || text === 'r' || SILENCE.test(text)) return REST;
  if (BREATH.test(text) && !(singsHanzi && /^\p{sc=Han}$/u.test(text))) return REST;
  if (second !== undefined && isEnding(second)) return REST;
  if (second === undefined || KANA.test(first)) return bare(first) === '' ? NO_LYRIC : word(bare(first));

  const sound = bare(second);
  if (!LEAD_IN.test(first)) return word(CONSONANTS.test(first) && !KANA.test(sound) ? first + sound : sound);
  // `a n` is ん in a VCV voicebank, and the way into な in a CVVC one.
  const isMoraicN = sound === 'N' || (sound === 'n' && !/^(n[aeiouy]|[な-のナ-ノ])/.test(next));
  if (isMoraicN) return word('n');
  if (sound !== '' && !CONSONANTS.test(sound)) return word(sound);
  return first === '-' ? REST : TIE;
}

/** Reads the lyrics of one UTAU track, in order. They are aliases, which name the recordings of a voicebank. */
export function readAliases(written: readonly string[]): Sung[] {
  // A leading ? or ! turns off the voicebank's own prefixes and suffixes.
  const texts = written.map((text) => plainText(text).replace(/^[?!]/, ''));
  // 息 and 吸 are breaths in a Japanese voicebank, and words in a Chinese song.
  const singsHanzi = texts.some((text) => /^\p{sc=Han}$/u.test(text) && !BREATH.test(text));
  return texts.map((text, index) => readAlias(text, texts[index + 1] ?? '', singsHanzi));
}
