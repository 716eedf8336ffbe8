import type { Vec3 } from '../../../formats/base/vectors.ts';
import { type Bone, BoneFlag, emptyVertices, type Model, type Morph, MorphPanel } from '../../../formats/pmx/model.ts';
import type { Clip } from '../../document/clip.ts';
import { add } from '../../math/vectors.ts';
import { bindClip, hasName, itemsFor } from '../skeleton/bind.ts';
import { unitAxis } from '../skeleton/ik-chain.ts';
import { SIDE_PREFIXES } from './body.ts';
import { MIKU } from './proportions.ts';

const POSABLE = BoneFlag.rotatable | BoneFlag.movable | BoneFlag.visible | BoneFlag.operable;
const FINGERS = ['親指', '人指', '中指', '薬指', '小指'];

function standInBones(): Bone[] {
  const bones: Bone[] = [];
  const at = (name: string): number => bones.findIndex((bone) => bone.name === name);
  const put = (name: string, parent: string, position: Vec3, more: Partial<Bone> = {}): void =>
    void bones.push({
      name,
      englishName: '',
      position,
      parent: at(parent),
      layer: 0,
      flags: POSABLE,
      tail: -1,
      ...more,
    });
  put('全ての親', '', [0, 0, 0]);
  put('センター', '全ての親', [0, 8, 0]);
  put('グルーブ', 'センター', [0, 8.2, 0]);
  put('腰', 'グルーブ', [0, 12, 0.25]);
  put('下半身', '腰', [0, 13.24, -0.26]);
  put('上半身', '腰', [0, 13.3, -0.26]);
  put('上半身2', '上半身', [0, 14.4, -0.3]);
  put('首', '上半身2', [0, 16.5, 0]);
  put('頭', '首', [0, 16.9, 0], { tail: [0, 3, 0] });
  put('両目', '頭', [0, 21, -0.7]);
  SIDE_PREFIXES.forEach((side, index) => {
    const x = index === 0 ? 1 : -1;
    const own = (name: string): string => side + name;
    const down: Vec3 = [x * Math.cos(MIKU.armAngle), -Math.sin(MIKU.armAngle), 0];
    const onArm = (length: number, z = 0): Vec3 => add([x * 1.15, 15.7, 0.3 + z], down, length);
    put(own('目'), '頭', [x * 0.35, MIKU.eyeHeight, -0.45]);
    put(own('肩P'), '上半身2', [x * 0.15, 16.1, 0.25]);
    put(own('肩'), own('肩P'), [x * 0.15, 16.1, 0.25]);
    const undoing = (source: string): Partial<Bone> => ({
      flags: POSABLE | BoneFlag.appendRotation,
      append: { source: at(source), ratio: -1 },
    });
    put(own('肩C'), own('肩'), onArm(0), undoing(own('肩P')));
    put(own('腕'), own('肩C'), onArm(0));
    put(own('腕捩'), own('腕'), onArm(1.6), { fixedAxis: unitAxis(down) });
    put(own('ひじ'), own('腕捩'), onArm(2.7));
    put(own('手捩'), own('ひじ'), onArm(3.9), { fixedAxis: unitAxis(down) });
    put(own('手首'), own('手捩'), onArm(4.75));
    FINGERS.forEach((finger, place) => {
      const joints = place === 0 ? ['０', '１', '２'] : ['１', '２', '３'];
      joints.forEach((joint, step) => {
        const parent = own(step === 0 ? '手首' : finger + joints[step - 1]);
        put(own(finger + joint), parent, onArm((place === 0 ? 4.9 : 5.7) + step * 0.3, place * 0.2 - 0.5));
      });
    });
    const [hip, ankle, toe]: Vec3[] = [
      [x * 0.8, MIKU.hipHeight, -0.07],
      [x * 0.88, 1.34, 0],
      [x * 0.93, 0, -2.4],
    ];
    put(`腰キャンセル${side}`, '下半身', hip, undoing('腰'));
    put(own('足'), `腰キャンセル${side}`, hip);
    put(own('ひざ'), own('足'), [x * 0.67, 6.09, -0.05]);
    put(own('足首'), own('ひざ'), ankle);
    put(own('つま先'), own('足首'), toe);
    const knee = { bone: at(own('ひざ')), limits: { min: [-Math.PI, 0, 0], max: [-0.008, 0, 0] } } as const;
    put(own('足IK親'), '全ての親', [ankle[0], 0, 0]);
    put(own('足ＩＫ'), own('足IK親'), ankle, {
      ik: { effector: at(own('足首')), iterations: 40, limitAngle: 2, links: [knee, { bone: at(own('足')) }] },
    });
    put(own('つま先ＩＫ'), own('足ＩＫ'), toe, {
      ik: { effector: at(own('つま先')), iterations: 3, limitAngle: 4, links: [{ bone: at(own('足首')) }] },
    });
  });
  return bones;
}

let standIn: Model | undefined;

/** A skeleton with Miku's proportions and the semi-standard bones, used when an actor has no model. */
export function standInModel(): Model {
  standIn ??= {
    ...{ name: '', englishName: '', comment: '', englishComment: '' },
    ...{ vertices: emptyVertices(0), indices: new Uint32Array(0), textures: [], materials: [] },
    ...{ bones: standInBones(), morphs: [], displayGroups: [], rigidBodies: [], joints: [], softBodies: [] },
  };
  return standIn;
}

/** The assumed length of a bone that a clip animates but the model lacks. */
const STRAY_TAIL: Vec3 = [0, 10, 0];

const originals = new WeakMap<Model, Model>();

/** Undoes `withStrays`. The bones that it adds have no parent, so they are not body parts whatever their names. */
export function withoutStrays(model: Model): Model {
  return originals.get(model) ?? model;
}

/** The model with a parentless bone or an empty morph appended for each track that it cannot bind. */
export function withStrays(model: Model, clips: Iterable<Clip>): Model {
  const [bones, morphs] = [new Set<string>(), new Set<string>()];
  for (const clip of clips) {
    const binding = bindClip(clip, model);
    for (const [id, track] of clip.tracks) {
      const names = track.kind === 'morph' ? morphs : track.kind === 'bone' || track.kind === 'ik' ? bones : undefined;
      if (!binding.has(id) && !hasName(itemsFor(model, track), track.name)) names?.add(track.name);
    }
  }
  if (bones.size + morphs.size === 0) return model;
  const free = {
    englishName: '',
    position: [0, 0, 0],
    parent: -1,
    layer: 0,
    flags: POSABLE,
    tail: STRAY_TAIL,
  } as const;
  const empty = { englishName: '', panel: MorphPanel.other, kind: 'group', members: [] } as const;
  const extended = {
    ...model,
    bones: model.bones.concat(Array.from(bones, (name): Bone => ({ name, ...free }))),
    morphs: model.morphs.concat(Array.from(morphs, (name): Morph => ({ name, ...empty }))),
  };
  originals.set(extended, withoutStrays(model));
  return extended;
}
