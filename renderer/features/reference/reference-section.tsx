import { FolderOpen, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { LIMITS } from '../../../formats/base/limits.ts';
import { CommandButton } from '../../commands/command-button.tsx';
import { EditNumber } from '../../editor/state/edit-number.tsx';
import { useEditor } from '../../editor/state/editor.ts';
import { Check, Field, Section } from '../../ui/fields.tsx';
import { t } from './messages.ts';
import { changeReferenceSettings, PLACES, useReferenceSettings } from './settings.ts';

const OFFSETS = { min: -LIMITS.frame, max: LIMITS.frame };

export function ReferenceSection(): ReactNode {
  const reference = useEditor(({ project }) => project.reference);
  const { referencePlace, referenceOpacity, referenceMirrored } = useReferenceSettings();
  const tools = (
    <>
      <CommandButton id="reference.open" icon={FolderOpen} look="bare" />
      <CommandButton id="reference.remove" icon={Trash2} look="bare" />
    </>
  );
  return (
    <Section title={t('reference.name')} tools={tools}>
      <p className={reference ? 'clip selectable' : 'quiet'} title={reference?.file.path}>
        {reference?.file.name ?? t('reference.none')}
      </p>
      {reference && (
        <>
          <Field label={t('reference.starts')}>
            <EditNumber
              label={t('reference.offset')}
              value={reference.offset}
              decimals={1}
              step={1}
              unit={t('reference.frames')}
              {...OFFSETS}
              edit="reference.move"
              params={(offset) => ({ offset })}
            />
          </Field>
          <Field label={t('reference.place')}>
            {PLACES.map((place) => (
              <CommandButton key={place} id={`reference.${place}`} label={t(`reference.${place}`)} />
            ))}
          </Field>
          {referencePlace === 'behind' && (
            <Field label={t('reference.opacity')}>
              <input
                type="range"
                className="reference-opacity"
                aria-label={t('reference.opacity')}
                min={10}
                max={100}
                value={Math.round(referenceOpacity * 100)}
                onChange={({ target }) => changeReferenceSettings({ referenceOpacity: target.valueAsNumber / 100 })}
              />
            </Field>
          )}
          <Check
            label={t('reference.mirror')}
            checked={referenceMirrored}
            onChange={(on) => changeReferenceSettings({ referenceMirrored: on })}
          />
          <div className="row spread">
            <CommandButton id="reference.useSound" label={t('reference.useSound')} />
          </div>
        </>
      )}
    </Section>
  );
}
