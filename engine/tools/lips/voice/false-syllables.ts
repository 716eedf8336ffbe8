import { median } from '../../../math/numbers.ts';
import type { PhoneRun } from './find-phones.ts';
import { VOICED, type VoiceMeasures } from './measure-voice.ts';
import { lengthOf, levelOf } from './vowel-spans.ts';

// Lengths are in steps, and levels in decibels.
const SHORTEST_SYLLABLE = 3;
/** Anything this far below the usual level is not the singer. */
const FAINTEST = 30;
/** A recording's floor is hum if it lies `LOUDEST_HUM` below the usual level. */
const [HUM_MARGIN, LOUDEST_HUM] = [3, 10];
/** Anything this far below the usual level is a breath unless it has a pitch. */
const LOUDEST_BREATH = 12;
/** The periodicity that a vowel keeps even in a noisy room. */
const PITCHED = 0.33;
const CREAK_REACH = 30;
/** An echo is this much quieter than what sounded within `ECHO_REACH` before it. */
const [ECHO, ECHO_REACH] = [9, 12];
/** Decibels a step by which even a hall's echo fades. */
const ECHO_FADE = 0.2;
/** A voiced consonant is this much quieter than its vowel, and no longer than `LONGEST_MURMUR`. */
const [MURMUR, LONGEST_MURMUR] = [6, 16];
/** Among long notes, a syllable is a slip if it is shorter than both `SLIP` and `SLIP_SHARE` of theirs. */
const [SLIP, SLIP_SHARE] = [9, 0.3];

/** The level below which nothing is the singer. A steady hum in the pauses raises it. */
function faintestLevel({ floorLevel, usualLevel }: VoiceMeasures): number {
  const aboveHum = floorLevel + HUM_MARGIN;
  return Math.max(usualLevel - FAINTEST, aboveHum < usualLevel - LOUDEST_HUM ? aboveHum : -Infinity);
}

/** A creaky vowel has no pitch either, but it is loud and lies beside pitched ones. */
function isBreath(run: PhoneRun, measures: VoiceMeasures): boolean {
  const { levels, periodicity, usualLevel } = measures;
  if (median(periodicity.subarray(run.from, run.to)) > PITCHED) return false;
  if (levelOf(run, measures) < usualLevel - LOUDEST_BREATH) return true;
  const from = Math.max(0, run.from - CREAK_REACH);
  const around = periodicity.subarray(from, run.to + CREAK_REACH);
  return around.filter((value, at) => value > VOICED && levels[from + at] > usualLevel - LOUDEST_BREATH).length < 6;
}

/** An echo keeps fading, and never rises above the quietest moment since its source. */
function isEcho(run: PhoneRun, measures: VoiceMeasures): boolean {
  const level = levelOf(run, measures);
  const before = measures.levels.subarray(Math.max(0, run.from - ECHO_REACH), run.from + 1);
  const middle = (run.from + run.to) >> 1;
  const fall = levelOf({ ...run, to: middle }, measures) - levelOf({ ...run, from: middle }, measures);
  const fades = lengthOf(run) < ECHO_REACH || fall > ECHO_FADE * (middle - run.from);
  return fades && level < Math.max(...before) - ECHO && level < Math.min(...before) + 1;
}

/** Voiced consonants are easily taken for the closed vowels. */
function isMurmur(run: PhoneRun, next: PhoneRun | undefined, measures: VoiceMeasures): boolean {
  if (!next || next.from - run.to > 3 || lengthOf(run) > Math.min(LONGEST_MURMUR, 0.7 * lengthOf(next))) return false;
  return (run.phone === 'i' || run.phone === 'u') && levelOf(run, measures) < levelOf(next, measures) - MURMUR;
}

function isSlip(run: PhoneRun, around: readonly PhoneRun[]): boolean {
  return lengthOf(run) < Math.min(SLIP, SLIP_SHARE * median(around.map(lengthOf)));
}

/** Keeps the vowels and hums that the singer meant. */
export function dropFalseSyllables(runs: readonly PhoneRun[], measures: VoiceMeasures): PhoneRun[] {
  const faintest = faintestLevel(measures);
  return runs
    .filter((run) => lengthOf(run) >= SHORTEST_SYLLABLE && levelOf(run, measures) > faintest)
    .filter((run) => !isBreath(run, measures) && !isEcho(run, measures))
    .filter((run, index, all) => !isMurmur(run, all[index + 1], measures))
    .filter((run, index, all) => !isSlip(run, all.slice(Math.max(0, index - 3), index + 4)));
}
