import type { Key } from '../../document/columns.ts';
import { SHAPE_KANA, type Syllable, VOWELS } from '../../document/syllables.ts';
import { mouthCurves } from '../../tools/lips/mouth-curves.ts';
import { frameOf, LAST_BEAT } from './curves.ts';

/** A morph is held from one beat to another, at full weight unless one is given. */
type Hold = readonly [from: number, to: number, weight?: number];

/** Frames to arrive and to leave. */
const [ATTACK, RELEASE] = [3, 4];

const BLINKS = [1.6, 3.6, 6.2, 11.4, 14, 16.6, 20.6, 25, 28.6, 32.6, 35.1];

const HOLDS: Readonly<Record<string, readonly Hold[]>> = {
  まばたき: [...BLINKS.map((beat): Hold => [beat, beat + 0.07]), [8.9, 9.4], [36.9, 37.2]],
  笑い: [
    [4.9, 5.4],
    [6.9, 7.3],
    [17.8, 18.3],
    [22.6, 24],
    [30, 31.2],
    [33.6, 34.5],
  ],
  ウィンク: [[19, 19.8]],
  ウィンク右: [[38, 40]],
  にこり: [
    [0, 7.5],
    [10, 20, 0.8],
    [25, 40],
  ],
  困る: [[8.6, 9.4, 0.7]],
  ワ: [[39.4, 40, 0.8]],
  にやり: [[22, 24.5, 0.5]],
};

function keysOf(holds: readonly Hold[]): Key[] {
  const weights = new Map([[0, 0]]);
  for (const [from, to, weight = 1] of holds) {
    if (from > 0) weights.set(frameOf(from) - ATTACK, 0);
    weights.set(frameOf(from), weight).set(frameOf(to), weight);
    if (to < LAST_BEAT) weights.set(frameOf(to) + RELEASE, 0);
  }
  return [...weights].sort(([a], [b]) => a - b).map(([frame, weight]) => ({ frame, values: [weight] }));
}

export function morphKeys(syllables: readonly Syllable[]): Map<string, Key[]> {
  const curves = mouthCurves(syllables);
  const vowels = VOWELS.map((shape): [string, Key[]] => {
    const moving = curves[shape].filter((_, at, all) =>
      all.slice(Math.max(0, at - 1), at + 2).some(({ weight }) => weight > 0),
    );
    const keys = new Map([[0, 0], ...moving.map(({ frame, weight }) => [Math.max(0, frame), weight] as const)]);
    return [SHAPE_KANA[shape], Array.from(keys, ([frame, weight]) => ({ frame, values: [weight] }))];
  });
  return new Map([...Object.entries(HOLDS).map(([name, holds]): [string, Key[]] => [name, keysOf(holds)]), ...vowels]);
}
