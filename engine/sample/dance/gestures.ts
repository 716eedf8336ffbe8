import type { Vec3 } from '../../../formats/base/vectors.ts';

/** Degrees that each finger's joints curl, from the thumb to the little finger, then how far the fingers fan out. */
export const HANDS = {
  soft: [6, 6, 12, 17, 21, 1],
  flat: [0, 0, 0, 2, 3, -1],
  spread: [-6, -2, 0, 2, 3, 8],
  fist: [36, 78, 80, 80, 80, -1],
  point: [36, 0, 78, 80, 80, 0],
  peace: [42, 0, 0, 80, 80, 13],
} as const;

/** A pose of the left arm, as if the chest were at rest. */
export interface ArmGesture {
  readonly wrist: Vec3;
  /** Directions: where the elbow sticks out, where the fingers point, where the palm faces. */
  readonly elbow: Vec3;
  readonly fingers: Vec3;
  readonly palm: Vec3;
  readonly hand: keyof typeof HANDS;
}

function gesture(wrist: Vec3, elbow: Vec3, fingers: Vec3, palm: Vec3, hand: ArmGesture['hand']): ArmGesture {
  return { wrist, elbow, fingers, palm, hand };
}

export const GESTURES = {
  low: gesture([3.9, 11.25, -0.3], [0, 0, 1], [1, -0.3, -0.1], [0, -1, 0], 'soft'),
  flick: gesture([4.9, 12.15, 0], [0, 0, 1], [1, 0.1, -0.1], [0, -1, -0.5], 'spread'),
  cheer: gesture([4.1, 18.5, -1], [1, -0.8, 0], [0.4, 1, 0], [0, 0, -1], 'spread'),
  back: gesture([3.7, 11.5, 1.8], [0, 0.4, 1], [1, -0.4, 0.6], [0, -1, 0], 'soft'),
  hip: gesture([1.85, 12.75, -0.1], [1, 0, 0.45], [-0.35, -0.55, -0.75], [-1, -0.5, 0.3], 'flat'),
  open: gesture([5.1, 13.2, -1.5], [0, -1, 0.6], [1, -0.1, -0.3], [0, 0.7, -1], 'spread'),
  wide: gesture([5.95, 14.7, -0.5], [0, -0.4, 1], [1, 0.25, 0], [0, -1, -0.2], 'soft'),
  high: gesture([4.2, 19.2, -0.7], [1, -0.6, 0.3], [0.7, 1, 0], [0, 0, -1], 'spread'),
  arch: gesture([2.6, 19.6, -1], [1, 0, 0], [-0.4, 1, 0], [-0.3, 0, -1], 'spread'),
  waveOut: gesture([4.4, 17.2, -1], [0.4, -1, 0], [0.55, 1, 0], [0, 0, -1], 'spread'),
  waveIn: gesture([3.2, 17.5, -1.3], [1, -0.8, 0], [-0.3, 1, 0], [0, 0, -1], 'spread'),
  point: gesture([4.5, 18.4, -1.9], [0.5, -1, 0.3], [0.65, 0.75, -0.3], [0, -0.3, -1], 'point'),
  heart: gesture([1.2, 13.9, -1.8], [1, -0.8, 0], [-0.65, 0.75, 0.05], [0, 0, 1], 'flat'),
  offer: gesture([2.5, 14.1, -4.1], [0.4, -1, 0], [0.3, 0.05, -1], [-0.3, 1, 0], 'soft'),
  apart: gesture([2, 14.4, -2.4], [0.7, -1, 0.2], [0.3, 0.8, -0.6], [-1, 0, -0.3], 'spread'),
  clap: gesture([0.24, 14.3, -2.2], [1, -0.8, 0], [-0.07, 0.85, -0.5], [-1, 0, 0], 'flat'),
  fist: gesture([1.9, 15.1, -1.9], [0.4, -1, 0], [0, 1, -0.3], [-0.7, 0, -0.5], 'fist'),
  pull: gesture([2.7, 13.1, -1.3], [0.6, -0.4, 1], [0, 0.2, -1], [-1, 0, 0], 'fist'),
  bloom: gesture([1.6, 15.65, -1.75], [0.3, -1, -0.2], [0.5, 1, 0], [-0.4, 0, -1], 'spread'),
  peace: gesture([2.3, 16.3, -1.65], [0.9, -1, 0], [-0.3, 1, 0], [-0.15, 0, -1], 'peace'),
} as const;

export type GestureName = keyof typeof GESTURES;
