import { APPEND_FLAGS, type Bone, BoneFlag, type Ik, type IkLink } from './model.ts';
import type { PmxReader } from './pmx-reader.ts';

export function readBone(reader: PmxReader): Bone {
  const bone: { -readonly [Field in keyof Bone]: Bone[Field] } = {
    name: reader.text(),
    englishName: reader.text(),
    position: reader.vec3(),
    parent: reader.index('bone'),
    layer: reader.i32(),
    flags: reader.u16(),
    tail: -1,
  };
  const { flags } = bone;
  bone.tail = flags & BoneFlag.tailIsBone ? reader.index('bone') : reader.vec3();
  if (flags & APPEND_FLAGS) bone.append = { source: reader.index('bone'), ratio: reader.f32() };
  if (flags & BoneFlag.fixedAxis) bone.fixedAxis = reader.vec3();
  if (flags & BoneFlag.localAxes) bone.localAxes = { x: reader.vec3(), z: reader.vec3() };
  if (flags & BoneFlag.externalParent) bone.externalParentKey = reader.i32();
  if (flags & BoneFlag.ik) bone.ik = readIk(reader);
  return bone;
}

function readIk(reader: PmxReader): Ik {
  return {
    effector: reader.index('bone'),
    iterations: Math.max(reader.i32(), 0),
    limitAngle: reader.f32(),
    links: reader.list(2, (): IkLink => {
      const bone = reader.index('bone');
      return reader.u8() === 0 ? { bone } : { bone, limits: { min: reader.vec3(), max: reader.vec3() } };
    }),
  };
}
