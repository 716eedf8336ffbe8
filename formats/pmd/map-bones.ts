import type { Vec3 } from '../base/vectors.ts';
import { type Bone, BoneFlag, type IkLink, type Model } from '../pmx/model.ts';
import type { PmdFile } from './pmd-file.ts';

const BoneType = { movable: 1, ik: 2, follower: 5, effector: 6, tip: 7, twist: 8, partialFollower: 9 } as const;

const KNEES = ['左ひざ', '右ひざ'];
const KNEE_LIMITS = { min: [Math.fround(-Math.PI), 0, 0], max: [Math.fround(-Math.PI / 360), 0, 0] } as const;

export function mapBones(file: PmdFile, text: (bytes?: Uint8Array) => string): Pick<Model, 'bones' | 'ikChains'> {
  const names = file.bones.map(({ name }) => text(name));
  const linkTo = (bone: number): IkLink => (KNEES.includes(names[bone]) ? { bone, limits: KNEE_LIMITS } : { bone });
  const ikChains = file.chains.map(({ bone, effector, iterations, angle, links }) => ({
    bone,
    ik: { effector, iterations, limitAngle: Math.min(Math.max(angle * 4, -1e6), 1e6), links: links.map(linkTo) },
  }));
  const firstChains = new Map(ikChains.toReversed().map(({ bone, ik }) => [bone, ik]));

  const bones = file.bones.map(({ parent, tail, type, extra, position }, i): Bone => {
    const ik = firstChains.get(i);
    const hidden = type === BoneType.effector || type === BoneType.tip || type === BoneType.partialFollower;
    let flags = BoneFlag.tailIsBone | BoneFlag.rotatable | (hidden ? 0 : BoneFlag.visible | BoneFlag.operable);
    if (type === BoneType.movable || type === BoneType.ik) flags |= BoneFlag.movable;
    if (ik) flags |= BoneFlag.ik;
    const bone: Bone = {
      name: names[i],
      englishName: text(file.english?.bones[i]),
      position,
      parent,
      layer: type === BoneType.follower ? 2 : type === BoneType.ik ? 1 : 0,
      flags,
      tail: tail > 0 && type !== BoneType.partialFollower ? tail : -1,
      ...(ik && { ik }),
    };
    if (type === BoneType.follower || type === BoneType.partialFollower) {
      const append =
        type === BoneType.follower ? { source: extra, ratio: 1 } : { source: tail, ratio: Math.fround(extra / 100) };
      return { ...bone, flags: flags | BoneFlag.appendRotation, append };
    }
    const fixedAxis = type === BoneType.twist && tail > 0 && direction(position, file.bones[tail]?.position);
    return fixedAxis ? { ...bone, flags: flags | BoneFlag.fixedAxis, fixedAxis } : bone;
  });
  return { bones, ikChains };
}

function direction(from: Vec3, to: Vec3 = from): Vec3 | undefined {
  const [x, y, z] = [to[0] - from[0], to[1] - from[1], to[2] - from[2]];
  const length = Math.hypot(x, y, z);
  return length > 0 ? [Math.fround(x / length), Math.fround(y / length), Math.fround(z / length)] : undefined;
}

/** Raises each bone to at least its parent's layer. The parents must form no cycle. */
export function inheritLayers(bones: readonly Bone[]): Bone[] {
  const layers = new Int32Array(bones.length).fill(-1);
  return bones.map((bone, start) => {
    const unknown: number[] = [];
    let above = start;
    for (; above >= 0 && layers[above] < 0; above = bones[above].parent) unknown.push(above);
    let layer = above < 0 ? 0 : layers[above];
    for (const index of unknown.reverse()) {
      layer = Math.max(layer, bones[index].layer);
      layers[index] = layer;
    }
    return { ...bone, layer };
  });
}
