import type { Strip, StripTime } from '../../document/layers.ts';
import { smoothstep } from '../../math/numbers.ts';

/** When a strip fades in and out, in scene frames. */
export interface Fades {
  /** The weight rises from 0 at the first frame to 1 at the second. */
  readonly rise: readonly [number, number];
  readonly fall: readonly [number, number];
}

const NEVER = [Infinity, Infinity] as const;
const ALWAYS = [-Infinity, -Infinity] as const;

/** `strips` is one layer's, sorted by start. A later strip fades in over an earlier one, which stops once hidden. */
export function fadesOf(
  strips: readonly { readonly strip: Strip; readonly time: StripTime }[],
  isBottom: boolean,
): Fades[] {
  let reached = -Infinity;
  const rises = strips.map(({ strip: { fadeIn = 0 }, time: { at, end } }, index) => {
    const crosses = reached > at && reached <= end;
    const rise = [at, crosses ? reached : Math.min(at + fadeIn, Math.max(at, end))] as const;
    const outlasts = end >= reached;
    reached = Math.max(reached, end);
    return { rise: index === 0 && isBottom && fadeIn === 0 ? ALWAYS : rise, crosses, outlasts };
  });
  const fades: Fades[] = [];
  let next: (typeof rises)[number] | undefined;
  for (let index = strips.length - 1; index >= 0; index--) {
    const [{ strip, time }, own] = [strips[index], rises[index]];
    const { fadeOut = 0, holds = false } = strip;
    const lasts = own.outlasts && (next?.crosses || (fadeOut === 0 && (holds || isBottom)));
    const handOver = next ? ([next.rise[1], next.rise[1]] as const) : NEVER;
    fades[index] = { rise: own.rise, fall: lasts ? handOver : [Math.max(time.at, time.end - fadeOut), time.end] };
    if (own.outlasts) next = own;
  }
  return fades;
}

/** The strip's weight, from 0 to 1. A strip without fades has full weight on its first and last frames. */
export function weightAt({ rise, fall }: Fades, frame: number): number {
  if (frame < rise[0] || frame > fall[1]) return 0;
  const risen = frame < rise[1] ? smoothstep((frame - rise[0]) / (rise[1] - rise[0])) : 1;
  return frame > fall[0] ? risen * smoothstep((fall[1] - frame) / (fall[1] - fall[0])) : risen;
}
