import type { Vec3 } from '../../../formats/base/vectors.ts';
import { mean } from '../../math/numbers.ts';
import { distanceBetween, minus, vec3Of } from '../../math/vectors.ts';

export const FIGURES = ['line', 'v', 'circle', 'diagonal'] as const;
export type Figure = (typeof FIGURES)[number];

/** The cosine and sine of the slant of a diagonal, and of the arms of a V. */
const [ACROSS, BACK] = [0.8, 0.6];

/** `at` counts from the middle of `count` dancers. The audience is towards −Z. */
const SPOTS: Readonly<Record<Figure, (at: number, count: number) => Vec3>> = {
  line: (at) => [at, 0, 0],
  diagonal: (at) => [ACROSS * at, 0, BACK * at],
  v(at, count) {
    const tip = count % 2 === 0 ? 0.5 : 0;
    return [Math.sign(at) * (tip + ACROSS * (Math.abs(at) - tip)), 0, BACK * Math.abs(at)];
  },
  circle(at, count) {
    const [angle, radius] = [(2 * Math.PI * at) / count, count > 1 ? 0.5 / Math.sin(Math.PI / count) : 0];
    return [radius * Math.sin(angle), 0, -radius * Math.cos(angle)];
  },
};

export const centreOf = (points: readonly Vec3[]): Vec3 => vec3Of((axis) => mean(points.map((point) => point[axis])));

/** The spots of a figure around the origin. Neighbours are one unit apart. */
export function spotsOf(figure: Figure, count: number): Vec3[] {
  const spots = Array.from({ length: count }, (_, index) => SPOTS[figure](index - (count - 1) / 2, count));
  const centre = centreOf(spots);
  return spots.map((spot) => minus(spot, centre));
}

/**
 * The spots in the order of the dancers who take them. No two dancers could shorten the sum of their squared distances by
 * trading spots, so two who set out together on straight paths never meet.
 */
export function assignSpots(dancers: readonly Vec3[], spots: readonly Vec3[]): Vec3[] {
  const taken = [...spots];
  const cost = (dancer: number, spot: number): number => distanceBetween(dancers[dancer], taken[spot]) ** 2;
  for (let traded = true; traded; ) {
    traded = false;
    for (let one = 0; one < taken.length; one++) {
      for (let other = 0; other < one; other++) {
        if (!(cost(one, other) + cost(other, one) < cost(one, one) + cost(other, other) - 1e-9)) continue;
        [taken[one], taken[other], traded] = [taken[other], taken[one], true];
      }
    }
  }
  return taken;
}
