import type { ShotSize } from '../../../document/project.ts';
import { SIZES } from '../../../document/project.ts';
import { type Figure, PARTS, type Part } from './body-proxy.ts';

export function restHeight({ parts }: Figure, part: Part): number {
  return parts[PARTS.indexOf(part)].rest[1];
}

/** How high the picture is, at a dancer who stands upright. */
export function pictureHeight(figure: Figure, size: ShotSize): number {
  const downTo = (part: Part): number => figure.height - restHeight(figure, part);
  if (size === 'face') return 2.9 * figure.headRadius;
  if (size === 'bust') return Math.max(3.3 * figure.headRadius, 1.28 * downTo('chest'));
  if (size === 'waist') return Math.max(3.7 * figure.headRadius, 1.15 * downTo('hips'));
  if (size === 'knee') return Math.max(4 * figure.headRadius, 1.05 * downTo('leftKnee'));
  return (size === 'full' ? 1.1 : 1.55) * figure.height;
}

/** The size that a picture of this height comes nearest to. */
export function sizeOfPicture(figure: Figure, height: number): ShotSize {
  const off = (size: ShotSize): number => Math.abs(Math.log(height / pictureHeight(figure, size)));
  return SIZES.reduce((best, size) => (off(size) < off(best) ? size : best));
}

export function bySize(value: (size: ShotSize) => number): Record<ShotSize, number> {
  return Object.fromEntries(SIZES.map((size) => [size, value(size)])) as Record<ShotSize, number>;
}
