import { VOWELS } from '../../engine/document/syllables.ts';
import type { Random } from '../../engine/math/random.ts';
import { speak } from './programs.ts';
import { oneOf, readLabels, scaleBetween, someVowels, type Take } from './take.ts';

/** Where Debian's open-jtalk-mecab-naist-jdic puts it. */
const DICTIONARY = '/var/lib/mecab/dic/open-jtalk/naist-jdic';

const ROWS = (
  'アイウエオ アイウエオ アイウエオ カキクケコ カキクケコ サシスセソ タチツテト タチツテト ナニヌネノ ナニヌネノ ' +
  'ハヒフヘホ マミムメモ マミムメモ ヤイユエヨ ラリルレロ ラリルレロ ワイウエオ ガギグゲゴ ザジズゼゾ ダジズデド ' +
  'バビブベボ パピプペポ'
).split(' ');

/** Japanese nonsense from an `.htsvoice` file: spoken, or slow and high as in a song. */
export function openJtalkTake(voice: string, random: Random): Take {
  const [vowels, isSlow] = [someVowels(random), random.chance(0.5)];
  const speed = isSlow ? scaleBetween(random, 0.3, 0.7) : random.between(0.85, 1.3);
  let text = '';
  for (let left = Math.ceil(22 * speed); left > 0; left--) {
    text += oneOf(random, ROWS)[VOWELS.indexOf(oneOf(random, vowels))];
    if (random.chance(isSlow ? 0.45 : 0.08)) text += 'ー';
    if (random.chance(0.07)) text += 'ン';
    if (random.chance(0.2)) text += oneOf(random, ['、', ' ', ' ']);
  }
  const semitones = random.between(-6, isSlow ? 11 : 3);
  const options = { x: DICTIONARY, m: voice, r: speed, fm: semitones, b: random.between(0, 0.2), g: -12 };
  const flags = Object.entries(options).flatMap(([name, value]) => [`-${name}`, String(value)]);
  const { rate, samples, log } = speak('open_jtalk', (wav, trace) => [...flags, '-ow', wav, '-ot', trace], text);
  // Slow speech starts and ends with seconds of silence.
  const labels = readLabels(log);
  const [from, to] = [Math.max(0, labels[0].end - 0.3), labels[labels.length - 1].start + 0.4];
  return {
    rate,
    samples: samples.slice(Math.round(from * rate), Math.round(to * rate)),
    labels: labels.map(({ phone, start, end }) => ({ phone, start: start - from, end: end - from })),
  };
}
