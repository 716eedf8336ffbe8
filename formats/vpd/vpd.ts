import type { Quat, Vec3 } from '../base/vectors.ts';

/** One pose, in file order. The values mean the same as in a VMD key. */
export interface VpdPose {
  readonly modelName: string;
  readonly bones: readonly { readonly name: string; readonly translation: Vec3; readonly rotation: Quat }[];
  readonly morphs: readonly { readonly name: string; readonly weight: number }[];
}
