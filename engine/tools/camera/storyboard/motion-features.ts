import type { Vec3 } from '../../../../formats/base/vectors.ts';
import type { FrameRange } from '../../../document/ranges.ts';
import type { ShotSize } from '../../../document/shot-facts.ts';
import { clamp, mean, quantile } from '../../../math/numbers.ts';
import { blurred, framesOf } from '../../../math/signals.ts';
import { add, distanceBetween } from '../../../math/vectors.ts';
import type { BodyPart } from '../framing/body-proxy.ts';
import { energyOf } from '../framing/dance-rhythm.ts';
import { type Performance, partAt } from '../framing/performance.ts';
import { restHeight } from '../framing/sizes.ts';

/** What a dancer does during one shot. Every number is from 0 to 1. */
export interface MotionFeatures {
  /** How much the dancer crosses the stage, jumps or drops to the floor, and moves the feet. */
  readonly travel: number;
  readonly leap: number;
  readonly footwork: number;
  /** How little the dancer moves, and how far the hands reach out. */
  readonly calm: number;
  readonly reach: number;
  /** The mean direction of the face. The vector is short if the dancer spins. */
  readonly gaze: Vec3;
  /** When the dancer moves most, from 0 at the shot's start to 1 at its end. */
  readonly accent: number;
}

const linearRamp = (value: number, from: number, to: number): number => clamp((value - from) / (to - from), 0, 1);

export function motionFeaturesOf(dancer: Performance, range: FrameRange): MotionFeatures {
  const { proxy } = dancer;
  const over = (value: (frame: number) => number): number[] => framesOf(range, (frame) => value(frame) / proxy.height);
  const moved = (part: BodyPart, frame: number, frames: number): number =>
    distanceBetween(partAt(dancer, part, Math.max(range[0], frame - frames)), partAt(dancer, part, frame));
  const sides = (value: (side: 'left' | 'right') => number): number[] => [value('left'), value('right')];
  const lift = over((frame) => Math.min(...sides((side) => partAt(dancer, `${side}Foot`, frame)[1])));
  const heads = over((frame) => partAt(dancer, 'head', frame)[1]);
  const hands = over((frame) =>
    Math.max(...sides((side) => distanceBetween(partAt(dancer, `${side}Hand`, frame), partAt(dancer, 'neck', frame)))),
  );
  const energy = blurred(energyOf(dancer, range), 2);
  const gazes = framesOf(range, (frame) => partAt(dancer, 'gaze', frame));
  const ground = Math.max(quantile(lift, 0.1), restHeight(proxy, 'leftFoot') / proxy.height);
  const travels = over((frame) => moved('hips', frame, 45));
  const steps = over((frame) => Math.max(...sides((side) => moved(`${side}Foot`, frame, 1))));
  return {
    travel: linearRamp(quantile(travels, 0.95), 0.18, 0.5),
    leap: Math.max(
      linearRamp(quantile(lift, 1) - ground, 0.04, 0.1),
      linearRamp(quantile(heads, 1) - quantile(heads, 0), 0.14, 0.3),
    ),
    footwork: linearRamp(30 * mean(steps), 0.3, 1),
    calm: 1 - linearRamp(30 * mean(over((frame) => moved('head', frame, 1))), 0.1, 0.45),
    reach: linearRamp(mean(hands), 0.17, 0.3),
    gaze: gazes.reduce<Vec3>((sum, gaze) => add(sum, gaze, 1 / gazes.length), [0, 0, 0]),
    accent: (energy.indexOf(quantile(energy, 1)) + 0.5) / energy.length,
  };
}

/** How well a shot size suits the motion. 1 is neutral. */
export function suits({ travel, leap, footwork, calm, reach, gaze }: MotionFeatures, size: ShotSize): number {
  const large = Math.max(travel, leap);
  const facing = linearRamp(-gaze[2], 0.45, 0.85);
  const without = (fraction: number): number => Math.max(0.01, 1 - fraction);
  if (size === 'face') return (0.15 + 2.6 * calm * calm) * without(large) ** 2 * without(0.5 * reach) * (0.01 + facing);
  if (size === 'bust') return (0.6 + 1.4 * calm) * without(large) ** 2 * without(0.4 * footwork) * (0.05 + facing);
  if (size === 'waist')
    return (1 + 0.4 * calm) * without(0.95 * large) * without(0.3 * footwork) * (0.4 + 0.7 * facing);
  if (size === 'knee') return without(0.7 * large) * without(0.45 * calm) * (0.9 + 0.4 * reach);
  return (0.7 - 0.35 * calm + 2.5 * large + 0.8 * footwork) * (size === 'wide' ? 0.6 + travel : 1);
}
