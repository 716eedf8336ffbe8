import type { Syllable } from '../../../document/syllables.ts';
import { clamp, median } from '../../../math/numbers.ts';
import { isVowel, type PhoneRun, probabilityOf } from './find-phones.ts';
import { STEPS_PER_SECOND, VOICED, type VoiceMeasures } from './measure-voice.ts';
import { joinVowels, levelOf, released, splitAtDips, trimmed } from './vowel-spans.ts';

const KANA = { a: 'あ', i: 'い', u: 'う', e: 'え', o: 'お', n: 'ん' };
const FRAMES_PER_STEP = 30 / STEPS_PER_SECOND;

// Lengths are in steps, and levels in decibels.
/** A shorter nasal is the consonant of the next syllable. */
const SHORTEST_HUM = 15;
const SHORTEST_SYLLABLE = 3;
/** A longer gap ends a phrase. */
const PAUSE = 18;
/** Anything this far below the usual level is not the singer. */
const FAINTEST = 30;
/** The lips were shut before a vowel if that is this likely. */
const LIPS_SHUT = 0.33;
/** This much louder opens the mouth by another 1. */
const DECIBELS_PER_STRENGTH = 40;

/** Makes one run of adjacent nasals, since n and m are easily confused. */
function joinNasals(runs: readonly PhoneRun[]): PhoneRun[] {
  const joined: PhoneRun[] = [];
  for (const run of runs) {
    const phone = run.phone === 'm' ? 'n' : run.phone;
    const before = phone === 'n' && joined.at(-1)?.phone === 'n' ? joined.pop() : undefined;
    joined.push({ phone, from: (before ?? run).from, to: run.to });
  }
  return joined;
}

/** False for noise, and for the echo of a louder sound, which never rises. */
function isSung(run: PhoneRun, measures: VoiceMeasures): boolean {
  const { levels, periodicity, usualLevel } = measures;
  const level = levelOf(run, measures);
  if (run.to - run.from < SHORTEST_SYLLABLE || level < usualLevel - FAINTEST) return false;
  const before = levels.subarray(Math.max(0, run.from - 12), run.from + 1);
  if (level < Math.max(...before) - 9 && level < Math.min(...before) + 1) return false;
  return level > usualLevel - 12 || median(periodicity.subarray(run.from, run.to)) > VOICED - 0.1;
}

function lipsShutBefore({ from }: PhoneRun, probabilities: Float32Array): boolean {
  const spans = [3, 4, 5, 6].map((back) => ({ from: Math.max(0, from - back), to: Math.max(1, from - back + 3) }));
  return spans.some((span) => probabilityOf(probabilities, ['m', 'p'], span) > LIPS_SHUT);
}

/** A syllable for each vowel and hum among the phones. */
export function syllablesOf(
  runs: readonly PhoneRun[],
  measures: VoiceMeasures,
  probabilities: Float32Array,
): Syllable[] {
  return joinVowels(joinNasals(runs), probabilities)
    .flatMap((run) => {
      if (isVowel(run.phone)) return splitAtDips(run, measures, probabilities);
      return run.phone === 'n' && run.to - run.from >= SHORTEST_HUM ? [run] : [];
    })
    .map((run) => trimmed(run, measures))
    .filter((run) => isSung(run, measures))
    .map((run, index, all) => ((all[index + 1]?.from ?? Infinity) - run.to >= PAUSE ? released(run, measures) : run))
    .map((run): Syllable => {
      const vowel = isVowel(run.phone) ? run.phone : 'n';
      const loudness = levelOf(run, measures) - measures.usualLevel;
      return {
        text: KANA[vowel],
        vowel,
        ...(vowel !== 'n' && lipsShutBefore(run, probabilities) && { onset: 'n' }),
        start: run.from * FRAMES_PER_STEP,
        end: Math.min(run.to, measures.steps - 1) * FRAMES_PER_STEP,
        strength: clamp(1 + loudness / DECIBELS_PER_STRENGTH, 0.6, 1.2),
      };
    });
}
