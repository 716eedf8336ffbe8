import type { Message } from '../message.ts';
import { type Bone, BoneFlag, type Ik, type Model, type Morph } from './model.ts';
import { repairMesh } from './repair-mesh.ts';
import { cutCycles, Repairs } from './repairs.ts';

/**
 * Makes a freshly read model sound, and takes over its arrays. Every section keeps its count: a bad reference
 * becomes -1, or, where it is the whole point of an entry within an item (an IK link, a morph offset), drops the entry.
 */
export function repairModel(raw: Model): { model: Model; warnings: Message[] } {
  const repairs = new Repairs();
  const mesh = repairMesh(raw, repairs);
  const bones = repairBones(raw.bones, repairs);
  const ikChains = raw.ikChains?.flatMap(({ bone, ik }) => {
    const chain = repairs.has(bone, bones.length) && repairIk(ik, bones.length, repairs);
    return chain ? [{ bone, ik: chain }] : [];
  });
  const morphs = repairMorphs(raw, repairs);

  repairs.part = 'display groups';
  const displayGroups = raw.displayGroups.map((group) => ({
    ...group,
    items: group.items.filter(({ kind, index }) => repairs.has(index, (kind === 'bone' ? bones : morphs).length)),
  }));

  repairs.part = 'physics';
  const bodies = raw.rigidBodies.length;
  const rigidBodies = raw.rigidBodies.map((body) => ({ ...body, bone: repairs.index(body.bone, bones.length) }));
  const joints = raw.joints.map((joint) => ({
    ...joint,
    bodyA: repairs.index(joint.bodyA, bodies),
    bodyB: repairs.index(joint.bodyB, bodies),
  }));
  const softBodies = raw.softBodies.map((body) => ({
    ...body,
    material: repairs.index(body.material, raw.materials.length),
    anchors: body.anchors.filter(
      ({ rigidBody, vertex }) => repairs.has(rigidBody, bodies) && repairs.has(vertex, raw.vertices.count),
    ),
    pinnedVertices: body.pinnedVertices.filter((vertex) => repairs.has(vertex, raw.vertices.count)),
  }));
  const model = { ...raw, ...mesh, bones, morphs, displayGroups, rigidBodies, joints, softBodies };
  return { model: ikChains ? { ...model, ikChains } : model, warnings: repairs.warnings() };
}

function repairBones(bones: readonly Bone[], repairs: Repairs): Bone[] {
  repairs.part = 'bones';
  const parents = bones.map((bone) => [repairs.index(bone.parent, bones.length)]);
  const sources = bones.map((bone) => [repairs.index(bone.append?.source ?? -1, bones.length)]);
  cutCycles(parents, repairs);
  cutCycles(sources, repairs);
  return bones.map((stored, i) => {
    const bone = { ...stored, parent: parents[i][0] };
    if (typeof bone.tail === 'number') bone.tail = repairs.index(bone.tail, bones.length);
    if (bone.append) bone.append = { source: sources[i][0], ratio: bone.append.ratio };
    if (!bone.ik) return bone;
    bone.ik = repairIk(bone.ik, bones.length, repairs);
    if (!bone.ik) bone.flags &= ~BoneFlag.ik;
    return bone;
  });
}

function repairIk(ik: Ik, bones: number, repairs: Repairs): Ik | undefined {
  if (!repairs.has(ik.effector, bones)) return undefined;
  return { ...ik, links: ik.links.filter((link) => repairs.has(link.bone, bones)) };
}

function repairMorphs({ morphs, vertices, bones, materials, rigidBodies }: Model, repairs: Repairs): Morph[] {
  repairs.part = 'morphs';
  const members = morphs.map((morph) =>
    'members' in morph ? morph.members.map((member) => repairs.index(member.morph, morphs.length)) : [],
  );
  cutCycles(members, repairs);
  return morphs.map((morph, i): Morph => {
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
        return { ...morph, entries: morph.entries.filter((entry) => repairs.has(entry.rigidBody, rigidBodies.length)) };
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
