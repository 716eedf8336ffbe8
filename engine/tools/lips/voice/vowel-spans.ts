import { VOWELS } from '../../../document/syllables.ts';
import { clamp, median, quantile } from '../../../math/numbers.ts';
import { isVowel, type PhoneRun, probabilityOf } from './find-phones.ts';
import type { VoiceMeasures } from './measure-voice.ts';

// Lengths are in steps, and levels in decibels.
/** A vowel is only a glide if it is shorter than `GLIDE`, and its neighbour is `GLIDE_RATIO` times as long. */
const [GLIDE, GLIDE_RATIO] = [16, 3.5];
/** So is one that has less than this share of the usual vowel's length, and is shorter than `BRIEF`. */
const [GLIDE_SHARE, BRIEF] = [0.5, 11];
const SHORTEST_VOWEL = 3;
/** Two vowels in a row are one unless the network prefers each to the other by this much probability, in sum. */
const LEAST_CONTRAST = 0.85;
/** A dip that parts a repeated vowel is deeper than the wobble of a vibrato, and recovers within `DIP_REACH`. */
const [DIP, DIP_REACH] = [7.5, 10];
/** The depth that a certain consonant adds to a dip. */
const CONSONANT_DIP = 12;
/** A vowel has ended when it has faded by `FADED` in all, or by `FALL` within `FALL_REACH`. */
const [FADED, FALL, FALL_REACH] = [20, 8, 30];

export const lengthOf = ({ from, to }: PhoneRun): number => to - from;

/** How little reason there is to keep two adjacent vowels apart. Above 0, they are one. */
function sameness(first: PhoneRun, second: PhoneRun, shortest: number, probabilities: Float32Array): number {
  const [shorter, longer] = [first, second].map(lengthOf).sort((a, b) => a - b);
  if (shorter < shortest || (shorter < GLIDE && longer > GLIDE_RATIO * shorter)) return 1;
  const lead = (run: PhoneRun, other: PhoneRun): number =>
    probabilityOf(probabilities, [run.phone], run) - probabilityOf(probabilities, [other.phone], run);
  return first.phone === second.phone ? 1 : LEAST_CONTRAST - lead(first, second) - lead(second, first);
}

/** Joins the pieces of a note whose vowel wavers, and the glides at its ends. */
export function joinVowels(runs: readonly PhoneRun[], probabilities: Float32Array): PhoneRun[] {
  const usualLength = median(runs.filter(({ phone }) => isVowel(phone)).map(lengthOf));
  const shortest = clamp(GLIDE_SHARE * usualLength, SHORTEST_VOWEL, BRIEF);
  const joined: PhoneRun[] = [];
  for (let run of runs) {
    for (let last = joined.at(-1); last && isVowel(last.phone) && isVowel(run.phone); last = joined.at(-1)) {
      if (sameness(last, run, shortest, probabilities) <= 0) break;
      const span = { from: last.from, to: run.to };
      const shares = VOWELS.map((vowel) => probabilityOf(probabilities, [vowel], span));
      run = { ...span, phone: VOWELS[shares.indexOf(Math.max(...shares))] };
      joined.pop();
    }
    joined.push(run);
  }
  return joined;
}

/** Parts a vowel that is sung again after a dip or a weak consonant. */
export function splitAtDips(run: PhoneRun, { levels }: VoiceMeasures, probabilities: Float32Array): PhoneRun[] {
  const parts: PhoneRun[] = [];
  let from = run.from;
  for (let step = from + SHORTEST_VOWEL + 1; step < run.to - SHORTEST_VOWEL - 1; step++) {
    if (step <= from + SHORTEST_VOWEL || levels[step] > Math.min(...levels.subarray(step - 4, step + 5))) continue;
    const before = Math.max(...levels.subarray(Math.max(from, step - DIP_REACH), step));
    const after = Math.max(...levels.subarray(step, Math.min(run.to, step + DIP_REACH)));
    const depth = Math.min(before, after) - levels[step];
    const consonant = probabilityOf(probabilities, ['n', 'm', 'p', 'k'], { from: step - 1, to: step + 2 });
    if (depth < 1.5 || depth + CONSONANT_DIP * consonant < DIP) continue;
    parts.push({ ...run, from, to: step });
    from = step + 1;
    while (levels[from] < levels[step] + depth / 2) from++;
  }
  return [...parts, { ...run, from }];
}

/** The level that a vowel reaches, ignoring brief peaks. */
export const levelOf = ({ from, to }: PhoneRun, { levels }: VoiceMeasures): number =>
  quantile(levels.subarray(from, to), 0.7);

/** Cuts off the faint edges of a vowel, which the width of the analysis window adds. */
export function trimmed(run: PhoneRun, measures: VoiceMeasures): PhoneRun {
  const { levels, usualLevel } = measures;
  const faint = Math.min(usualLevel, levelOf(run, measures)) - FADED;
  let { from, to } = run;
  while (levels[from] < faint) from++;
  while (levels[to - 1] < faint) to--;
  return { ...run, from, to };
}

/** Ends the last vowel of a phrase where it starts to fall away, since the rest may be reverberation. */
export function released(run: PhoneRun, { levels }: VoiceMeasures): PhoneRun {
  let { to } = run;
  const recent = (): number => Math.max(...levels.subarray(Math.max(run.from, to - FALL_REACH), to));
  while (to > run.from + SHORTEST_VOWEL && levels[to - 1] < recent() - FALL) to--;
  return { ...run, to };
}
