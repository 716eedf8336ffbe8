import type { Sound } from '../../../../formats/sound/sound.ts';
import type { Syllable } from '../../../document/syllables.ts';
import { adaptToSinger } from './adapt-to-singer.ts';
import { downsample } from './downsample.ts';
import { favourVowels } from './favour-vowels.ts';
import { findPhones, phoneProbabilities } from './find-phones.ts';
import { soundsLikeMix } from './is-mix.ts';
import { measureVoice } from './measure-voice.ts';
import { syllablesOf } from './syllables-of.ts';

export interface HeardVoice {
  /** In order and never overlapping. Frames count from the start of the recording. */
  readonly syllables: Syllable[];
  /** The sound has backing music, so the syllables are unreliable. */
  readonly isMix: boolean;
}

/** Finds the syllables in a recording of one voice. `progress` is called with a fraction from 0 to 1. */
export function hearVoice(sound: Sound, progress?: (fraction: number) => void): HeardVoice {
  progress?.(0);
  const samples = downsample(sound);
  const measures = measureVoice(samples, (fraction) => progress?.(0.25 + 0.5 * fraction));
  const probabilities = adaptToSinger(favourVowels(phoneProbabilities(measures), measures), measures);
  const phones = findPhones(probabilities);
  const syllables = syllablesOf(phones, measures, probabilities);
  // Rumble alone has a bass, but is no music.
  const isMix = phones.some(({ phone }) => phone !== 'silence') && soundsLikeMix(samples, measures);
  progress?.(1);
  return { syllables, isMix };
}
