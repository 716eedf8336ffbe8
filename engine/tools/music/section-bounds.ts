import { mean, median, mix, quantile, ramp } from '../../math/numbers.ts';
import { type Bar, sameNotes, timbreDistance } from './bar-features.ts';

/** The bars on each side of a bar line that are compared. */
const REACH = 4;
/** Repeats are looked for this many bars away at most, which bounds the work for each bar. */
const FURTHEST_REPEAT = 192;
const LONGEST = 64;
/** Timbres that differ by less than this sound alike, however uniform the song is. */
const AUDIBLE = 0.2;
/** The evidence that a boundary needs, less what a usual length gives it. */
const BOUNDARY_COST = 0.55;

const upTo = (count: number, from = 0): number[] => Array.from({ length: Math.max(0, count) }, (_, i) => from + i);

/** How much more alike the bars on each side of a line are among themselves than across it. */
function novelty(bars: readonly Bar[], line: number, alike: (a: Bar, b: Bar) => number): number {
  const [before, after] = [bars.slice(Math.max(0, line - REACH), line), bars.slice(line, line + REACH)];
  const among = [before, after].flatMap((side) => side.flatMap((a, i) => side.slice(0, i).map((b) => alike(a, b))));
  return Math.max(0, mean(among) - mean(before.flatMap((a) => after.map((b) => alike(a, b)))));
}

/** For each bar line, from 0 to 1: how clearly a passage that is also heard elsewhere starts or ends there. */
function repeatEdges(bars: readonly Bar[]): Float64Array {
  const diagonals = upTo(Math.min(FURTHEST_REPEAT, bars.length - 2 * REACH), REACH).map((lag) =>
    Float64Array.from(bars.slice(lag), (bar, i) => sameNotes(bars[i], bar)),
  );
  const chance = Math.min(0.6, median(diagonals.map((diagonal) => quantile(diagonal, 0.75))));
  const edges = new Float64Array(bars.length + 1);
  diagonals.forEach((diagonal, index) => {
    const repeats = diagonal.map((same) => ramp(same, chance, (1 + chance) / 2 + 0.1));
    for (let line = 2; line < repeats.length - 1; line++) {
      const step = mean(repeats.subarray(line, line + REACH)) - mean(repeats.subarray(Math.max(0, line - REACH), line));
      for (const at of [line, line + index + REACH]) edges[at] = Math.max(edges[at], step ** 2);
    }
  });
  return edges;
}

/** From 0 to 1: how clearly the bar before a line is a break or a fill, which sounds unlike both of its neighbours. */
export function breakBefore(bars: readonly Bar[], line: number): number {
  if (line < 2) return 0;
  const away = (other: number): number => timbreDistance(bars[line - 1].timbre, bars[other].timbre);
  return ramp(Math.min(away(line - 2), away(line)), 1.5 * AUDIBLE, 3 * AUDIBLE);
}

/** Sections are mostly 8 or 16 bars long, and seldom under 4. The first and the last may be any length. */
function usualLength(length: number, isAtEnd: boolean): number {
  if (length % 8 === 0) return 0.25;
  if (length % 4 === 0) return 0.08;
  return length > 4 || isAtEnd ? 0 : -2 / length;
}

/** The indices of the bars that start a section, followed by the number of bars. */
export function sectionBounds(bars: readonly Bar[]): number[] {
  const usual = median(bars.slice(1).map((bar, i) => timbreDistance(bar.timbre, bars[i].timbre)));
  const sameTimbre = (a: Bar, b: Bar): number => Math.exp(-timbreDistance(a.timbre, b.timbre) / (usual + AUDIBLE));
  const edges = repeatEdges(bars);
  // Where the instruments never change, only the repeats are left to go by.
  const variety = quantile(
    bars.slice(8).map((bar, i) => timbreDistance(bar.timbre, bars[i].timbre)),
    0.75,
  );
  const trust = mix(0.8, 0.4, ramp(variety, AUDIBLE, 2 * AUDIBLE));
  const evidence = bars.map((_, line) =>
    line === 0
      ? 0
      : 2.5 * novelty(bars, line, sameTimbre) +
        1.5 * novelty(bars, line, sameNotes) +
        trust * edges[line] +
        0.4 * breakBefore(bars, line),
  );
  const best = [{ score: 0, from: 0 }];
  for (let end = 1; end <= bars.length; end++) {
    const gain = end < bars.length ? evidence[end] - BOUNDARY_COST : 0;
    const ways = upTo(Math.min(LONGEST, end), Math.max(0, end - LONGEST)).map((from) => ({
      from,
      score: best[from].score + gain + usualLength(end - from, from === 0 || end === bars.length),
    }));
    best.push(ways.reduce((a, b) => (b.score > a.score ? b : a)));
  }
  const bounds = [bars.length];
  while (bounds[0] > 0) bounds.unshift(best[bounds[0]].from);
  return bounds;
}
