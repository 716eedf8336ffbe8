import { type ShotSize, SIZES } from '../../../document/shot-facts.ts';
import { type BodyPart, type BodyProxy, POINTS } from './body-proxy.ts';

export function restHeight({ parts }: BodyProxy, part: BodyPart): number {
  return parts[POINTS.indexOf(part)].rest[1];
}

/** The picture's height for a shot size, measured at a dancer who stands upright. */
export function pictureHeight(proxy: BodyProxy, size: ShotSize): number {
  const downTo = (part: BodyPart): number => proxy.height - restHeight(proxy, part);
  if (size === 'face') return 2.9 * proxy.headRadius;
  if (size === 'bust') return Math.max(3.3 * proxy.headRadius, 1.28 * downTo('chest'));
  if (size === 'waist') return Math.max(3.7 * proxy.headRadius, 1.15 * downTo('hips'));
  if (size === 'knee') return Math.max(4 * proxy.headRadius, 1.05 * downTo('leftKnee'));
  return (size === 'full' ? 1.1 : 1.55) * proxy.height;
}

/** The shot size that is closest to a picture of this height. */
export function sizeOfPicture(proxy: BodyProxy, height: number): ShotSize {
  const off = (size: ShotSize): number => Math.abs(Math.log(height / pictureHeight(proxy, size)));
  return SIZES.reduce((best, size) => (off(size) < off(best) ? size : best));
}

export function bySize(value: (size: ShotSize) => number): Record<ShotSize, number> {
  return Object.fromEntries(SIZES.map((size) => [size, value(size)])) as Record<ShotSize, number>;
}
