import { InputError, type Message } from '../base/message.ts';
import { checkFileSize, hasSignature } from '../binary/checks.ts';
import type { FilePart } from '../binary/parts.ts';
import { readPhysicsSection } from './cut-physics.ts';
import { say } from './messages.ts';
import { type DisplayGroup, type Material, type Model, SphereMode } from './model.ts';
import { PmxReader } from './pmx-reader.ts';
import { readBone } from './read-bone.ts';
import { readMorph } from './read-morph.ts';
import { readJoint, readRigidBody, readSoftBody } from './read-physics.ts';
import { readVertices } from './read-vertices.ts';
import { repairModel } from './repair-model.ts';

/** Reads PMX 2.0 and 2.1. Refuses a file that cannot be parsed as far as its physics, and repairs any other. */
export function readPmx(bytes: Uint8Array): { model: Model; warnings: Message[] } {
  checkFileSize(bytes.length);
  if (!hasSignature(bytes, 'PMX')) throw new InputError(say('pmx.notPmx'));
  const reader = new PmxReader(bytes);
  const section = <T>(part: FilePart, leastBytes: number, read: (reader: PmxReader, index: number) => T): T[] => {
    reader.part = part;
    return reader.list(leastBytes, (index) => read(reader, index));
  };
  const header = { ...reader.names(), comment: reader.text(), englishComment: reader.text() };
  reader.part = 'vertices';
  const vertices = readVertices(reader);
  reader.part = 'faces';
  const indices = reader.unsignedColumn(reader.sizes.vertex, reader.count(reader.sizes.vertex));
  return repairModel(
    {
      ...header,
      vertices,
      indices,
      textures: section('textures', 4, () => reader.text()),
      materials: section('materials', 86, readMaterial),
      bones: section('bones', 28, readBone),
      morphs: section('morphs', 14, readMorph),
      displayGroups: section('display groups', 13, readDisplayGroup),
      rigidBodies: readPhysicsSection(reader, 'rigid bodies', 70, () => readRigidBody(reader)),
      joints: readPhysicsSection(reader, 'joints', 107, () => readJoint(reader)),
      softBodies:
        reader.version > 2 && reader.left >= 4
          ? readPhysicsSection(reader, 'soft bodies', 142, () => readSoftBody(reader))
          : [],
    },
    reader,
  );
}

function readMaterial(reader: PmxReader): Material {
  const head = {
    name: reader.text(),
    englishName: reader.text(),
    diffuse: reader.vec4(),
    specular: reader.vec3(),
    specularPower: reader.f32(),
    ambient: reader.vec3(),
    flags: reader.u8(),
    edgeColor: reader.vec4(),
    edgeSize: reader.f32(),
    texture: reader.index('texture'),
    sphereTexture: reader.index('texture'),
    sphereMode: reader.u8(),
    sharedToon: reader.u8() !== 0,
  };
  return {
    ...head,
    sphereMode: head.sphereMode > SphereMode.subTexture ? SphereMode.off : head.sphereMode,
    toon: head.sharedToon ? reader.i8() : reader.index('texture'),
    memo: reader.text(),
    indexCount: reader.i32(),
  };
}

function readDisplayGroup(reader: PmxReader): DisplayGroup {
  return {
    ...reader.names(),
    special: reader.u8() !== 0,
    items: reader.list(2, () => {
      const kind = reader.u8() === 0 ? 'bone' : 'morph';
      return { kind, index: reader.index(kind) };
    }),
  };
}
