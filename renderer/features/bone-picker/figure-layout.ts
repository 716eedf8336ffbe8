import { standardBone } from '../../../engine/playback/body/body.ts';
import { englishNameOf } from '../../../engine/playback/body/english-names.ts';
import { HANDS, type Hand } from '../../../engine/tools/limbs/grip.ts';
import { boneKinds } from '../../../engine/tools/pose/bone-kinds.ts';
import type { FingerName } from '../../../engine/tools/pose/finger-bones.ts';
import { handRigs } from '../../../engine/tools/pose/hand-rig.ts';
import { memoize } from '../../../formats/base/memoize.ts';
import type { Model } from '../../../formats/pmx/model.ts';

/** The figure faces the user, so its left is on the right. X counts from its middle. */
export const FIGURE = { width: 268, height: 166 } as const;

type Place = readonly [x: number, y: number];

const TRUNK: Readonly<Record<string, Place>> = {
  両目: [0, 9],
  頭: [0, 24],
  首: [0, 39],
  上半身2: [0, 55],
  上半身: [0, 70],
  下半身: [0, 85],
  腰: [0, 104],
  センター: [0, 120],
  グルーブ: [0, 136],
  全ての親: [0, 158],
};

const LEFT_SIDE: Readonly<Record<string, Place>> = {
  目: [15, 13],
  肩P: [26, 31],
  肩: [17, 46],
  腕: [35, 46],
  腕捩: [54, 46],
  ひじ: [73, 46],
  手捩: [92, 46],
  手首: [111, 46],
  足: [17, 93],
  ひざ: [20, 117],
  足首: [20, 141],
  足先EX: [20, 158],
  足IK: [37, 141],
  足IK親: [37, 158],
  つま先IK: [54, 158],
};

/** From the palm outwards. */
export const LEFT_FINGERS: Readonly<Record<FingerName, readonly Place[]>> = {
  thumb: [
    [74, 128],
    [62, 117],
    [55, 103],
  ],
  index: [
    [81, 104],
    [79, 89],
    [77, 74],
  ],
  middle: [
    [96, 101],
    [95, 86],
    [94, 71],
  ],
  ring: [
    [111, 103],
    [111, 88],
    [111, 73],
  ],
  little: [
    [125, 109],
    [126, 94],
    [127, 79],
  ],
};
const LEFT_PALM: Place = [101, 125];

/** A place on the figure, which picks one bone, or with `palm`, all the fingers of that hand. */
export interface Spot {
  readonly bones: readonly number[];
  readonly place: Place;
  readonly palm?: Hand;
}

function boneFor(model: Model, standard: string): number {
  const [bone, english] = [standardBone(model, standard), englishNameOf('bone', { name: standard })?.toLowerCase()];
  if (bone >= 0) return bone;
  return model.bones.findIndex(({ name, englishName }) =>
    [name, englishName].some((each) => each.toLowerCase() === english),
  );
}

function spotsOfSide(model: Model, hand: Hand): Spot[] {
  const sided = ([x, y]: Place): Place => [hand === 'left' ? x : -x, y];
  const limbs = Object.entries(LEFT_SIDE).map(([name, place]) => ({
    bones: [boneFor(model, (hand === 'left' ? '左' : '右') + name)],
    place: sided(place),
  }));
  const joints = (handRigs(model)[hand]?.fingers ?? []).flatMap(({ name, bones }) => {
    const places = name === 'thumb' ? LEFT_FINGERS.thumb.slice(-bones.length) : LEFT_FINGERS[name];
    return bones.map((bone, joint) => ({ bones: [bone], place: sided(places[joint]) }));
  });
  return [...limbs, ...joints, { bones: joints.flatMap(({ bones }) => bones), place: sided(LEFT_PALM), palm: hand }];
}

/** The figure has a spot only for a bone that the model has and shows. */
export const spotsOf = memoize((model: Model): Spot[] => {
  const trunk = Object.entries(TRUNK).map(([name, place]) => ({ bones: [boneFor(model, name)], place }));
  return [...trunk, ...HANDS.flatMap((hand) => spotsOfSide(model, hand))].filter(({ bones }) =>
    bones.some((bone) => bone >= 0 && boneKinds(model)[bone] !== 'hidden'),
  );
});
