import type { ByteReader } from '../binary/byte-reader.ts';
import type { Joint, Named, RigidBody, SoftBody } from './model.ts';
import type { PmxReader } from './pmx-reader.ts';

/** The part of a body that PMD and PMX store alike. An unknown shape is a sphere; an unknown mode follows its bone. */
export function readBodyShape(reader: ByteReader): Omit<RigidBody, keyof Named | 'bone'> {
  const choice = (): number => {
    const value = reader.u8();
    return value > 2 ? 0 : value;
  };
  return {
    group: reader.u8() & 15,
    mask: reader.u16(),
    shape: choice(),
    size: reader.vec3(),
    position: reader.vec3(),
    rotation: reader.vec3(),
    mass: reader.f32(),
    linearDamping: reader.f32(),
    angularDamping: reader.f32(),
    restitution: reader.f32(),
    friction: reader.f32(),
    mode: choice(),
  };
}

/** The part of a joint that PMD and PMX store alike. */
export function readJointFrame(reader: ByteReader): Omit<Joint, keyof Named | 'kind' | 'bodyA' | 'bodyB'> {
  // If the file is cut off among a joint's spring constants, the joint is kept and the rest are 0.
  const spring = (): number => {
    if (reader.left >= 4) return reader.f32();
    reader.cutIn = 'joints';
    return 0;
  };
  return {
    position: reader.vec3(),
    rotation: reader.vec3(),
    linearMin: reader.vec3(),
    linearMax: reader.vec3(),
    angularMin: reader.vec3(),
    angularMax: reader.vec3(),
    linearStiffness: [spring(), spring(), spring()],
    angularStiffness: [spring(), spring(), spring()],
  };
}

export function readRigidBody(reader: PmxReader): RigidBody {
  return { name: reader.text(), englishName: reader.text(), bone: reader.index('bone'), ...readBodyShape(reader) };
}

export function readJoint(reader: PmxReader): Joint {
  return {
    name: reader.text(),
    englishName: reader.text(),
    kind: reader.u8(),
    bodyA: reader.index('body'),
    bodyB: reader.index('body'),
    ...readJointFrame(reader),
  };
}

export function readSoftBody(reader: PmxReader): SoftBody {
  return {
    ...reader.names(),
    shape: reader.u8(),
    material: reader.index('material'),
    group: reader.u8(),
    mask: reader.u16(),
    flags: reader.u8(),
    bendingDistance: reader.i32(),
    clusterCount: reader.i32(),
    mass: reader.f32(),
    margin: reader.f32(),
    aeroModel: reader.i32(),
    config: reader.list(4, () => reader.f32(), 12),
    clusterConfig: reader.list(4, () => reader.f32(), 6),
    iterations: reader.list(4, () => reader.i32(), 4),
    stiffness: reader.vec3(),
    anchors: reader.list(3, () => ({
      rigidBody: reader.index('body'),
      vertex: reader.index('vertex'),
      near: reader.u8() !== 0,
    })),
    pinnedVertices: reader.unsignedColumn(reader.sizes.vertex, reader.count(reader.sizes.vertex)),
  };
}
