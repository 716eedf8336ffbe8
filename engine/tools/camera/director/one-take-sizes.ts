// How much a camera that never cuts shows of the dancers on each frame.

import type { FrameRange } from '../../../document/ranges.ts';
import type { SIZES } from '../../../document/shot-facts.ts';
import { clamp, mix, ramp } from '../../../math/numbers.ts';
import { blurred, framesOf } from '../../../math/signals.ts';
import { between, distanceBetween } from '../../../math/vectors.ts';
import { extremes } from '../events/runs.ts';
import { radiusOf } from '../framing/framing.ts';
import { type Performance, partAt } from '../framing/performance.ts';
import { pictureHeight } from '../framing/sizes.ts';
import type { Spot } from '../framing/spots.ts';
import { type Brief, usualLength } from '../storyboard/brief.ts';
import { presentIn } from '../storyboard/casting.ts';
import { levelOver } from '../storyboard/drive.ts';
import { closestSize, rankingOf, sizeAtRank, spreadArms, wider } from '../storyboard/sizing.ts';

/** In frames: how often the size is looked at. */
const STEP = 6;
/** The share of the picture's height that the subject is to fill. The rest is room to dance in. */
const FILL = 0.7;

/** Smooths a signal without going far below it, so that the camera gives way before it has to. */
export function envelopeOver(values: ArrayLike<number>, sigma: number): Float64Array {
  return blurred(extremes(values, Math.round(1.5 * sigma), Math.max), sigma);
}

export interface Coverage {
  /** The picture's height on each frame of the range. */
  readonly heights: Float64Array;
  spotsAt(step: number): Spot[];
}

/**
 * Everyone stays in the picture, since a move from a group to one of them would slice the others on its way. `calm` is
 * the number of frames over which changes are smoothed.
 */
export function coverageOf(brief: Brief, lead: Performance, range: FrameRange, calm: number): Coverage {
  const { cues, style } = brief;
  const [[first, last], present] = [range, presentIn(cues, range)];
  const { rankOf } = rankingOf(cues, usualLength(brief));
  const around = (frame: number, reach: number): FrameRange => [
    Math.max(first, frame - reach),
    Math.min(last, frame + reach),
  ];
  const sampled = (value: (frame: number) => number): number[] => {
    const values = framesOf(range, value, STEP);
    return framesOf([0, last - first], (step) => values[Math.round(step / STEP)]);
  };
  const { end } = cues;
  const isBookend = (frame: number): number =>
    Math.max(1 - ramp(frame, 0, 3 * calm), ramp(frame, end - 4 * calm, end - calm));
  const logHeight = (size: (typeof SIZES)[number]): number => Math.log(pictureHeight(lead.proxy, size));
  const wanted = sampled((frame) => {
    const rank = rankOf(1.15 * levelOver(cues.breadth, frame - calm, frame + calm));
    return mix(logHeight(wider('bust', sizeAtRank(style, rank))), logHeight('wide'), isBookend(frame));
  });
  const least = sampled((frame) => logHeight(closestSize(present, around(frame, STEP), 1)));
  const [smooth, floor] = [blurred(wanted, calm), envelopeOver(least, calm / 2)];
  const heights = blurred(
    smooth.map((value, step) => Math.max(value, floor[step])),
    calm / 3,
  ).map(Math.exp);

  const spreads = present.map((dancer) =>
    envelopeOver(
      sampled((frame) => Number(spreadArms([dancer], around(frame, STEP)).length > 0)),
      calm / 3,
    ),
  );
  const spotsOfOne = (dancer: Performance, step: number, spread: number): Spot[] => {
    const at = (part: Parameters<typeof partAt>[1]) => partAt(dancer, part, first + step);
    const [head, feet, { proxy }] = [at('head'), between(at('leftFoot'), at('rightFoot')), dancer];
    const shown =
      clamp((FILL * heights[step] - 2 * proxy.headRadius) / (0.72 * distanceBetween(head, feet) + 1e-6), 0, 1) ** 1.25;
    return [
      { at: head, radius: proxy.headRadius },
      { at: between(head, feet, shown), radius: radiusOf(proxy, 'leftFoot') },
      ...(['leftPalm', 'rightPalm'] as const).map((palm) => ({
        at: between(head, at(palm), spread),
        radius: radiusOf(proxy, palm),
      })),
    ];
  };
  return {
    heights,
    spotsAt: (step) => present.flatMap(({ performance }, at) => spotsOfOne(performance, step, spreads[at][step])),
  };
}
