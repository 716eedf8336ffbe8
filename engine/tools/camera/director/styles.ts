import type { ShotSize } from '../../../document/shot-facts.ts';

export const STYLES = ['classic', 'dynamic', 'calm'] as const;
export const PACES = ['slow', 'medium', 'fast'] as const;
export type StyleName = (typeof STYLES)[number];
export type Pace = (typeof PACES)[number];

/** The length of a shot, in seconds, where the music and the dance are of average intensity. */
export const SHOT_SECONDS: Readonly<Record<Pace, number>> = { slow: 8, medium: 1.9, fast: 1.2 };

export type Angle = 'level' | 'low' | 'high' | 'overhead';
export type Side = 'front' | 'quarter' | 'profile';
export type ShotMove = 'push' | 'pull' | 'orbit' | 'truck' | 'crane' | 'swing' | 'reveal' | 'close';

/** How often each choice is made. Weights are relative, and need not add up to 1. */
export interface Style {
  readonly sizes: Readonly<Record<ShotSize, number>>;
  readonly angles: Readonly<Record<Angle, number>>;
  readonly sides: Readonly<Record<Side, number>>;
  readonly gestures: Readonly<Record<ShotMove, number>>;
  /** The fractions of shots with a tilted horizon, with a wide lens, and with an eased move. */
  readonly rolled: number;
  readonly wideLens: number;
  readonly eased: number;
  /** Scales how far every move goes. */
  readonly reach: number;
}

/** `classic` follows the statistics of a hand-keyed camera for a pop dance, and `calm` those of one for a ballad. */
export const STYLE: Readonly<Record<StyleName, Style>> = {
  classic: {
    sizes: { face: 9, bust: 23, waist: 27, knee: 20, full: 18, wide: 2 },
    angles: { level: 48, low: 24, high: 20, overhead: 8 },
    sides: { front: 42, quarter: 44, profile: 14 },
    gestures: { push: 20, pull: 16, orbit: 22, truck: 12, crane: 10, swing: 11, reveal: 4, close: 5 },
    rolled: 0.36,
    wideLens: 0.2,
    eased: 0.5,
    reach: 1.15,
  },
  dynamic: {
    sizes: { face: 8, bust: 22, waist: 25, knee: 20, full: 20, wide: 5 },
    angles: { level: 32, low: 34, high: 23, overhead: 11 },
    sides: { front: 28, quarter: 47, profile: 25 },
    gestures: { push: 14, pull: 12, orbit: 24, truck: 6, crane: 10, swing: 16, reveal: 9, close: 9 },
    rolled: 0.55,
    wideLens: 0.55,
    eased: 0.75,
    reach: 1.8,
  },
  calm: {
    sizes: { face: 10, bust: 26, waist: 26, knee: 14, full: 19, wide: 5 },
    angles: { level: 62, low: 12, high: 25, overhead: 1 },
    sides: { front: 40, quarter: 52, profile: 8 },
    gestures: { push: 24, pull: 18, orbit: 30, truck: 12, crane: 16, swing: 0, reveal: 0, close: 0 },
    rolled: 0,
    wideLens: 0,
    eased: 0,
    reach: 1,
  },
};
