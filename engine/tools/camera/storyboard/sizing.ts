import { type FrameRange, type FrameRanges, uniteRanges } from '../../../document/ranges.ts';
import { type ShotSize, SIZES } from '../../../document/shot-facts.ts';
import { mean } from '../../../math/numbers.ts';
import { framesOf } from '../../../math/signals.ts';
import type { DanceEvent } from '../events/dance-event.ts';
import { framesIn } from '../events/runs.ts';
import { partAt } from '../framing/performance.ts';
import type { Cues } from './cues.ts';
import { type Activity, type DancerCues, framesDoing } from './dancer-cues.ts';
import { levelOver } from './drive.ts';
import { motionFeaturesOf } from './motion-features.ts';
import type { Style } from './styles.ts';

/** In the breadth's units: the least that chance varies a shot by, and the least that shots vary by in all. */
const [WHIM, VARIETY] = [0.14, 0.75];

export interface Ranking {
  /** The deviation that chance is to add to each shot's breadth. It is larger in a dance that hardly varies. */
  readonly whim: number;
  /** Ranks a breadth among the dance's shots, from 0 for the closest to 1 for the widest. */
  rankOf(level: number): number;
}

export const wider = (a: ShotSize, b: ShotSize): ShotSize => SIZES[Math.max(SIZES.indexOf(a), SIZES.indexOf(b))];

export function rankingOf({ breadth, danced }: Cues, usual: number): Ranking {
  const levels = framesOf(danced, (at) => levelOver(breadth, at - usual / 2, at + usual / 2), 15);
  const middle = mean(levels);
  const variance = mean(levels.map((level) => (level - middle) ** 2));
  const whim = Math.max(WHIM, Math.sqrt(Math.max(0, VARIETY ** 2 - variance)));
  const deviation = Math.sqrt(variance + whim ** 2);
  // The logistic curve with this slope is close to the normal distribution's.
  return { whim, rankOf: (level) => 1 / (1 + Math.exp((-1.7 * (level - middle)) / deviation)) };
}

/** The size at a rank, such that each size gets the style's share of the film. */
export function sizeAtRank({ sizes }: Style, rank: number): ShotSize {
  let left = rank * SIZES.reduce((sum, size) => sum + sizes[size], 0);
  for (const size of SIZES) {
    left -= sizes[size];
    if (left < 0) return size;
  }
  return 'wide';
}

/** The frames of a range on which arms are spread, which a shot then holds to the fingertips. */
export function spreadArms(dancers: readonly Pick<DancerCues, 'events'>[], [first, last]: FrameRange): FrameRanges {
  const isArms = ({ kind, side, range }: DanceEvent): boolean =>
    kind === 'spread' && side === 'both' && range[0] <= last && range[1] >= first;
  return uniteRanges(dancers.flatMap(({ events }) => events.filter(isArms).map(({ range }) => range)));
}

/** Whether the dancers are down on the floor for a good part of the range. */
export function isFloorWork(dancers: readonly DancerCues[], range: FrameRange): boolean {
  return framesDoing(dancers, 'floor', range) >= Math.min(10, framesIn(range) / 2);
}

/**
 * The closest size that shows what the dancers do in a range. A dance that is full of kicks and leaps still gets close
 * shots where its `rank` is lowest.
 */
export function closestSize(dancers: readonly DancerCues[], range: FrameRange, rank: number): ShotSize {
  const does = (activity: Activity, strength: number): boolean => framesDoing(dancers, activity, range, strength) >= 5;
  const travel =
    Math.max(...dancers.map(({ performance }) => motionFeaturesOf(performance, range).travel)) *
    Math.min(1, 0.35 + rank);
  if (rank > 0.55 && (does('jump', 0.5) || does('kick', 0.5) || travel > 0.95)) return 'full';
  if (does('jump', 0.01) || isFloorWork(dancers, range) || travel > 0.7) return 'knee';
  // A close shot of a bowed or turned head shows only hair.
  const averted = mean(framesOf(range, (frame) => Number(partAt(dancers[0].performance, 'gaze', frame)[2] > -0.4)));
  return averted > 0.35 || spreadArms(dancers, range).length > 0 || does('turn', 0.01) || travel > 0.4
    ? 'waist'
    : 'face';
}
