import type { KeyColumns } from '../../formats/vmd/vmd.ts';
import type { BeatTime } from './project.ts';
import type { FrameRange } from './ranges.ts';

/** `whip` leaves a shot at its end, and `whipIn` is its other half, at the start of the next shot. */
export const MOVES = [
  'push',
  'pull',
  'orbit',
  'crane',
  'truck',
  'pan',
  'tilt',
  'roll',
  'dutch',
  'dollyZoom',
  'reveal',
  'punch',
  'whip',
  'whipIn',
  'shake',
] as const;
export type Move = (typeof MOVES)[number];

export const EASINGS = ['even', 'in', 'out', 'inOut'] as const;
export type Easing = (typeof EASINGS)[number];

/** A shake's sways a second. */
export const SHAKE_RATE = { usual: 0.8, min: 0.1, max: 4 } as const;

export interface CameraMove {
  readonly move: Move;
  /** In the move's own unit. */
  readonly amount: number;
  readonly easing?: Easing;
  /** A shake's sways a second, and the seed of its noise. */
  readonly rate?: number;
  readonly seed?: number;
  /** The beats that a punch-in follows while the project has none of its own, in scene frames. */
  readonly beats?: { readonly origin: number; readonly framesPerBeat: number; readonly tempoMap?: readonly BeatTime[] };
}

/** The moves that made a shot's keys, kept so that they can be adjusted. Playback never reads it. */
export interface MoveStack {
  /** The shot's keys without the moves, from frame 0. */
  readonly base: KeyColumns;
  /** In the order in which they are applied. */
  readonly moves: readonly CameraMove[];
  /** The shot's frames when the moves were applied. */
  readonly range: FrameRange;
  /** A checksum of the keys that the moves made. Once the keys differ, the stack no longer describes them. */
  readonly checksum: number;
}
