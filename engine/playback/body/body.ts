import { memoize } from '../../../formats/base/memoize.ts';
import type { Model } from '../../../formats/pmx/model.ts';

export const SIDE_PREFIXES = ['左', '右'] as const;

/** Every field is a bone's index, or -1 where the model lacks it. */
export interface Leg {
  readonly hip: number;
  readonly knee: number;
  readonly ankle: number;
  readonly toe: number;
  readonly goal: number;
  readonly toeGoal: number;
}

export interface Arm {
  readonly shoulder: number;
  readonly arm: number;
  readonly armTwist: number;
  readonly elbow: number;
  readonly wristTwist: number;
  readonly wrist: number;
}

/** The bones that MMD's motions expect, found by their usual names. Pairs are left, then right. */
export interface Body {
  readonly master: number;
  readonly center: number;
  readonly groove: number;
  readonly waist: number;
  readonly lower: number;
  readonly upper: number;
  readonly upper2: number;
  readonly neck: number;
  readonly head: number;
  readonly eyes: readonly number[];
  readonly arms: readonly Arm[];
  readonly legs: readonly Leg[];
}

type Skeletal = Pick<Model, 'bones'>;

const byPlainName = memoize(
  (bones: Model['bones']) => new Map(bones.map((bone, at) => [bone.name.normalize('NFKC'), at] as const).reverse()),
);

/** Like `findBone`, but ignores character width: `足IK` matches `足ＩＫ`, and `上半身2` matches `上半身２`. */
export function standardBone({ bones }: Skeletal, name: string): number {
  return byPlainName(bones).get(name.normalize('NFKC')) ?? -1;
}

export function bodyOf(model: Skeletal): Body {
  const find = (name: string): number => standardBone(model, name);
  const effectorOf = (goal: number, name: string): number => model.bones[goal]?.ik?.effector ?? find(name);
  return {
    master: find('全ての親'),
    center: find('センター'),
    groove: find('グルーブ'),
    waist: find('腰'),
    lower: find('下半身'),
    upper: find('上半身'),
    upper2: find('上半身2'),
    neck: find('首'),
    head: find('頭'),
    eyes: SIDE_PREFIXES.map((side) => find(`${side}目`)),
    arms: SIDE_PREFIXES.map((side) => ({
      shoulder: find(`${side}肩`),
      arm: find(`${side}腕`),
      armTwist: find(`${side}腕捩`),
      elbow: find(`${side}ひじ`),
      wristTwist: find(`${side}手捩`),
      wrist: find(`${side}手首`),
    })),
    legs: SIDE_PREFIXES.map((side) => {
      const [goal, toeGoal] = [find(`${side}足IK`), find(`${side}つま先IK`)];
      const [ankle, toe] = [effectorOf(goal, `${side}足首`), effectorOf(toeGoal, `${side}つま先`)];
      return { hip: find(`${side}足`), knee: find(`${side}ひざ`), ankle, toe, goal, toeGoal };
    }),
  };
}

/** The bone's parent first, and the root last. */
export function ancestorsOf({ bones }: Skeletal, bone: number): number[] {
  const line: number[] = [];
  for (let above = bones[bone]?.parent ?? -1; above >= 0; above = bones[above].parent) line.push(above);
  return line;
}

/** A flag for each bone: 1 for the bones in `tops` and all their descendants. */
export function carriedBy({ bones }: Skeletal, tops: readonly number[]): Uint8Array {
  const children = bones.map((): number[] => []);
  for (const [bone, { parent }] of bones.entries()) children[parent]?.push(bone);
  const reached = new Set(tops.filter((bone) => bone >= 0));
  for (const bone of reached) for (const child of children[bone]) reached.add(child);
  return Uint8Array.from(bones, (_, bone) => (reached.has(bone) ? 1 : 0));
}
