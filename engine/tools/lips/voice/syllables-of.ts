import { FRAMES_PER_SECOND } from '../../../document/project.ts';
import { SHAPE_KANA, type Syllable } from '../../../document/syllables.ts';
import { clamp } from '../../../math/numbers.ts';
import { dropFalseSyllables } from './false-syllables.ts';
import { isVowel, type PhoneRun, probabilityOf } from './find-phones.ts';
import { STEPS_PER_SECOND, type VoiceMeasures } from './measure-voice.ts';
import { joinVowels, lengthOf, levelOf, released, splitAtDips, trimmed } from './vowel-spans.ts';

const FRAMES_PER_STEP = FRAMES_PER_SECOND / STEPS_PER_SECOND;

// Lengths are in steps, and levels in decibels.
/** A shorter nasal is the consonant of the next syllable. */
const SHORTEST_HUM = 15;
/** A longer gap ends a phrase. */
const PAUSE = 18;
/**
 * A vowel is recognised a step or two after it begins. The rest takes back the frame by which the mouth leads a
 * syllable, since in quick speech that would cut short the vowel before it.
 */
const SETTLING = 4.8;
/** From this gap on, the mouth closes between two vowels, and does so as the first one ends. */
const REST = 13;
/** The lips were shut before a vowel if that is this likely. */
const LIPS_SHUT = 0.4;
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

function lipsShutBefore({ from }: PhoneRun, probabilities: Float32Array): boolean {
  const spans = [3, 4, 5, 6].map((back) => ({ from: Math.max(0, from - back), to: Math.max(1, from - back + 3) }));
  return spans.some((span) => probabilityOf(probabilities, ['m', 'p'], span) > LIPS_SHUT);
}

/** A syllable for each vowel and hum among the phones. */
export function syllablesOf(
  phones: readonly PhoneRun[],
  measures: VoiceMeasures,
  probabilities: Float32Array,
): Syllable[] {
  const candidates = joinVowels(joinNasals(phones), probabilities)
    .flatMap((run) => {
      if (isVowel(run.phone)) return splitAtDips(run, measures, probabilities);
      return run.phone === 'n' && lengthOf(run) >= SHORTEST_HUM ? [run] : [];
    })
    .map((run) => trimmed(run, measures));
  return dropFalseSyllables(candidates, measures).map((run, index, runs): Syllable => {
    const vowel = isVowel(run.phone) ? run.phone : 'n';
    const gap = (runs[index + 1]?.from ?? Infinity) - run.to;
    const end = gap < PAUSE ? run.to + (gap < REST ? SETTLING : 1.5) : released(run, measures).to - 1;
    const loudness = levelOf(run, measures) - measures.usualLevel;
    return {
      text: SHAPE_KANA[vowel],
      vowel,
      ...(vowel !== 'n' && lipsShutBefore(run, probabilities) && { onset: 'n' }),
      start: (run.from + SETTLING) * FRAMES_PER_STEP,
      end: Math.max(end, run.from + SETTLING + 1) * FRAMES_PER_STEP,
      strength: clamp(1 + loudness / DECIBELS_PER_STRENGTH, 0.6, 1.2),
    };
  });
}
