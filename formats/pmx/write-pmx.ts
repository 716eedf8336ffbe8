import { type Material, MaterialFlag, type Model, SkinKind, type Vertices } from './model.ts';
import { INDEX_KINDS } from './pmx-reader.ts';
import { PmxWriter } from './pmx-writer.ts';
import { BONES_PER_VERTEX } from './read-vertices.ts';
import { writeJoint, writeRigidBody, writeSoftBody } from './write-physics.ts';
import { writeBone, writeMorph } from './write-rig.ts';

/** Writes PMX 2.0, or 2.1 if the model needs it. PMX has no place for `ikChains`: each bone keeps its `ik`. */
export function writePmx(model: Model): Uint8Array<ArrayBuffer> {
  const out = new PmxWriter(model);
  const extended = needsVersion21(model);
  out.bytes(new TextEncoder().encode('PMX '));
  out.f32(extended ? 2.1 : 2);
  out.bytes([8, 0, model.vertices.extraUvs.length, ...INDEX_KINDS.map((kind) => out.sizes[kind])]);
  out.names(model);
  out.text(model.comment);
  out.text(model.englishComment);
  writeVertices(out, model.vertices);
  out.vertexColumn(model.indices);
  out.list(model.textures, (path) => out.text(path));
  out.list(model.materials, (material) => writeMaterial(out, material));
  out.list(model.bones, (bone) => writeBone(out, bone));
  out.list(model.morphs, (morph) => writeMorph(out, morph));
  out.list(model.displayGroups, (group) => {
    out.names(group);
    out.u8(group.special ? 1 : 0);
    out.list(group.items, ({ kind, index }) => {
      out.u8(kind === 'bone' ? 0 : 1);
      out.index(kind, index);
    });
  });
  out.list(model.rigidBodies, (body) => writeRigidBody(out, body));
  out.list(model.joints, (joint) => writeJoint(out, joint));
  if (extended) out.list(model.softBodies, (body) => writeSoftBody(out, body));
  return out.finish();
}

function needsVersion21(model: Model): boolean {
  const newFlags = MaterialFlag.vertexColor | MaterialFlag.points | MaterialFlag.lines;
  return (
    model.softBodies.length > 0 ||
    model.vertices.skinKinds.includes(SkinKind.qdef) ||
    model.materials.some(({ flags }) => flags & newFlags) ||
    model.morphs.some(({ kind }) => kind === 'flip' || kind === 'impulse') ||
    model.joints.some(({ kind }) => kind !== 0)
  );
}

function writeVertices(out: PmxWriter, vertices: Vertices): void {
  out.u32(vertices.count);
  for (let i = 0; i < vertices.count; i++) {
    out.floats(vertices.positions, i * 3, 3);
    out.floats(vertices.normals, i * 3, 3);
    out.floats(vertices.uvs, i * 2, 2);
    for (const column of vertices.extraUvs) out.floats(column, i * 4, 4);
    const kind = vertices.skinKinds[i];
    const bones = BONES_PER_VERTEX[kind];
    out.u8(kind);
    for (let b = 0; b < bones; b++) out.index('bone', vertices.boneIndices[i * 4 + b]);
    out.floats(vertices.boneWeights, i * 4, bones === 4 ? 4 : bones - 1);
    if (kind === SkinKind.sdef) out.floats(vertices.sdef, i * 9, 9);
    out.f32(vertices.edgeScales[i]);
  }
}

function writeMaterial(out: PmxWriter, material: Material): void {
  out.names(material);
  out.floats([...material.diffuse, ...material.specular, material.specularPower, ...material.ambient]);
  out.u8(material.flags);
  out.floats([...material.edgeColor, material.edgeSize]);
  out.index('texture', material.texture);
  out.index('texture', material.sphereTexture);
  out.u8(material.sphereMode);
  out.u8(material.sharedToon ? 1 : 0);
  if (material.sharedToon) out.u8(material.toon);
  else out.index('texture', material.toon);
  out.text(material.memo);
  out.u32(material.indexCount);
}
