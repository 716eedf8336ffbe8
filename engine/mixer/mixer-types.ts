import type { Quat, Vec3 } from '../../formats/base/vectors.ts';
import type { SampledPose } from './sampled-pose.ts';

export interface RootMotion {
  /** `apply` moves and rotates the model. `report` leaves it in place and accumulates the move for `rootDelta`. */
  readonly mode: 'apply' | 'report';
  /** By default `y`. */
  readonly up?: 'x' | 'y' | 'z';
  /** Keeps vertical motion in the pose instead of extracting it as root motion. */
  readonly leaveHeight?: boolean;
}

export interface MixerOptions {
  /** Each clip's root starts at its rest height, or at this height above the floor. */
  readonly rootHeight?: 'rest' | number;
  readonly rootMotion?: RootMotion['mode'] | RootMotion;
}

export interface PlayOptions {
  /** By default true. */
  readonly loop?: boolean;
  /** Negative plays backwards. */
  readonly speed?: number;
  readonly fadeMs?: number;
  /** By default `auto`, which keeps a travelling clip in place. With `rootMotion`, the default is false. */
  readonly inPlace?: boolean | 'auto';
}

/** A translation, and a rotation in radians about the up axis. */
export interface RootMove {
  readonly position: Vec3;
  readonly yaw: number;
}

/** World positions and rotations of the bones, and weights of the morphs, in the model's order. */
export interface MixerPose {
  readonly positions: readonly Vec3[];
  readonly rotations: readonly Quat[];
  readonly morphWeights: readonly number[];
  /** The root motion applied so far in `apply` mode. `positions` and `rotations` already include it. */
  readonly root: RootMove;
}

export interface Mixer {
  readonly clips: readonly string[];
  /** Plays a clip from its start, even if it is already playing. */
  play(name: string, options?: PlayOptions): void;
  /** Returns to the rest pose. */
  stop(options?: Pick<PlayOptions, 'fadeMs'>): void;
  advance(seconds: number): void;
  /** The current clip's name. Null after `stop`, and once a clip that does not loop has ended. */
  playing(): string | null;
  travels(name: string): boolean;
  pose(): MixerPose;
  /** The root motion since the last call. Add it to the model's position and yaw. */
  rootDelta(): RootMove;
  /** `onFinish` and `onSample` each return a function that unsubscribes. */
  onFinish(listener: (name: string) => void): () => void;
  /** The hook runs on each `advance`, after sampling and before IK. */
  onSample(hook: (pose: SampledPose) => void): () => void;
}
