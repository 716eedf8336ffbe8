import { type Model, type Morph, MorphPanel } from '../../../formats/pmx/model.ts';
import type { Actor } from '../../document/project.ts';
import { SHAPE_KANA, VOWELS } from '../../document/syllables.ts';
import { standInModel } from '../body/stand-in.ts';
import { type Models, modelOf } from '../skeleton/models.ts';
import { USUAL_MORPHS } from './starter-expressions.ts';

let standIn: Model | undefined;

function standInFace(): Model {
  const panels = new Map([...VOWELS.map((vowel) => [SHAPE_KANA[vowel], MorphPanel.mouth] as const), ...USUAL_MORPHS]);
  const morphs = Array.from(
    panels,
    ([name, panel]): Morph => ({ name, englishName: '', panel, kind: 'group', members: [] }),
  );
  return { ...standInModel(), morphs };
}

/** The actor's model. Without one, a stand-in that has the five vowels and the usual morphs of expressions. */
export function faceModelOf(models: Models, actor: Actor): Model {
  standIn ??= standInFace();
  return modelOf(models, actor) ?? standIn;
}
