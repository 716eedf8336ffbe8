import type { Model } from '../../../formats/pmx/model.ts';
import type { VpdPose } from '../../../formats/vpd/vpd.ts';
import { inverse, NO_ROTATION, normalized } from '../../math/rotations.ts';
import { compose, IDENTITY, rotate, type Transform } from '../../math/transform.ts';
import { add, minus, ORIGIN, scaled } from '../../math/vectors.ts';
import { SIDE_PREFIXES, standardBone } from '../../playback/body/body.ts';
import { MIKU, proportionsOf } from '../../playback/body/proportions.ts';
import { standInModel } from '../../playback/body/stand-in.ts';

/** Which bones do the work of a semi-standard bone in a model that lacks it. */
interface Fold {
  readonly name: string;
  /** The bone above, which takes the whole value. With `turns`, it takes only the move. */
  readonly parent?: string;
  /** Bones below that only rotate. */
  readonly turns?: readonly string[];
  /** Bones below that also move. */
  readonly carries?: readonly string[];
  /** Bones from which a helper, such as 肩C or 腰キャンセル, takes the rotation away again. */
  readonly cancels?: readonly string[];
}

const both = (name: string): string[] => SIDE_PREFIXES.map((side) => side + name);

/** A bone comes before those that it is folded into, which the model may lack too. */
const FOLDS: readonly Fold[] = [
  { name: '上半身3', parent: '上半身2' },
  { name: '上半身1', parent: '上半身' },
  { name: '上半身2', parent: '上半身' },
  { name: '腰', parent: 'グルーブ', turns: ['下半身', '上半身'], cancels: both('足') },
  { name: 'グルーブ', parent: 'センター' },
  { name: '両目', turns: both('目') },
  ...SIDE_PREFIXES.flatMap((side): Fold[] => [
    { name: `${side}肩P`, turns: [`${side}肩`], cancels: [`${side}腕`] },
    { name: `${side}腕捩`, parent: `${side}腕` },
    { name: `${side}手捩`, turns: [`${side}手首`] },
    { name: `${side}親指0`, turns: [`${side}親指1`] },
    { name: `${side}足IK親`, carries: [`${side}足IK`] },
  ]),
  { name: '全ての親', carries: ['センター', ...both('足IK')] },
];

/** How far a bone's value moves a bone below it. A bone that the model lacks is where the stand-in has it. */
function moveOf(model: Model, name: string, { position, rotation }: Transform, below: string): Transform['position'] {
  const [standIn, scale] = [standInModel(), proportionsOf(model).hipHeight / MIKU.hipHeight];
  const [pivot, point] = [name, below].map(
    (each) =>
      model.bones[standardBone(model, each)]?.position ??
      scaled(standIn.bones[standardBone(standIn, each)].position, scale),
  );
  const offset = minus(point, pivot);
  return add(position, minus(rotate(rotation, offset), offset));
}

/** The pose with the values of the semi-standard bones that the model lacks merged into the bones that it has. */
export function foldPose(model: Model, pose: VpdPose): VpdPose {
  const plain = (name: string): string => name.normalize('NFKC');
  const values = new Map(
    pose.bones.map(({ name, translation, rotation }): [string, Transform] => [
      plain(name),
      { position: translation, rotation: normalized(rotation) },
    ]),
  );
  const changed = new Set<string>();
  const change = (name: string, to: (value: Transform) => Transform): void => {
    values.set(name, to(values.get(name) ?? IDENTITY));
    changed.add(name);
  };
  for (const { name, parent, turns = [], carries = [], cancels = [] } of FOLDS) {
    const value = values.get(name);
    if (!value || standardBone(model, name) >= 0) continue;
    const { rotation } = value;
    const prepend = (bone: string, outer: Transform): void => change(bone, (own) => compose(outer, own));
    for (const bone of turns) prepend(bone, { position: ORIGIN, rotation });
    for (const bone of cancels) prepend(bone, { position: ORIGIN, rotation: inverse(rotation) });
    for (const bone of carries) prepend(bone, { position: moveOf(model, name, value, bone), rotation });
    if (parent) {
      const rest = turns.length > 0 ? { position: moveOf(model, name, value, turns[0]), rotation: NO_ROTATION } : value;
      change(parent, (own) => compose(own, rest));
    }
    values.delete(name);
    changed.add(name);
  }
  const merged = [...values].flatMap(([name, { position, rotation }]) =>
    changed.has(name)
      ? { name: model.bones[standardBone(model, name)]?.name ?? name, translation: position, rotation }
      : [],
  );
  return { ...pose, bones: [...pose.bones.filter(({ name }) => !changed.has(plain(name))), ...merged] };
}
