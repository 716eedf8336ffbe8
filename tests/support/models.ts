import type { Vec3 } from '../../formats/base/vectors.ts';
import {
  type Bone,
  BoneFlag,
  emptyVertices,
  type Joint,
  type Material,
  type Model,
  type Morph,
  type RigidBody,
  type Vertices,
} from '../../formats/pmx/model.ts';

// Builders of tiny models. Each gives a valid, plain item, and takes the fields that a test cares about.

export function bone(name: string, fields: Partial<Bone> = {}): Bone {
  const flags = BoneFlag.tailIsBone | BoneFlag.rotatable | BoneFlag.movable | BoneFlag.visible | BoneFlag.operable;
  return { name, englishName: '', position: [0, 0, 0], parent: -1, layer: 0, flags, tail: -1, ...fields };
}

export function material(fields: Partial<Material> = {}): Material {
  return {
    name: '材質',
    englishName: '',
    diffuse: [1, 1, 1, 1],
    specular: [0, 0, 0],
    specularPower: 5,
    ambient: [0.5, 0.5, 0.5],
    flags: 0,
    edgeColor: [0, 0, 0, 1],
    edgeSize: 1,
    texture: -1,
    sphereTexture: -1,
    sphereMode: 0,
    sharedToon: false,
    toon: -1,
    memo: '',
    indexCount: 3,
    ...fields,
  };
}

export function vertexMorph(name: string, vertices: number[], offsets: number[]): Morph {
  const body = { vertices: Uint32Array.from(vertices), offsets: Float32Array.from(offsets) };
  return { name, englishName: '', panel: 4, kind: 'vertex', ...body };
}

export function groupMorph(name: string, morphs: number[], ratio = 1): Morph {
  return { name, englishName: '', panel: 4, kind: 'group', members: morphs.map((morph) => ({ morph, ratio })) };
}

export function rigidBody(fields: Partial<RigidBody> = {}): RigidBody {
  const place = { size: [1, 1, 1], position: [0, 0, 0], rotation: [0, 0, 0] } as const;
  const matter = { mass: 1, linearDamping: 0.5, angularDamping: 0.5, restitution: 0, friction: 0.5 };
  return {
    name: '剛体',
    englishName: '',
    bone: 0,
    group: 0,
    mask: 0xffff,
    shape: 0,
    mode: 0,
    ...place,
    ...matter,
    ...fields,
  };
}

export function joint(fields: Partial<Joint> = {}): Joint {
  const zero: Vec3 = [0, 0, 0];
  const limits = { linearMin: zero, linearMax: zero, angularMin: zero, angularMax: zero };
  const rest = { position: zero, rotation: zero, linearStiffness: zero, angularStiffness: zero };
  return { name: 'ジョイント', englishName: '', kind: 0, bodyA: 0, bodyB: 1, ...limits, ...rest, ...fields };
}

/** Facing -Z, and bound wholly to bone 0. */
export function verticesAt(positions: readonly Vec3[], extraUvCount = 0): Vertices {
  const vertices = emptyVertices(positions.length, extraUvCount);
  positions.forEach((position, i) => {
    vertices.positions.set(position, i * 3);
    vertices.normals[i * 3 + 2] = -1;
    vertices.boneIndices[i * 4] = 0;
    vertices.boneWeights[i * 4] = 1;
    vertices.edgeScales[i] = 1;
  });
  return vertices;
}

/** One triangle that faces the default camera, on one bone, `センター`. */
export function tinyModel(fields: Partial<Model> = {}): Model {
  return {
    name: 'テスト',
    englishName: 'test',
    comment: '',
    englishComment: '',
    vertices: verticesAt([
      [0, 0, 0],
      [0, 1, 0],
      [1, 0, 0],
    ]),
    indices: Uint32Array.of(0, 1, 2),
    textures: [],
    materials: [material()],
    bones: [bone('センター')],
    morphs: [],
    displayGroups: [],
    rigidBodies: [],
    joints: [],
    softBodies: [],
    ...fields,
  };
}
