import type { Vec3 } from '../../../formats/base/vectors.ts';
import type { Curve } from '../../math/curve.ts';
import { EASE_IN, EASE_OUT, EVEN, SNAP } from './curves.ts';
import type { GestureName } from './gestures.ts';

export interface Accents {
  /** Degrees that the whole body has rotated to the dancer's left. */
  readonly yaw?: number;
  /** Degrees that skirt and ponytail fly out. */
  readonly flare?: number;
  readonly curve?: Curve;
}

/** Angles are bow, yaw and lean in degrees, positive to the dancer's left. `sway` pushes the hips sideways. */
export type DanceMove = readonly [
  beat: number,
  centre: Vec3,
  sway: number,
  chest: Vec3,
  head: Vec3,
  left: GestureName,
  right: GestureName,
  accents?: Accents,
];

const HIT = { curve: SNAP };

/** The beats on which each sixth of the spin ends. The first and last take longer, to speed up and slow down. */
const SPIN_BEATS = [22.53, 22.87, 23.2, 23.53, 23.87, 24.4];

function spin(beat: number, part: number): DanceMove {
  const curve = part === 0 ? EASE_IN : part === SPIN_BEATS.length - 1 ? EASE_OUT : EVEN;
  const flare = [8, 17, 22, 22, 19, 10][part];
  return [beat, [0, 0.45, -1.1], 0, [-4, 0, 0], [-5, 0, 4], 'wide', 'wide', { yaw: 60 * (part + 1), flare, curve }];
}

export const DANCE_MOVES: readonly DanceMove[] = [
  // She waves hello.
  [0, [-0.45, -0.1, 0], -5, [2, -8, 7], [-1, 2, -16], 'flick', 'cheer', { flare: 3 }],
  [1, [0.6, -0.25, 0], 6, [0, 4, -3], [0, -3, 7], 'low', 'waveIn'],
  [2, [-0.2, -0.25, 0], -7, [-2, -6, 3], [1, 4, -10], 'open', 'waveOut'],
  [3, [0.7, -0.25, 0], 6, [0, 4, -3], [0, -3, 7], 'low', 'waveIn'],
  // Step and clap, to each side.
  [4, [-0.9, -0.5, 0], -3, [2, -8, 2], [0, 6, -3], 'open', 'open'],
  [5, [-1.9, -0.2, 0], -8, [3, -10, -5], [-2, 12, -9], 'clap', 'clap', HIT],
  [6, [0.4, -0.6, 0], 3, [2, 8, -2], [0, -5, 3], 'open', 'open'],
  [7, [1.7, -0.2, 0], 8, [3, 10, 5], [-2, -10, 9], 'clap', 'clap', HIT],
  // Hands on the heart, then held out to the audience.
  [8, [0.3, -0.35, 0], -3, [2, -6, 0], [4, -8, -5], 'low', 'heart'],
  [9, [-0.3, -0.25, 0], -5, [5, -8, -2], [8, -4, -8], 'heart', 'heart'],
  [10, [0.3, -0.25, -0.2], 5, [3, 6, 2], [-3, -16, 6], 'heart', 'offer'],
  [11, [-0.2, -0.2, 0], -4, [-4, -4, -1], [-2, -5, -7], 'open', 'open'],
  // Pointing at the lights.
  [12, [0, -0.75, 0], 0, [9, 0, 0], [5, 6, 0], 'fist', 'fist'],
  [13, [0.8, -0.12, 0], 8, [-2, 10, -4], [-4, 14, -5], 'point', 'hip', { ...HIT, flare: 4 }],
  [14, [0, -0.75, 0], 0, [9, 0, 0], [5, 6, 0], 'fist', 'fist'],
  [15, [-0.8, -0.12, 0], -8, [-2, -8, 4], [-3, 2, 7], 'hip', 'point', { ...HIT, flare: 4 }],
  // For the close-up.
  [16, [0, -0.3, 0], 0, [3, 3, 0], [0, 4, 0], 'bloom', 'bloom'],
  [17, [0.15, -0.25, 0], 3, [3, 3, 1], [0, 2, 8], 'bloom', 'bloom'],
  [18, [-0.15, -0.25, 0], -3, [3, -3, -1], [0, 3, -8], 'bloom', 'bloom'],
  [19, [0.1, -0.25, 0], 4, [4, -6, 1], [0, 2, 8], 'peace', 'hip', HIT],
  [19.8, [0.15, -0.25, 0], 4, [4, -7, 2], [0, 2, 9], 'peace', 'hip'],
  // A step in, a wind-up and a spin on one toe.
  [21, [0.1, -0.45, -0.2], 2, [2, 14, 0], [0, 16, 3], 'open', 'low'],
  [22, [0, -0.45, -0.6], 0, [7, -24, 0], [0, 20, 0], 'heart', 'wide'],
  ...SPIN_BEATS.map(spin),
  [25, [-0.6, -0.55, -0.2], -4, [3, 4, 0], [2, -6, -4], 'open', 'open', { flare: -3 }],
  [26, [0.1, -0.25, 0], 8, [-3, 0, 6], [-4, -12, 6], 'high', 'arch'],
  [27, [-1, -0.25, 0], -8, [-3, -6, -6], [-4, -16, -6], 'arch', 'high'],
  // Marching, and two claps.
  [28, [0.5, -0.3, 0], 7, [4, -8, -2], [-6, 18, 6], 'fist', 'pull'],
  [29, [-0.5, -0.3, 0], -7, [4, 14, 2], [-6, -2, -6], 'pull', 'fist'],
  [30, [0.5, -0.25, 0], 7, [3, 12, 4], [-4, -8, 9], 'clap', 'clap', HIT],
  [30.5, [0, -0.25, 0], 0, [1, 0, 0], [-3, 0, 0], 'apart', 'apart'],
  [31, [-0.5, -0.25, 0], -7, [3, -12, -4], [-4, 6, -9], 'clap', 'clap', HIT],
  // The hop.
  [32, [0, -0.15, 0], 0, [-3, 0, 0], [-3, -8, 0], 'open', 'open'],
  [33, [0, -1.5, 0.4], 0, [20, 0, 0], [-10, -5, 0], 'back', 'back'],
  [33.4, [0, 0.2, 0], 0, [4, 0, 0], [-4, -4, 0], 'wide', 'wide', { curve: EASE_IN, flare: -4 }],
  [34, [0, 2.1, 0], 3, [-7, 0, -2], [-4, -3, -6], 'high', 'high', { curve: EASE_OUT, flare: 4 }],
  [34.6, [0, 0.2, 0], 0, [-2, 0, 0], [-3, 0, -2], 'high', 'high', { curve: EASE_IN, flare: 20 }],
  [35, [0, -1.3, 0.3], 0, [14, 0, 0], [-3, 0, 0], 'open', 'open', { curve: EASE_OUT, flare: 3 }],
  // The finish.
  [36, [0.5, -0.2, 0], 6, [0, 8, -2], [-2, -5, 7], 'offer', 'low'],
  [37, [0.1, -0.6, 0], 0, [8, 10, 0], [8, 0, 0], 'fist', 'fist'],
  [38, [-0.4, -0.12, 0], -8, [3, 12, 1], [0, -3, -10], 'hip', 'peace', HIT],
  [39, [-0.45, -0.16, 0], -8, [4, 13, 0], [0, -3, -11], 'hip', 'peace'],
  [40, [-0.45, -0.12, 0], -8, [3, 13, 0], [-1, -3, -11], 'hip', 'peace'],
];

/** The first and last beat of each passage in which the knees bounce, and the depth of the bounce. */
export const BOUNCES = [
  [1, 11, 0.25],
  [16, 19, 0.08],
  [26, 31, 0.28],
] as const;
