import type { Message } from '../base/message.ts';
import type { ByteReader } from '../binary/byte-reader.ts';
import { cutWarnings, withoutLooseBodies } from './cut-physics.ts';
import { type Bone, BoneFlag, type Ik, type Model, type Morph } from './model.ts';
import { drawnVertices, repairFaces, repairVertices } from './repair-mesh.ts';
import { repairNumbers } from './repair-numbers.ts';
import { cutCycles, Repairs } from './repairs.ts';

/**
 * Makes a freshly read model valid, and takes ownership of its arrays. Every section keeps its count. A bad reference
 * becomes -1, unless its entry is useless without it (an IK link, a morph offset), in which case the entry is dropped.
 * Only the repairs that can change the rendered picture are reported.
 */
export function repairModel(stored: Model, reader: ByteReader): { model: Model; warnings: Message[] } {
  const repairs = new Repairs();
  const raw = { ...stored, ...repairFaces(stored, repairs) };
  let found: Uint8Array | undefined;
  const drawn = (): Uint8Array => (found ??= drawnVertices(raw));
  if (reader.nonFinite > 0) repairNumbers(raw, drawn(), repairs);
  repairVertices(raw, drawn, repairs);
  const bones = repairBones(raw.bones, repairs);
  const ikChains = raw.ikChains?.flatMap(({ bone, ik }, index) => {
    repairs.at('IK chains', index, bones[bone]?.name);
    const chain = repairs.has(bone, bones.length) && repairIk(ik, bones.length, repairs);
    return chain ? [{ bone, ik: chain }] : [];
  });
  const morphs = repairMorphs(raw, repairs);
  const displayGroups = raw.displayGroups.map((group) => ({
    ...group,
    items: group.items.filter(({ kind, index }) =>
      repairs.has(index, (kind === 'bone' ? bones : morphs).length, false),
    ),
  }));
  const model = { ...raw, bones, morphs, displayGroups, ...repairPhysics(raw, repairs), ...(ikChains && { ikChains }) };
  if (reader.cutIn && reader.cutIn !== 'soft bodies')
    model.rigidBodies = withoutLooseBodies(model.rigidBodies, model.joints);
  return { model, warnings: [...cutWarnings(reader), ...repairs.warnings()] };
}

function repairPhysics(raw: Model, repairs: Repairs): Pick<Model, 'rigidBodies' | 'joints' | 'softBodies'> {
  const bodies = raw.rigidBodies.length;
  const isVertex = (vertex: number): boolean => repairs.has(vertex, raw.vertices.count, false);
  return {
    rigidBodies: raw.rigidBodies.map((body, index) => ({
      ...body,
      bone: repairs.at('rigid bodies', index, body.name).index(body.bone, raw.bones.length),
    })),
    joints: raw.joints.map((joint, index) => ({
      ...joint,
      bodyA: repairs.at('joints', index, joint.name).index(joint.bodyA, bodies),
      bodyB: repairs.index(joint.bodyB, bodies),
    })),
    // Soft bodies are not simulated.
    softBodies: raw.softBodies.map((body) => ({
      ...body,
      material: repairs.index(body.material, raw.materials.length, false),
      anchors: body.anchors.filter(
        ({ rigidBody, vertex }) => repairs.has(rigidBody, bodies, false) && isVertex(vertex),
      ),
      pinnedVertices: body.pinnedVertices.filter(isVertex),
    })),
  };
}

function repairBones(bones: readonly Bone[], repairs: Repairs): Bone[] {
  const at = (bone: number): Repairs => repairs.at('bones', bone, bones[bone].name);
  const parents = bones.map((bone, i) => [at(i).index(bone.parent, bones.length)]);
  const sources = bones.map(({ append }, i) => [at(i).index(append?.source ?? -1, bones.length, append?.ratio !== 0)]);
  for (const links of [parents, sources]) cutCycles(links, (bone) => at(bone).note('pmx.cycles'));

  return bones.map((stored, i) => {
    const bone = { ...stored, parent: parents[i][0] };
    if (typeof bone.tail === 'number') bone.tail = repairs.index(bone.tail, bones.length, false);
    if (bone.append) bone.append = { source: sources[i][0], ratio: bone.append.ratio };
    if (!bone.ik) return bone;
    bone.ik = repairIk(bone.ik, bones.length, at(i));
    if (!bone.ik) bone.flags &= ~BoneFlag.ik;
    return bone;
  });
}

function repairIk(ik: Ik, bones: number, repairs: Repairs): Ik | undefined {
  if (!repairs.has(ik.effector, bones)) return undefined;
  return { ...ik, links: ik.links.filter((link) => repairs.has(link.bone, bones)) };
}

function repairMorphs({ morphs, vertices, bones, materials, rigidBodies }: Model, repairs: Repairs): Morph[] {
  const at = (morph: number): Repairs => repairs.at('morphs', morph, morphs[morph].name);
  const members = morphs.map((morph, i) =>
    'members' in morph ? morph.members.map((member) => at(i).index(member.morph, morphs.length)) : [],
  );
  cutCycles(members, (morph) => at(morph).note('pmx.cycles'));
  return morphs.map((morph, i): Morph => {
    at(i);
    switch (morph.kind) {
      case 'group':
      case 'flip':
        return { ...morph, members: morph.members.filter((_, place) => members[i][place] >= 0) };
      case 'bone':
        return { ...morph, entries: morph.entries.filter(({ bone }) => repairs.has(bone, bones.length)) };
      case 'material':
        return {
          ...morph,
          entries: morph.entries.filter(({ material }) => material === -1 || repairs.has(material, materials.length)),
        };
      case 'impulse':
        return {
          ...morph,
          entries: morph.entries.filter((entry) => repairs.has(entry.rigidBody, rigidBodies.length, false)),
        };
      default: {
        if (allBelow(morph.vertices, vertices.count)) return morph;
        const width = morph.kind === 'uv' ? 4 : 3;
        return {
          ...morph,
          vertices: morph.vertices.filter((vertex) => repairs.has(vertex, vertices.count)),
          offsets: morph.offsets.filter((_, place) => morph.vertices[Math.floor(place / width)] < vertices.count),
        };
      }
    }
  });
}

function allBelow(values: Uint32Array, limit: number): boolean {
  for (let i = 0; i < values.length; i++) if (values[i] >= limit) return false;
  return true;
}
