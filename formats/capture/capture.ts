import { mat4d } from 'wgpu-matrix';
import type { Quat, Vec3 } from '../base/vectors.ts';

/** The usual convention, by which Miku's 20 units are 1.6 metres. */
export const METRES_PER_UNIT = 0.08;

/** Converts glTF's right-handed metres to MMD's left-handed units. */
export const TO_MMD = mat4d.scaling([1 / METRES_PER_UNIT, 1 / METRES_PER_UNIT, -1 / METRES_PER_UNIT]);

/**
 * Motion made for another skeleton, as glTF, BVH and FBX files hold it: in the file's own axes and units, and timed in
 * seconds. What a reader returns is valid: indices are in range, numbers are finite and times never decrease.
 */
export interface Capture {
  /** In depth-first order: each node is followed by all of its descendants. */
  readonly nodes: readonly CaptureNode[];
  readonly animations: readonly Animation[];
  /** True where the format promises metres, Y up and a floor at 0. */
  readonly isStandard: boolean;
  readonly vrm?: VrmNodes;
}

export interface CaptureNode {
  readonly name: string;
  /** -1 for none. */
  readonly parent: number;
  readonly translation: Vec3;
  readonly rotation: Quat;
  readonly scale: Vec3;
  /** Present if the node is a skin's joint: a column-major matrix from the mesh's space to the node's. */
  readonly inverseBind?: Float32Array;
  readonly lens?: Lens;
  /** The names of its mesh's morph targets. */
  readonly targets?: readonly string[];
  /** Only in a GLB that Butai wrote. */
  readonly mmd?: MmdBone;
}

/** What a bone of an MMD model does besides following its parent. */
export interface MmdBone {
  /** As in a PMX. */
  readonly flags: number;
  readonly append?: { readonly source: string; readonly ratio: number };
  /** Whether its keys hold baked physics. */
  readonly simulated?: boolean;
}

/** A camera looks along its node's -Z. */
export type Lens = { readonly yfov: number } | { readonly halfWidth: number };

/** Nodes by the names of the VRM specification. */
export interface VrmNodes {
  readonly bones: ReadonlyMap<string, number>;
  /** The weight is the node's X translation. */
  readonly expressions: ReadonlyMap<string, number>;
  /** The gaze is the node's rotation. */
  readonly lookAt?: number;
}

export interface Animation {
  readonly name: string;
  readonly channels: readonly Channel[];
}

export interface Channel {
  readonly node: number;
  readonly path: 'translation' | 'rotation' | 'scale' | 'weights' | 'yfov';
  readonly interpolation: 'STEP' | 'LINEAR' | 'CUBICSPLINE';
  /** Key times in seconds. Never empty. */
  readonly times: Float32Array;
  /** The number of components in one value. */
  readonly size: number;
  /** A cubic spline has three values a key: the tangent in, the value, the tangent out. */
  readonly values: Float32Array;
}

/** In seconds, from 0 to the last key. */
export function durationOf({ channels }: Animation): number {
  return channels.reduce((end, { times }) => Math.max(end, times[times.length - 1]), 0);
}
