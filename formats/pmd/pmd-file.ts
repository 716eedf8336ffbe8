import type { Vec3 } from '../base/vectors.ts';
import type { Joint, Material, Named, RigidBody, Vertices } from '../pmx/model.ts';

/** A PMD as stored. Its texts are still bytes, because their encoding is guessed from all of them together. */
export interface PmdFile {
  readonly name: Uint8Array;
  readonly comment: Uint8Array;
  readonly vertices: Vertices;
  readonly indices: Uint32Array;
  readonly materials: readonly PmdMaterial[];
  readonly bones: readonly PmdBone[];
  readonly chains: readonly { bone: number; effector: number; iterations: number; angle: number; links: number[] }[];
  /** The first is the base morph, which lists the vertices that the others index. */
  readonly morphs: readonly { name: Uint8Array; panel: number; vertices: Uint32Array; offsets: Float32Array }[];
  readonly morphRows: readonly number[];
  readonly groups: readonly Uint8Array[];
  /** `group` counts from 1. */
  readonly members: readonly { bone: number; group: number }[];
  readonly english?: Record<'name' | 'comment', Uint8Array> & Record<'bones' | 'morphs' | 'groups', Uint8Array[]>;
  readonly toons?: readonly Uint8Array[];
  /** Placed relative to their bones. */
  readonly bodies: readonly (Omit<RigidBody, keyof Named> & { name: Uint8Array })[];
  readonly joints: readonly (Omit<Joint, keyof Named | 'kind'> & { name: Uint8Array })[];
}

interface PmdMaterial extends Pick<Material, 'diffuse' | 'specular' | 'specularPower' | 'ambient' | 'indexCount'> {
  readonly toonSlot: number;
  readonly edge: boolean;
  readonly texture: Uint8Array;
}

interface PmdBone {
  readonly name: Uint8Array;
  readonly parent: number;
  readonly tail: number;
  readonly type: number;
  /** A bone index or a percentage, depending on `type`. */
  readonly extra: number;
  readonly position: Vec3;
}
