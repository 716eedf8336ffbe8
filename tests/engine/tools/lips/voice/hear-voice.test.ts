import { expect, test } from 'vitest';
import { VOWELS } from '../../../../../engine/document/syllables.ts';
import { randomOf } from '../../../../../engine/math/random.ts';
import { hearVoice } from '../../../../../engine/tools/lips/voice/hear-voice.ts';
import { readWav } from '../../../../../formats/sound/read-wav.ts';
import { addAt, rmsOf } from '../../../../../scripts/voice-model/filters.ts';
import { addBreaths, addHum, addNoise, addReverb } from '../../../../../scripts/voice-model/room.ts';
import { scoreOf } from '../../../../../scripts/voice-model/score.ts';
import { synthesise } from '../../../../../scripts/voice-model/synthesise.ts';
import { readLabels, type Take } from '../../../../../scripts/voice-model/take.ts';
import { corpusBytes, hasCorpus } from '../../../../support/corpus.ts';
import { makeMusic } from '../../../../support/music.ts';

const accent = {
  a: [760, 1230, 2550],
  i: [290, 2220, 2950],
  u: [330, 1250, 2300],
  e: [490, 1900, 2550],
  o: [480, 820, 2550],
};
const MAN = { hertz: 120, tract: 1, vibrato: 0, accent };
const WOMAN = { hertz: 290, tract: 1.18, vibrato: 0.5, accent };

/** Sings phonemes, each of which may be followed by its seconds and its decibels: `k a:0.5:-10 pau`. */
function sing(text: string, singer = WOMAN): Take {
  const parts = text.split(' ').map((part) => part.split(':'));
  const segments = parts.map(([phoneme, seconds, decibels = 0], index) => ({
    phoneme,
    vowel: parts.slice(index).flatMap(([later]) => VOWELS.filter((vowel) => vowel === later))[0] ?? 'a',
    seconds: Number(seconds ?? (/^([aiueoN]|pau)$/.test(phoneme) ? 0.3 : 0.08)),
    hertz: singer.hertz,
    decibels: Number(decibels),
  }));
  return synthesise(segments, singer, randomOf(7));
}

const hear = ({ rate, samples }: Omit<Take, 'labels'>) => hearVoice({ rate, channels: [samples] });
const textOf = (take: Omit<Take, 'labels'>): string =>
  hear(take)
    .syllables.map(({ text }) => text)
    .join('');

const PHRASE = sing('pau k a s i t u pau:0.6 k e s o pau');

test.each([MAN, WOMAN])('vowels in a row at $hertz Hz are found within two frames, and never overlap', (singer) => {
  const { syllables, isMix } = hear(sing('pau a i u e o pau', singer));
  expect(syllables.map(({ vowel }) => vowel)).toEqual(VOWELS);
  for (const [index, { start, end }] of syllables.entries()) {
    // The mouth is fully open a frame before a syllable starts.
    expect(Math.abs(start - 1 - 9 * (index + 1))).toBeLessThan(2);
    expect(end).toBeGreaterThan(start + 6);
    expect(end).toBeLessThanOrEqual(syllables[index + 1]?.start ?? 55);
  }
  expect(isMix).toBe(false);
});

test.each([
  ['a long note with vibrato and no pause is one syllable', 'o:1.5', 'お'],
  ['a consonant parts a repeated vowel', 'pau k a t a r a pau', 'あああ'],
  ['so does a dip', 'pau a a:0.06:-14 a pau', 'ああ'],
  ['a hum is ん', 'pau k a N:0.4 pau', 'あん'],
])('%s', (_, phonemes, text) => expect(textOf(sing(phonemes))).toBe(text));

test('the lips shut before b, and a soft syllable after a loud one is kept, but weaker', () => {
  const { syllables } = hear(sing('pau s a n a s a:0.3:-12 b a:0.3:5 pau', MAN));
  expect(syllables.map(({ onset }) => onset)).toEqual([undefined, undefined, undefined, 'n']);
  expect(syllables[2].strength).toBeLessThan(0.8);
  expect(syllables[3].strength).toBeGreaterThan(1);
});

test.each([
  ['noise', addNoise],
  ['hum', addHum],
  ['breaths', addBreaths],
  ['reverberation', (take: Take, decibels: number, random) => addReverb(take, 0.8, decibels + 5, random)],
])('%s adds no syllable, and is no mix', (_, add) => {
  const take = { ...PHRASE, samples: PHRASE.samples.slice() };
  add(take, -15, randomOf(2));
  const { syllables, isMix } = hear(take);
  expect(syllables.map(({ vowel }) => vowel)).toEqual(VOWELS);
  expect(isMix).toBe(false);
});

test('gain, sample rate and channels in opposite phase change nothing', () => {
  const left = Float32Array.from(
    { length: 3 * PHRASE.samples.length },
    (_, i) => PHRASE.samples[Math.floor(i / 3)] / 300,
  );
  const fractions: number[] = [];
  const { syllables } = hearVoice({ rate: 48_000, channels: [left, left.map((sample) => -sample)] }, (fraction) =>
    fractions.push(fraction),
  );
  expect(syllables.map(({ vowel }) => vowel)).toEqual(VOWELS);
  expect(textOf({ rate: 8000, samples: PHRASE.samples.filter((_, i) => i % 2 === 0) })).toBe('あいうえお');
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(fractions.at(-1)).toBe(1);
});

const random = randomOf(3);

test.each([
  ['no samples', 0, () => 0],
  ['one sample', 1, () => 1],
  ['silence', 8000, () => 0],
  ['an offset', 8000, () => 0.3],
  ['noise', 12_000, () => random.between(-0.5, 0.5)],
  ['mains hum', 12_000, (i: number) => 0.1 * Math.sin((i * Math.PI) / 80) + 0.03 * Math.sin((3 * i * Math.PI) / 80)],
  ['a click', 8000, (i: number) => Number(i === 4000)],
])('%s gives nothing', (_, length, sampleAt) => {
  const samples = Float32Array.from({ length }, (_, i) => sampleAt(i));
  expect(hear({ rate: 8000, samples })).toEqual({ syllables: [], isMix: false });
});

test('a voice with a band is a mix', () => {
  const samples = PHRASE.samples.slice();
  const band = makeMusic({ bpm: 120, seconds: 4, rate: PHRASE.rate, chords: 0.08, melody: 0.2, offBeatBass: 0.3 });
  addAt(samples, band.channels[0], rmsOf(samples));
  expect(hear({ ...PHRASE, samples }).isMix).toBe(true);
});

test.skipIf(!hasCorpus).each([
  ['nitech_jp_song070_f001_004.wav', 'nitech_jp_song070_f001_004.lab', 0.8, 0.9],
  // This fast sentence is held out from tuning, and misses the goals of 0.65 and 0.9. It must not get worse.
  ['BASIC5000_0001.wav', 'BASIC5000_0001_mono.lab', 0.63, 0.86],
])('the mouth follows the labels of %s', (wav, labels, vowels, shut) => {
  const { syllables, isMix } = hearVoice(readWav(corpusBytes(`singing/voice/${wav}`)));
  const score = scoreOf(syllables, readLabels(new TextDecoder().decode(corpusBytes(`singing/voice/${labels}`))));
  expect(score.vowels).toBeGreaterThanOrEqual(vowels);
  expect(score.shut).toBeGreaterThanOrEqual(shut);
  expect(isMix).toBe(false);
});
