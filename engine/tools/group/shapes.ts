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
 * The spots in the order of the dancers who take them, by the Hungarian method. The sum of the squared distances is least,
 * so two dancers who set out together on straight paths never meet.
 */
export function assignSpots(dancers: readonly Vec3[], spots: readonly Vec3[]): Vec3[] {
  // Each dancer starts on a spare spot after the real ones, and finds the cheapest chain of trades to a free one.
  const spare = spots.length;
  const [holders, spotPrices, dancerPrices] = [
    Array<number>(spare + 1).fill(-1),
    new Float64Array(spare + 1),
    new Float64Array(spare),
  ];
  for (const dancer of dancers.keys()) {
    const [slack, via, reached] = [
      Array<number>(spare).fill(Infinity),
      Array<number>(spare).fill(spare),
      new Set<number>(),
    ];
    let spot = spare;
    holders[spare] = dancer;
    while (holders[spot] >= 0) {
      reached.add(spot);
      const [holder, open] = [holders[spot], [...spots.keys()].filter((each) => !reached.has(each))];
      for (const each of open) {
        const cost = distanceBetween(dancers[holder], spots[each]) ** 2 - dancerPrices[holder] - spotPrices[each];
        if (cost < slack[each]) [slack[each], via[each]] = [cost, spot];
      }
      spot = open.reduce((best, each) => (slack[each] < slack[best] ? each : best));
      const rise = slack[spot];
      for (const each of reached) {
        dancerPrices[holders[each]] += rise;
        spotPrices[each] -= rise;
      }
      for (const each of open) slack[each] -= rise;
    }
    for (; spot !== spare; spot = via[spot]) holders[spot] = holders[via[spot]];
  }
  return dancers.map((_, dancer) => spots[holders.indexOf(dancer)]);
}
