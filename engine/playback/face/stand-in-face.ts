import { type Model, type Morph, MorphPanel } from '../../../formats/pmx/model.ts';
import type { Actor } from '../../document/project.ts';
import { SHAPE_KANA, VOWELS } from '../../document/syllables.ts';
import { standInModel } from '../body/stand-in.ts';
import { type Models, modelOf } from '../skeleton/models.ts';
import { USUAL_MORPHS } from './starter-expressions.ts';

let standIn: Model | undefined;

function madeFace(): Model {
  const panels = new Map([...VOWELS.map((vowel) => [SHAPE_KANA[vowel], MorphPanel.mouth] as const), ...USUAL_MORPHS]);
  const morphs = Array.from(
    panels,
    ([name, panel]): Morph => ({ name, englishName: '', panel, kind: 'group', members: [] }),
  );
  return { ...standInModel(), morphs };
}

/** A model that has the five vowels and the usual morphs of expressions. */
export function standInFace(): Model {
  standIn ??= madeFace();
  return standIn;
}

/** The actor's model or, without one, the stand-in. */
export function faceModelOf(models: Models, actor: Actor): Model {
  return modelOf(models, actor) ?? standInFace();
}
