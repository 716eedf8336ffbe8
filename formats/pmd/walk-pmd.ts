import type { ByteReader } from '../binary/byte-reader.ts';
import type { FilePart } from '../binary/parts.ts';
import { readPhysicsSection } from '../pmx/cut-physics.ts';
import { emptyVertices, SkinKind, type Vertices } from '../pmx/model.ts';
import { readBodyShape, readJointFrame } from '../pmx/read-physics.ts';
import type { PmdFile } from './pmd-file.ts';

const TOON_SLOTS = 10;

export function walkPmd(reader: ByteReader): PmdFile {
  const section = <T>(part: FilePart, countBytes: 1 | 2 | 4, leastBytes: number, read: () => T): T[] => {
    reader.part = part;
    return reader.list(
      leastBytes,
      read,
      countBytes === 1 ? reader.u8() : countBytes === 2 ? reader.u16() : reader.u32(),
    );
  };
  const fields = (size: number, count: number): Uint8Array[] => reader.list(size, () => reader.field(size), count);
  /** The file may end before any of the later sections. */
  const goesOn = (part: FilePart): boolean => {
    reader.part = part;
    return reader.left > 0;
  };

  reader.skip(7);
  const name = reader.field(20);
  const comment = reader.field(256);
  const vertices = readVertices(reader);
  reader.part = 'faces';
  const indices = reader.unsignedColumn(2, reader.count(2));
  const materials = section('materials', 4, 70, () => ({
    diffuse: reader.vec4(),
    specularPower: reader.f32(),
    specular: reader.vec3(),
    ambient: reader.vec3(),
    toonSlot: reader.u8(),
    edge: reader.u8() !== 0,
    indexCount: reader.u32(),
    texture: reader.field(20),
  }));
  const bones = section('bones', 2, 39, () => ({
    name: reader.field(20),
    parent: reader.i16(),
    tail: reader.i16(),
    type: reader.u8(),
    extra: reader.i16(),
    position: reader.vec3(),
  }));
  const chains = section('IK chains', 2, 11, () => {
    const [bone, effector, length, iterations] = [reader.i16(), reader.i16(), reader.u8(), reader.u16()];
    return { bone, effector, iterations, angle: reader.f32(), links: reader.list(2, () => reader.i16(), length) };
  });
  const morphs = section('morphs', 2, 25, () => {
    const [name, count, panel] = [reader.field(20), reader.count(16), reader.u8()];
    const morph = { name, panel, vertices: new Uint32Array(count), offsets: new Float32Array(count * 3) };
    for (let i = 0; i < count; i++) {
      morph.vertices[i] = reader.u32();
      reader.floatsInto(morph.offsets, i * 3, 3);
    }
    return morph;
  });
  const morphRows = section('display groups', 1, 2, () => reader.u16());
  const groups = section('display groups', 1, 50, () => reader.field(50));
  const members = section('display groups', 4, 3, () => ({ bone: reader.u16(), group: reader.u8() }));
  const english =
    goesOn('English names') && reader.u8() !== 0
      ? {
          name: reader.field(20),
          comment: reader.field(256),
          bones: fields(20, bones.length),
          morphs: fields(20, Math.max(morphs.length - 1, 0)),
          groups: fields(50, groups.length),
        }
      : undefined;
  const toons = goesOn('toon names') ? fields(100, TOON_SLOTS) : undefined;
  const bodies = goesOn('rigid bodies')
    ? readPhysicsSection(reader, 'rigid bodies', 83, () => ({
        name: reader.field(20),
        bone: reader.i16(),
        ...readBodyShape(reader),
      }))
    : [];
  const joints = goesOn('joints')
    ? readPhysicsSection(reader, 'joints', 124, () => ({
        name: reader.field(20),
        bodyA: reader.i32(),
        bodyB: reader.i32(),
        ...readJointFrame(reader),
      }))
    : [];
  const rig = { bones, chains, morphs, morphRows, groups, members, bodies, joints };
  return { name, comment, vertices, indices, materials, english, toons, ...rig };
}

function readVertices(reader: ByteReader): Vertices {
  reader.part = 'vertices';
  const vertices = emptyVertices(reader.count(38));
  vertices.skinKinds.fill(SkinKind.bdef2);
  for (let i = 0; i < vertices.count; i++) {
    reader.floatsInto(vertices.positions, i * 3, 3);
    reader.floatsInto(vertices.normals, i * 3, 3);
    reader.floatsInto(vertices.uvs, i * 2, 2);
    vertices.boneIndices[i * 4] = reader.i16();
    vertices.boneIndices[i * 4 + 1] = reader.i16();
    vertices.boneWeights[i * 4] = Math.min(reader.u8(), 100) / 100;
    vertices.boneWeights[i * 4 + 1] = 1 - vertices.boneWeights[i * 4];
    vertices.edgeScales[i] = reader.u8() === 0 ? 1 : 0;
  }
  return vertices;
}
