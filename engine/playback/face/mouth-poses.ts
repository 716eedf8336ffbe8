import { memoize } from '../../../formats/base/memoize.ts';
import type { MouthShape, Syllable } from '../../document/syllables.ts';
import { clamp, mix } from '../../math/numbers.ts';

/** The mouth on a whole frame. It moves in a straight line from one pose to the next, as morph keys do. */
export interface MouthPose {
  readonly frame: number;
  readonly shape: MouthShape;
  /** 1 is the usual opening, and 0 is a mouth at rest. */
  readonly amount: number;
}

// Times are in frames. They follow people's lip keys, as measured in docs/reference/lip-sources.md.
/** The mouth is fully open this long before the vowel is heard. */
const LEAD = 1;
const [ATTACK, RELEASE] = [2, 2];
/** A note at least this long opens and closes a frame more slowly. */
const SLOW = 12;
/** The least time between two peaks that has room for lips that are shut for two frames. */
const FIRM_CLOSURE = 7;
/** A rest shorter than this is sung through. */
const SHORTEST_REST = 4;
/** How open the mouth is between two like vowels, and in the glide of w or y, as shares of the vowel. */
const [DIP, GLIDE] = [0.3, 0.8];
/** A long note settles to this share within `SETTLING` frames, and then fades to `EASED` by `LONG`. */
const [SETTLED, SETTLING, EASED, LONG] = [0.86, 10, 0.62, 60];

/** No pose lies further than this from its syllable, and no syllable further away changes it. */
export const MOUTH_REACH = LEAD + ATTACK + SHORTEST_REST + 2;

/** The share of its peak at which a vowel is held, so many frames after that peak. */
function heldAt(frames: number): number {
  if (frames <= SETTLING) return mix(1, SETTLED, frames / SETTLING);
  return mix(SETTLED, EASED, clamp((frames - SETTLING) / (LONG - SETTLING), 0, 1));
}

const peakOf = ({ start }: Syllable): number => Math.round(start) - LEAD;
const isSlow = ({ start, end }: Syllable): boolean => end - start >= SLOW;

/** The poses that lead into a syllable from a mouth at rest. */
function opening(syllable: Syllable): MouthPose[] {
  const { onset, vowel, strength } = syllable;
  const peak = peakOf(syllable);
  if (!onset || onset === 'n' || onset === vowel)
    return [{ frame: peak - ATTACK - Number(isSlow(syllable)), shape: vowel, amount: 0 }];
  return [
    { frame: peak - 2 * ATTACK, shape: onset, amount: 0 },
    { frame: peak - ATTACK, shape: onset, amount: GLIDE * strength },
  ];
}

/** The pose that parts two syllables that are sung without a rest, if their vowels alone do not. */
function parting(syllable: Syllable, next: Syllable): Omit<MouthPose, 'frame'> | undefined {
  const last = syllable.coda ?? syllable.vowel;
  if (next.onset === 'n' || syllable.coda === 'n') return { shape: 'n', amount: 0 };
  if (next.onset && next.onset !== last && next.onset !== next.vowel)
    return { shape: next.onset, amount: GLIDE * next.strength };
  const amount = DIP * Math.min(syllable.strength, next.strength);
  return last === next.vowel || syllable.vowel === next.vowel ? { shape: last, amount } : undefined;
}

/** The poses after a syllable's peak, up to the frame on which the mouth starts to leave it. */
function holding(syllable: Syllable, until: number): MouthPose[] {
  const { vowel, coda, strength } = syllable;
  const peak = peakOf(syllable);
  const held = (frame: number, shape = vowel): MouthPose => ({ frame, shape, amount: strength * heldAt(frame - peak) });
  const glides = coda !== undefined && coda !== 'n' && until - peak >= ATTACK;
  const end = glides ? until - Math.min(ATTACK + Number(isSlow(syllable)), until - peak) : until;
  const steps = [peak + SETTLING, peak + LONG].filter((frame) => frame < end - ATTACK);
  return [...steps, ...(end > peak ? [end] : [])].map((frame) => held(frame)).concat(glides ? held(until, coda) : []);
}

/** The poses from a syllable's peak to just before the next one's. */
function posesFrom(syllable: Syllable, next: Syllable | undefined): MouthPose[] {
  const { vowel, strength, end } = syllable;
  const peak = peakOf(syllable);
  const top = { frame: peak, shape: vowel, amount: strength };
  const fall = Math.max(peak, Math.round(end) - LEAD - Number(isSlow(syllable)));
  const shut = fall + RELEASE + Number(isSlow(syllable));
  if (!next || (next.start - end >= SHORTEST_REST && shut <= opening(next)[0].frame)) {
    const onward = next ? opening(next).filter(({ frame }) => frame > shut) : [];
    return [top, ...holding(syllable, fall), { frame: shut, shape: vowel, amount: 0 }, ...onward];
  }
  const room = peakOf(next) - peak;
  // A rest too short to close in still shows as a dip.
  const breath = next.start - end >= ATTACK ? { shape: vowel, amount: DIP * strength } : undefined;
  const between = room >= 2 ? (parting(syllable, next) ?? breath) : undefined;
  const attack = ATTACK + Number(isSlow(next) && isSlow(syllable) && !between);
  if (!between) return [top, ...holding(syllable, peak + room - attack)];
  const frame = peak + room - Math.min(attack, room >> 1);
  // Given time, the lips stay shut for a second frame, since one alone is easily missed.
  const frames = between.amount === 0 && room >= FIRM_CLOSURE ? [frame - 1, frame] : [frame];
  return [top, ...holding(syllable, frames[0] - RELEASE), ...frames.map((each) => ({ frame: each, ...between }))];
}

/** The mouth's poses for a row of syllables, in order. Frames may be negative. */
export const mouthPoses = memoize((syllables: readonly Syllable[]): readonly MouthPose[] => {
  // Of several syllables on one frame, only the last can be shown.
  const shown = syllables.filter((each, at) => !syllables[at + 1] || peakOf(syllables[at + 1]) > peakOf(each));
  return shown.flatMap((each, at) => [...(at === 0 ? opening(each) : []), ...posesFrom(each, shown[at + 1])]);
});
