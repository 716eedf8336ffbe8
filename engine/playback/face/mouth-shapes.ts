import { memoize } from '../../../formats/base/memoize.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import type { MouthSettings } from '../../document/face.ts';
import type { Actor } from '../../document/project.ts';
import { byShape, type MouthShape } from '../../document/syllables.ts';
import { clamp } from '../../math/numbers.ts';
import { bodyOf } from '../body/body.ts';
import { proportionsOf } from '../body/proportions.ts';
import { nameFinder } from '../skeleton/name-finder.ts';
import { morphFinder, openingOf, type Weights } from './face-morphs.ts';

/** A mouth shape on one model: morphs in their proportions, and the factor that gives the usual opening. */
export interface ShapeOnModel {
  readonly morphs: Weights;
  readonly strength: number;
}

/** MMD's names first, then those of models converted from VRM, VRChat and ARKit. */
const SHAPE_NAMES: Readonly<Record<MouthShape, readonly string[]>> = {
  a: ['あ', 'a', 'Fcl_MTH_A', 'vrc.v_aa', 'aa', '啊', 'あ２', 'jawOpen', 'ワ', '▲'],
  i: ['い', 'i', 'Fcl_MTH_I', 'vrc.v_ih', 'ih', 'い２'],
  u: ['う', 'u', 'Fcl_MTH_U', 'vrc.v_ou', 'ou', 'う２', 'mouthPucker'],
  e: ['え', 'e', 'Fcl_MTH_E', 'vrc.v_e', 'ee', 'え２'],
  o: ['お', 'o', 'Fcl_MTH_O', 'vrc.v_oh', 'oh', 'お２', 'mouthFunnel'],
  n: ['ん'],
};

type Blend = Partial<Record<MouthShape, number>>;

/** What to mix a missing vowel from, best first. Many models, even MMD's Miku, have no え. */
const BLENDS: Readonly<Record<MouthShape, readonly Blend[]>> = {
  a: [{ o: 1 }],
  i: [{ e: 0.6 }, { a: 0.3 }],
  u: [{ o: 0.6 }, { a: 0.3 }],
  e: [{ a: 0.5, i: 0.7 }, { a: 0.6 }],
  o: [{ a: 0.6, u: 0.7 }, { a: 0.7 }],
  n: [],
};

/** The median peak of people's keys. */
export const USUAL_WEIGHT = 0.7;
/** The openings of MMD's own models, in heights of the head, to which that weight is suited. */
const USUAL_OPENING: Readonly<Record<MouthShape, number>> = { a: 0.1, i: 0.04, u: 0.04, e: 0.045, o: 0.07, n: 0 };

/** The morph that the model has for each shape, or -1. */
export const shapeMorphs = memoize((model: Model) => byShape((shape) => morphFinder(model)(...SHAPE_NAMES[shape])));

/** A morph that opens unusually wide gets less weight, and a faint one more. The model's own style mostly stays. */
function strengthOf(model: Model, shape: MouthShape, morph: number): number {
  const { height } = proportionsOf(model);
  const head = height - (model.bones[bodyOf(model).head]?.position[1] ?? 0.845 * height);
  const opening = morph < 0 ? 0 : openingOf(model.morphs[morph]) / head;
  const factor = opening > 0 && shape !== 'n' ? clamp(Math.sqrt(USUAL_OPENING[shape] / opening), 0.75, 1.15) : 1;
  return Math.round(100 * USUAL_WEIGHT * factor) / 100;
}

export const guessedShapes = memoize((model: Model): Readonly<Record<MouthShape, ShapeOnModel>> => {
  const own = shapeMorphs(model);
  return byShape((shape) => {
    const blends = [{ [shape]: 1 }, ...BLENDS[shape]].map((blend) => Object.entries(blend) as [MouthShape, number][]);
    const blend = blends.find((parts) => parts.every(([part]) => own[part] >= 0)) ?? [];
    const morphs = new Map(blend.map(([part, weight]) => [own[part], weight]));
    return { morphs, strength: strengthOf(model, shape, own[shape]) };
  });
});

/** The user's settings, if they were made for the model that the actor has now. */
export function mouthSettingsOf({ face, asset }: Actor): MouthSettings['shapes'] {
  return face?.mouth?.model === (asset?.hash ?? '') ? face.mouth.shapes : {};
}

export function shapesOf(model: Model, actor: Actor): Readonly<Record<MouthShape, ShapeOnModel>> {
  const [guessed, settings, find] = [guessedShapes(model), mouthSettingsOf(actor), nameFinder(model.morphs)];
  return byShape((shape) => {
    const { morph, strength } = settings[shape] ?? { strength: guessed[shape].strength };
    const index = morph === undefined ? -1 : find(morph);
    return { morphs: index < 0 ? guessed[shape].morphs : new Map([[index, 1]]), strength };
  });
}

/** The morphs whose keys a row of syllables takes the place of. */
export function mouthMorphs(model: Model, actor: Actor): number[] {
  const shapes = [guessedShapes(model), shapesOf(model, actor)].flatMap((each) => Object.values(each));
  return [...new Set(shapes.flatMap(({ morphs }) => [...morphs.keys()]))];
}
