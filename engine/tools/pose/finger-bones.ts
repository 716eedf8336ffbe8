import { BoneFlag, type Model } from '../../../formats/pmx/model.ts';
import { carriedBy } from '../../playback/body/body.ts';

export const FINGERS = ['thumb', 'index', 'middle', 'ring', 'little'] as const;
export type FingerName = (typeof FINGERS)[number];

const FINGER_WORDS: Readonly<Record<FingerName, RegExp>> = {
  thumb: /親指|拇指|thumb/,
  index: /人差?し?指|食指|index|fore/,
  middle: /中指|middle/,
  ring: /薬指|无名指|(?<![a-z])(hand|finger)?ring|third/,
  little: /小指|little|pinky/,
};

/** The ends of fingers, and the helpers that only correct their mesh. */
const NOT_A_JOINT = /先|補助|握|拡|ik|end|tip|nub|twist|meta/;

/** The number in the name of one of the finger's joints. */
function numberIn(name: string, finger: FingerName): number | undefined {
  const plain = name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/left|right/, ' ');
  const digits = FINGER_WORDS[finger].test(plain) && !NOT_A_JOINT.test(plain) && /(\d+)\D*$/.exec(plain);
  return digits ? Number(digits[1]) : undefined;
}

/**
 * Each finger's joints below the wrist, from the palm outwards: at most three, and none for a finger that the model
 * lacks. They are found by Japanese, Chinese or English names.
 */
export function fingerBones(model: Model, wrist: number): Record<FingerName, number[]> {
  const inHand = carriedBy(model, [wrist]);
  const rotating = [...model.bones.keys()].filter(
    (bone) => inHand[bone] && model.bones[bone].flags & BoneFlag.rotatable,
  );
  const jointsBy = (finger: FingerName, field: 'name' | 'englishName'): number[] => {
    // Only the thumb bends at a bone numbered 0. In a finger, that is a bone of the palm.
    const numbers = finger === 'thumb' ? [0, 1, 2, 3] : [1, 2, 3];
    const found = rotating.map((bone) => numberIn(model.bones[bone][field], finger));
    return numbers.flatMap((number) => rotating[found.indexOf(number)] ?? []).slice(0, 3);
  };
  const jointsOf = (finger: FingerName): number[] =>
    [jointsBy(finger, 'name'), jointsBy(finger, 'englishName')].find(({ length }) => length > 0) ?? [];
  return {
    thumb: jointsOf('thumb'),
    index: jointsOf('index'),
    middle: jointsOf('middle'),
    ring: jointsOf('ring'),
    little: jointsOf('little'),
  };
}
