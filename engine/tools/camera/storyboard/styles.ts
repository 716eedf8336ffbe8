import type { ShotSize } from '../../../document/shot-facts.ts';

export const STYLES = ['classic', 'dynamic', 'calm', 'one-take'] as const;
export const PACES = ['slow', 'medium', 'fast'] as const;
export type StyleName = (typeof STYLES)[number];
export type Pace = (typeof PACES)[number];

/** The median length of a shot, in seconds, where the music and a lively dance are of average intensity. */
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
  /** The fractions of shots with a tilted horizon, and with an eased move. */
  readonly rolled: number;
  readonly eased: number;
  /** View angles in degrees, from the narrowest to the widest, each as common as the others. */
  readonly lenses: readonly number[];
  /** Scales how far every move goes. */
  readonly reach: number;
  /** Shots' lengths as multiples of the median, each as common as the others. */
  readonly lengths: readonly number[];
  /** The fraction of the frames that are inserts. */
  readonly inserts: number;
  /** The chance that a fill gets a burst of cuts, and that a chorus gets a whip or punch-ins. */
  readonly bursts: number;
  readonly accents: number;
  /** The camera travels from one framing to the next, where it would otherwise cut. */
  readonly flows?: boolean;
  /** The median length of a shot. It takes the place of the pace, and holds however slow the dance is. */
  readonly seconds?: number;
}

/** With the drive's effect on top, these give the spread of people's cameras for pop dances. */
const LENGTHS = [0.36, 0.52, 0.68, 0.82, 0.94, 1.06, 1.22, 1.42, 1.72, 2.2];

const CLASSIC: Style = {
  sizes: { face: 7, bust: 20, waist: 21, knee: 18, full: 23, wide: 11 },
  angles: { level: 46, low: 22, high: 25, overhead: 7 },
  sides: { front: 42, quarter: 44, profile: 14 },
  gestures: { push: 18, pull: 14, orbit: 22, truck: 10, crane: 9, swing: 11, reveal: 9, close: 7 },
  rolled: 0.36,
  eased: 0.5,
  lenses: [16, 19, 22, 25, 28, 33, 50],
  reach: 1.25,
  lengths: LENGTHS,
  inserts: 0.035,
  bursts: 0.3,
  accents: 0.5,
};

/** `classic` follows the statistics of people's cameras for pop dances, and `calm` those of one for a ballad. */
export const STYLE: Readonly<Record<StyleName, Style>> = {
  classic: CLASSIC,
  dynamic: {
    sizes: { face: 8, bust: 19, waist: 20, knee: 17, full: 22, wide: 14 },
    angles: { level: 32, low: 34, high: 23, overhead: 11 },
    sides: { front: 28, quarter: 47, profile: 25 },
    gestures: { push: 12, pull: 10, orbit: 22, truck: 5, crane: 9, swing: 16, reveal: 14, close: 12 },
    rolled: 0.55,
    eased: 0.75,
    lenses: [18, 23, 30, 40, 46, 52, 58],
    reach: 1.8,
    lengths: LENGTHS,
    inserts: 0.07,
    bursts: 0.6,
    accents: 1,
  },
  calm: {
    sizes: { face: 10, bust: 26, waist: 26, knee: 14, full: 19, wide: 5 },
    angles: { level: 62, low: 12, high: 25, overhead: 1 },
    sides: { front: 40, quarter: 52, profile: 8 },
    gestures: { push: 24, pull: 18, orbit: 30, truck: 12, crane: 16, swing: 0, reveal: 0, close: 0 },
    rolled: 0,
    eased: 0,
    lenses: [18, 21, 24, 27, 30, 32],
    reach: 1,
    lengths: [0.5, 0.7, 0.85, 1, 1.2, 1.45, 1.9],
    inserts: 0.03,
    bursts: 0,
    accents: 0,
  },
  'one-take': { ...CLASSIC, lenses: [26, 30, 34], rolled: 0.2, inserts: 0, bursts: 0, accents: 0, flows: true },
};
