import { APPEND_FLAGS, type Bone, BoneFlag, type Morph } from './model.ts';
import type { PmxWriter } from './pmx-writer.ts';
import { MORPH_KINDS } from './read-morph.ts';

const FLAGS_FROM_FIELDS =
  BoneFlag.tailIsBone | BoneFlag.ik | BoneFlag.fixedAxis | BoneFlag.localAxes | BoneFlag.externalParent;

export function writeBone(out: PmxWriter, bone: Bone): void {
  const { tail, append, fixedAxis, localAxes, externalParentKey, ik } = bone;
  let flags = bone.flags & ~FLAGS_FROM_FIELDS & ~(append ? 0 : APPEND_FLAGS);
  if (typeof tail === 'number') flags |= BoneFlag.tailIsBone;
  if (fixedAxis) flags |= BoneFlag.fixedAxis;
  if (localAxes) flags |= BoneFlag.localAxes;
  if (externalParentKey !== undefined) flags |= BoneFlag.externalParent;
  if (ik) flags |= BoneFlag.ik;

  out.names(bone);
  out.floats(bone.position);
  out.index('bone', bone.parent);
  out.u32(bone.layer);
  out.u16(flags);
  if (typeof tail === 'number') out.index('bone', tail);
  else out.floats(tail);
  if (append && flags & APPEND_FLAGS) {
    out.index('bone', append.source);
    out.f32(append.ratio);
  }
  if (fixedAxis) out.floats(fixedAxis);
  if (localAxes) out.floats([...localAxes.x, ...localAxes.z]);
  if (externalParentKey !== undefined) out.u32(externalParentKey);
  if (!ik) return;
  out.index('bone', ik.effector);
  out.u32(ik.iterations);
  out.f32(ik.limitAngle);
  out.list(ik.links, (link) => {
    out.index('bone', link.bone);
    out.u8(link.limits ? 1 : 0);
    if (link.limits) out.floats([...link.limits.min, ...link.limits.max]);
  });
}

export function writeMorph(out: PmxWriter, morph: Morph): void {
  out.names(morph);
  out.u8(morph.panel);
  out.u8(MORPH_KINDS[morph.kind] + (morph.kind === 'uv' ? morph.channel : 0));
  switch (morph.kind) {
    case 'group':
    case 'flip':
      out.list(morph.members, (member) => {
        out.index('morph', member.morph);
        out.f32(member.ratio);
      });
      break;
    case 'bone':
      out.list(morph.entries, (entry) => {
        out.index('bone', entry.bone);
        out.floats([...entry.translation, ...entry.rotation]);
      });
      break;
    case 'material':
      out.list(morph.entries, (entry) => {
        out.index('material', entry.material);
        out.u8(entry.operation === 'add' ? 1 : 0);
        out.floats([...entry.diffuse, ...entry.specular, entry.specularPower, ...entry.ambient]);
        out.floats([...entry.edgeColor, entry.edgeSize, ...entry.textureTint, ...entry.sphereTint, ...entry.toonTint]);
      });
      break;
    case 'impulse':
      out.list(morph.entries, (entry) => {
        out.index('body', entry.rigidBody);
        out.u8(entry.local ? 1 : 0);
        out.floats([...entry.velocity, ...entry.torque]);
      });
      break;
    default: {
      const width = morph.kind === 'uv' ? 4 : 3;
      out.u32(morph.vertices.length);
      morph.vertices.forEach((vertex, i) => {
        out.index('vertex', vertex);
        out.floats(morph.offsets, i * width, width);
      });
    }
  }
}
