import type { Quat, Vec3, Vec4 } from '../base/vectors.ts';

/**
 * A model as plain data, in MMD's left-handed space. References are indices, with -1 for none. What a reader returns is
 * valid: indices are in range, numbers are finite, and parents and appends form no cycle.
 */
export interface Model extends Named {
  readonly comment: string;
  readonly englishComment: string;
  readonly vertices: Vertices;
  /** Three per triangle, clockwise from the front. Materials take consecutive runs. */
  readonly indices: Uint32Array;
  /** Paths relative to the model file, as stored. Untrusted. */
  readonly textures: readonly string[];
  readonly materials: readonly Material[];
  readonly bones: readonly Bone[];
  readonly morphs: readonly Morph[];
  readonly displayGroups: readonly DisplayGroup[];
  readonly rigidBodies: readonly RigidBody[];
  readonly joints: readonly Joint[];
  readonly softBodies: readonly SoftBody[];
  /**
   * PMD only, where one IK bone may own several chains: exactly these are solved, in this order.
   * A bone's `ik` is then its first chain.
   */
  readonly ikChains?: readonly { readonly bone: number; readonly ik: Ik }[];
  readonly scenery?: Scenery;
}

/** What a glTF stage has that MMD's formats lack. */
export interface Scenery {
  /** RGBA for each vertex, which multiplies its texture. */
  readonly colors: Uint8Array;
  /** Column-major matrices, 16 numbers each. */
  readonly placements: Float32Array;
  /**
   * For each material, the range of `placements` at which its triangles are drawn. With `alphaCutoff`, a texel is
   * opaque from that alpha up and discarded below it.
   */
  readonly runs: readonly { readonly first: number; readonly count: number; readonly alphaCutoff?: number }[];
}

export interface Named {
  readonly name: string;
  readonly englishName: string;
}

export const SkinKind = { bdef1: 0, bdef2: 1, bdef4: 2, sdef: 3, qdef: 4 } as const;

export interface Vertices {
  readonly count: number;
  readonly positions: Float32Array;
  readonly normals: Float32Array;
  readonly uvs: Float32Array;
  /** Up to four arrays, each with four numbers per vertex. */
  readonly extraUvs: readonly Float32Array[];
  readonly skinKinds: Uint8Array;
  /** Four per vertex. An unused slot has index -1 and weight 0; -1 with a weight means "not moved". */
  readonly boneIndices: Int32Array;
  /** Four per vertex, as stored: the sum need not be 1. */
  readonly boneWeights: Float32Array;
  /** C, R0 and R1: nine numbers per vertex. Empty when no vertex is SDEF. */
  readonly sdef: Float32Array;
  readonly edgeScales: Float32Array;
}

export const MaterialFlag = {
  twoSided: 0x01,
  groundShadow: 0x02,
  castsShadow: 0x04,
  receivesShadow: 0x08,
  edge: 0x10,
  vertexColor: 0x20,
  points: 0x40,
  lines: 0x80,
} as const;

export const SphereMode = { off: 0, multiply: 1, add: 2, subTexture: 3 } as const;

export interface Material extends Named {
  readonly diffuse: Vec4;
  readonly specular: Vec3;
  readonly specularPower: number;
  readonly ambient: Vec3;
  readonly flags: number;
  readonly edgeColor: Vec4;
  readonly edgeSize: number;
  readonly texture: number;
  readonly sphereTexture: number;
  readonly sphereMode: number;
  /** If true, `toon` is 0..9 for the shared ramps toon01..toon10; otherwise it is a texture. */
  readonly sharedToon: boolean;
  readonly toon: number;
  readonly memo: string;
  readonly indexCount: number;
}

export const BoneFlag = {
  tailIsBone: 0x0001,
  rotatable: 0x0002,
  movable: 0x0004,
  visible: 0x0008,
  operable: 0x0010,
  ik: 0x0020,
  localAppend: 0x0080,
  appendRotation: 0x0100,
  appendTranslation: 0x0200,
  fixedAxis: 0x0400,
  localAxes: 0x0800,
  afterPhysics: 0x1000,
  externalParent: 0x2000,
} as const;

export const APPEND_FLAGS = BoneFlag.appendRotation | BoneFlag.appendTranslation;

export interface Bone extends Named {
  /** At rest, in model space. */
  readonly position: Vec3;
  readonly parent: number;
  readonly layer: number;
  /** The writer takes the bits for tail, IK, axes and external parent from the fields below, not from here. */
  readonly flags: number;
  /** A bone, or an offset. For display only. */
  readonly tail: number | Vec3;
  /** `flags` says whether rotation, translation or both are appended. */
  readonly append?: { readonly source: number; readonly ratio: number };
  readonly fixedAxis?: Vec3;
  readonly localAxes?: { readonly x: Vec3; readonly z: Vec3 };
  readonly externalParentKey?: number;
  readonly ik?: Ik;
}

export interface Ik {
  readonly effector: number;
  readonly iterations: number;
  /** The most that the first link may rotate in one iteration, in radians. */
  readonly limitAngle: number;
  /** From the effector's end towards the root. */
  readonly links: readonly IkLink[];
}

export interface IkLink {
  readonly bone: number;
  readonly limits?: { readonly min: Vec3; readonly max: Vec3 };
}

export const MorphPanel = { hidden: 0, brow: 1, eye: 2, mouth: 3, other: 4 } as const;

export type Morph = Named & { readonly panel: number } & MorphBody;

export type MorphBody =
  | { readonly kind: 'group' | 'flip'; readonly members: readonly MorphMember[] }
  /** `offsets` has three numbers an entry. */
  | { readonly kind: 'vertex'; readonly vertices: Uint32Array; readonly offsets: Float32Array }
  /** `offsets` has four numbers an entry. `channel` is 0 for the main UV and 1..4 for the extra ones. */
  | { readonly kind: 'uv'; readonly channel: number; readonly vertices: Uint32Array; readonly offsets: Float32Array }
  | { readonly kind: 'bone'; readonly entries: readonly BoneMorphEntry[] }
  | { readonly kind: 'material'; readonly entries: readonly MaterialMorphEntry[] }
  | { readonly kind: 'impulse'; readonly entries: readonly ImpulseMorphEntry[] };

export interface MorphMember {
  readonly morph: number;
  readonly ratio: number;
}

export interface BoneMorphEntry {
  readonly bone: number;
  readonly translation: Vec3;
  readonly rotation: Quat;
}

export interface MaterialMorphEntry {
  /** -1 means every material. */
  readonly material: number;
  readonly operation: 'multiply' | 'add';
  readonly diffuse: Vec4;
  readonly specular: Vec3;
  readonly specularPower: number;
  readonly ambient: Vec3;
  readonly edgeColor: Vec4;
  readonly edgeSize: number;
  readonly textureTint: Vec4;
  readonly sphereTint: Vec4;
  readonly toonTint: Vec4;
}

export interface ImpulseMorphEntry {
  readonly rigidBody: number;
  readonly local: boolean;
  readonly velocity: Vec3;
  readonly torque: Vec3;
}

/** A group of timeline rows. */
export interface DisplayGroup extends Named {
  readonly special: boolean;
  readonly items: readonly { readonly kind: 'bone' | 'morph'; readonly index: number }[];
}

export const BodyShape = { sphere: 0, box: 1, capsule: 2 } as const;
export const BodyMode = { follows: 0, simulated: 1, rotatesOnly: 2 } as const;

export interface RigidBody extends Named {
  readonly bone: number;
  readonly group: number;
  /** A set bit means "collides with that group". */
  readonly mask: number;
  /** 0 sphere, 1 box, 2 capsule. */
  readonly shape: number;
  readonly size: Vec3;
  readonly position: Vec3;
  readonly rotation: Vec3;
  readonly mass: number;
  readonly linearDamping: number;
  readonly angularDamping: number;
  readonly restitution: number;
  readonly friction: number;
  /** 0 follows its bone, 1 simulated, 2 simulated with its position locked. */
  readonly mode: number;
}

export interface Joint extends Named {
  /** 0 is the 6-DoF spring, the only one that MMD knows. */
  readonly kind: number;
  readonly bodyA: number;
  readonly bodyB: number;
  readonly position: Vec3;
  readonly rotation: Vec3;
  readonly linearMin: Vec3;
  readonly linearMax: Vec3;
  readonly angularMin: Vec3;
  readonly angularMax: Vec3;
  readonly linearStiffness: Vec3;
  readonly angularStiffness: Vec3;
}

/** PMX 2.1 only; MMD does not simulate these. */
export interface SoftBody extends Named {
  readonly shape: number;
  readonly material: number;
  readonly group: number;
  readonly mask: number;
  readonly flags: number;
  readonly bendingDistance: number;
  readonly clusterCount: number;
  readonly mass: number;
  readonly margin: number;
  readonly aeroModel: number;
  /** Bullet's VCF DP DG LF PR VC DF MT CHR KHR SHR AHR. */
  readonly config: readonly number[];
  readonly clusterConfig: readonly number[];
  readonly iterations: readonly number[];
  /** Linear, angular, volume. */
  readonly stiffness: Vec3;
  readonly anchors: readonly { readonly rigidBody: number; readonly vertex: number; readonly near: boolean }[];
  readonly pinnedVertices: Uint32Array;
}

export function emptyVertices(count: number, extraUvCount = 0): Vertices {
  return {
    count,
    positions: new Float32Array(count * 3),
    normals: new Float32Array(count * 3),
    uvs: new Float32Array(count * 2),
    extraUvs: Array.from({ length: extraUvCount }, () => new Float32Array(count * 4)),
    skinKinds: new Uint8Array(count),
    boneIndices: new Int32Array(count * 4).fill(-1),
    boneWeights: new Float32Array(count * 4),
    sdef: new Float32Array(0),
    edgeScales: new Float32Array(count),
  };
}
