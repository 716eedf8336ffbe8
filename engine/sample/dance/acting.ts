import type { Key } from '../../document/columns.ts';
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
  ワ: [
    [0, 0.9, 0.75],
    [19, 19.8, 0.8],
    [33.5, 34.7],
    [38, 40, 0.8],
  ],
  にやり: [
    [22, 24.5],
    [36.6, 37.4],
  ],
};

/** The beat on which each line starts, and a vowel for every half beat; a space is a rest. */
const LYRICS = [
  [2, 'あいお えあ あう おあ'],
  [8, 'おう おあいえあ'],
  [12.5, 'いあ うえあ'],
  [16, 'あいうえあ'],
  [20.5, 'おえ'],
  [25.5, 'あおあい うあえあいあ お'],
  [35.5, 'あい'],
] as const;

function keysOf(holds: readonly Hold[]): Key[] {
  const weights = new Map([[0, 0]]);
  for (const [from, to, weight = 1] of holds) {
    if (from > 0) weights.set(frameOf(from) - ATTACK, 0);
    weights.set(frameOf(from), weight).set(frameOf(to), weight);
    if (to < LAST_BEAT) weights.set(frameOf(to) + RELEASE, 0);
  }
  return [...weights].sort(([a], [b]) => a - b).map(([frame, weight]) => ({ frame, values: [weight] }));
}

function sung(vowel: string): Hold[] {
  return LYRICS.flatMap(([start, line]) =>
    [...line].flatMap((sound, index): Hold[] =>
      sound === vowel ? [[start + index / 2, start + index / 2 + 0.27, 0.85]] : [],
    ),
  );
}

export function morphKeys(): Map<string, Key[]> {
  const vowels = [...'あいうえお'].map((vowel) => [vowel, sung(vowel)] as const);
  return new Map([...Object.entries(HOLDS), ...vowels].map(([name, holds]) => [name, keysOf(holds)]));
}
