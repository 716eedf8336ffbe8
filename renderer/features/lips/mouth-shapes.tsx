import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Actor } from '../../../engine/document/project.ts';
import { MAX_STRENGTH, MOUTH_SHAPES, SHAPE_KANA } from '../../../engine/document/syllables.ts';
import { guessedShapes, mouthSettingsOf, shapesOf } from '../../../engine/playback/face/mouth-shapes.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { bothNames } from '../../base/state/name-language.ts';
import { EditNumber } from '../../editor/state/edit-number.tsx';
import { edit } from '../../editor/state/editor.ts';
import { Button } from '../../ui/button.tsx';
import { Section, Select } from '../../ui/fields.tsx';
import { t } from './messages.ts';

/** Which morph forms each vowel on this model, and its weight at a syllable's usual strength. */
export function MouthShapes({ actor, model }: { actor: Actor; model: Model }): ReactNode {
  const [guessed, shapes, settings] = [guessedShapes(model), shapesOf(model, actor), mouthSettingsOf(actor)];
  const morphs = model.morphs.map((item, value) => ({ value, label: bothNames('morph', item) }));
  return (
    <Section title={t('lips.mouthShapes')}>
      {MOUTH_SHAPES.map((shape) => {
        const [name, { strength }, morph] = [SHAPE_KANA[shape], shapes[shape], settings[shape]?.morph];
        const usual = Array.from(guessed[shape].morphs.keys(), (index) => model.morphs[index].name).join(' + ');
        const address = { actor: actor.id, shape };
        return (
          <div key={shape} className="mouth-shape">
            <span className="quiet">{`${name} ${shape}`}</span>
            <Select
              label={t('lips.shapeMorph', { name })}
              value={model.morphs.findIndex((item) => item.name === morph)}
              options={[{ value: -1, label: usual || t('lips.noMorph') }, ...morphs]}
              onChange={(index) =>
                edit('mouth.change', {
                  ...address,
                  setting: { strength, ...(index >= 0 && { morph: model.morphs[index].name }) },
                })
              }
            />
            <EditNumber
              edit="mouth.change"
              label={t('lips.shapeWeight', { name })}
              value={strength}
              min={0}
              max={MAX_STRENGTH}
              width={46}
              params={(wanted) => ({ ...address, setting: { ...settings[shape], strength: wanted } })}
            />
            <Button
              label={t('lips.guessShape', { name })}
              icon={RotateCcw}
              look="bare"
              disabled={!settings[shape]}
              onClick={() => edit('mouth.change', address)}
            />
          </div>
        );
      })}
    </Section>
  );
}
