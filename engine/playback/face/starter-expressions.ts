import { type Model, MorphPanel } from '../../../formats/pmx/model.ts';
import type { ExpressionBlock, StarterExpression } from '../../document/face.ts';
import { nameFinder } from '../skeleton/name-finder.ts';
import { morphFinder, type Weights } from './face-morphs.ts';

/** One feature of a face: the usual morphs for it, best first, each with its weight. The first that a model has is used. */
type Feature = Readonly<Record<string, number>>;

type Recipe = Readonly<Partial<Record<'brow' | 'eye' | 'mouth' | 'other', readonly Feature[]>>>;

const GLAD_BROWS: Feature = { にこり: 0.9, Fcl_BRW_Joy: 0.8, 眉上げ: 0.4, 上: 0.3, browOuterUp: 0.4 };
const SMILE: Feature = { にやり: 0.8, 口角上げ: 0.8, にっこり: 0.8, Fcl_MTH_Fun: 0.8, mouthSmile: 0.7, い: 0.35 };
const FROWN: Feature = { '∧': 0.7, への字: 0.8, 口角下げ: 0.8, Fcl_MTH_Angry: 0.7, ふんっ: 0.6, う: 0.25 };
const smilingEyes = (weight: number): Feature => ({ 笑い: weight, Fcl_EYE_Joy: weight, まばたき: weight });
const troubledBrows = (weight: number): Feature => ({ 困る: weight, Fcl_BRW_Sorrow: weight, browInnerUp: weight });

const RECIPES: Readonly<Record<StarterExpression, Recipe>> = {
  smile: { brow: [GLAD_BROWS], eye: [smilingEyes(0.15)], mouth: [SMILE] },
  happy: { brow: [GLAD_BROWS], eye: [smilingEyes(1)], mouth: [SMILE] },
  laugh: { brow: [GLAD_BROWS], eye: [smilingEyes(1)], mouth: [{ ワ: 0.9, わらい口: 0.9, Fcl_MTH_Joy: 0.9, あ: 0.8 }] },
  wink: {
    brow: [GLAD_BROWS],
    eye: [{ ウィンク: 1, ウィンク2: 1, Fcl_EYE_Joy_L: 1, eyeBlinkLeft: 1 }],
    mouth: [SMILE],
  },
  winkRight: {
    brow: [GLAD_BROWS],
    eye: [{ ウィンク右: 1, ウィンク2右: 1, ウィンク右2: 1, Fcl_EYE_Joy_R: 1, eyeBlinkRight: 1 }],
    mouth: [SMILE],
  },
  calm: { brow: [troubledBrows(0.25)], eye: [{ まばたき: 1, Fcl_EYE_Close: 1, eyeBlink: 1 }] },
  shy: {
    brow: [troubledBrows(0.7)],
    eye: [smilingEyes(0.25)],
    mouth: [{ にやり: 0.4, 口角上げ: 0.4, う: 0.2 }],
    other: [{ 照れ: 1, 頬染め: 1, 赤面: 1 }],
  },
  sad: { brow: [troubledBrows(1)], eye: [{ まばたき: 0.25, Fcl_EYE_Sorrow: 0.8 }], mouth: [FROWN] },
  serious: { brow: [{ 真面目: 1, 怒り: 0.4, browDown: 0.4 }], eye: [{ キリッ: 0.6, まばたき: 0.1 }] },
  angry: {
    brow: [{ 怒り: 1, Fcl_BRW_Angry: 1, browDown: 1 }, { 下: 0.3 }],
    eye: [{ キリッ: 0.8, Fcl_EYE_Angry: 0.8, じと目: 0.4, まばたき: 0.18 }],
    mouth: [FROWN],
  },
  smug: {
    brow: [{ 怒り: 0.45, 真面目: 0.6 }],
    eye: [{ じと目: 0.7, まばたき: 0.25 }],
    mouth: [{ にやり: 1, 口角上げ: 1, mouthSmile: 0.8, い: 0.4 }],
  },
  surprised: {
    brow: [{ 上: 0.9, びっくり眉: 1, Fcl_BRW_Surprised: 1, browOuterUp: 0.8 }],
    eye: [{ びっくり: 0.9, Fcl_EYE_Surprised: 1, eyeWide: 0.9 }, { 瞳小: 0.3 }],
    mouth: [{ お: 0.75, Fcl_MTH_Surprised: 0.8, あ: 0.5 }],
  },
};

/** These are nothing without their eyes: a wink would be a mere smile. */
const OF_THE_EYES: readonly StarterExpression[] = ['happy', 'wink', 'winkRight', 'calm'];

/** The most usual morph of every feature, with its panel. */
export const USUAL_MORPHS: ReadonlyMap<string, number> = new Map(
  Object.values(RECIPES).flatMap((recipe) =>
    (['brow', 'eye', 'mouth', 'other'] as const).flatMap((part) =>
      (recipe[part] ?? []).map((feature) => [Object.keys(feature)[0], MorphPanel[part]] as const),
    ),
  ),
);

/** An expression's weights on a model, without the morphs that it lacks. Empty if it cannot make the expression. */
export function expressionOn(model: Model, expression: ExpressionBlock['expression']): Weights {
  if (typeof expression !== 'string') {
    const find = nameFinder(model.morphs);
    const found = expression.morphs.map(({ name, weight }) => [find(name), weight] as const);
    return new Map(found.filter(([morph]) => morph >= 0));
  }
  const find = morphFinder(model);
  const weightsOf = (features: readonly Feature[] = []): (readonly [number, number])[] =>
    features.flatMap((feature) => {
      const options = Object.entries(feature).map(([name, weight]) => [find(name), weight] as const);
      return options.filter(([morph]) => morph >= 0).slice(0, 1);
    });
  if (OF_THE_EYES.includes(expression) && weightsOf(RECIPES[expression].eye).length === 0) return new Map();
  return new Map(Object.values(RECIPES[expression]).flatMap(weightsOf));
}
