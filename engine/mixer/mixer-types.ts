import type { Quat, Vec3 } from '../../formats/base/vectors.ts';
import type { SampledPose } from './sampled-pose.ts';

export interface RootMotion {
  /** `apply` moves and turns the model. `report` leaves it where it is, and gathers the move for `rootDelta`. */
  readonly mode: 'apply' | 'report';
  /** By default `y`. */
  readonly up?: 'x' | 'y' | 'z';
  /** Height stays in the pose, and is no part of the move. */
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
  /** By default `auto`, which pins a clip that travels; with `rootMotion`, false. */
  readonly inPlace?: boolean | 'auto';
}

/** A move, and a turn in radians about the up axis. */
export interface RootMove {
  readonly position: Vec3;
  readonly yaw: number;
}

/** World positions and rotations of the bones, and weights of the morphs, in the model's order. */
export interface MixerPose {
  readonly positions: readonly Vec3[];
  readonly rotations: readonly Quat[];
  readonly morphWeights: readonly number[];
  /** Where `apply` has taken the model. The bones' places include it. */
  readonly root: RootMove;
}

export interface Mixer {
  readonly clips: readonly string[];
  /** From the clip's start, even if it is playing. */
  play(name: string, options?: PlayOptions): void;
  /** Back to the rest pose. */
  stop(options?: Pick<PlayOptions, 'fadeMs'>): void;
  advance(seconds: number): void;
  /** Null after `stop`, and once a clip that does not loop has ended. */
  playing(): string | null;
  travels(name: string): boolean;
  pose(): MixerPose;
  /** What has gathered since the last call. Add it to the model's position and yaw. */
  rootDelta(): RootMove;
  /** Each of these two returns the way to stop listening. */
  onFinish(listener: (name: string) => void): () => void;
  /** The hook runs on each `advance`, after sampling and before IK. */
  onSample(hook: (pose: SampledPose) => void): () => void;
}
