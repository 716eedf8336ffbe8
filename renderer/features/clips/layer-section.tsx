import { ArrowDown, ArrowUp, Trash2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { MASK_PARTS, type Mask } from '../../../engine/document/layers.ts';
import type { EditParams } from '../../../engine/tools/registry.ts';
import { namedAmong, shownName } from '../../base/state/name-language.ts';
import { CommandButton } from '../../commands/command-button.tsx';
import { EditNumber } from '../../editor/state/edit-number.tsx';
import { edit } from '../../editor/state/editor.ts';
import { posedModel, usePicked } from '../../editor/state/picked.ts';
import type { ChosenLayer } from '../../editor/state/strips.ts';
import { Button } from '../../ui/button.tsx';
import { Check, Field, optionsOf, Section, SelectField } from '../../ui/fields.tsx';
import { t } from './messages.ts';
import { NameField } from './name-field.tsx';
import { layerName } from './names.ts';

function MaskSection({ mask, change }: { mask: Mask; change(mask: Mask): void }): ReactNode {
  usePicked();
  const posed = posedModel();
  const picked = posed?.bones.map((bone) => posed.model.bones[bone].name) ?? [];
  const { parts, bones } = mask;
  const nameOf = (name: string): string => shownName('bone', namedAmong(posed?.model.bones, name));
  return (
    <Section title={t('clips.mask')}>
      <div className="switches">
        {MASK_PARTS.map((part) => (
          <Check
            key={part}
            label={t(`clips.${part}`)}
            checked={parts.includes(part)}
            onChange={(on) =>
              change({ bones, parts: MASK_PARTS.filter((each) => (each === part ? on : parts.includes(each))) })
            }
          />
        ))}
      </div>
      <ul className="row wrap mask-bones">
        {bones.map((name) => (
          <li key={name} className="row">
            {nameOf(name)}
            <Button
              label={t('clips.unmask', { name: nameOf(name) })}
              icon={X}
              look="bare"
              onClick={() => change({ parts, bones: bones.filter((each) => each !== name) })}
            />
          </li>
        ))}
      </ul>
      <Button
        label={t('clips.maskPicked')}
        disabled={picked.length === 0}
        onClick={() => change({ parts, bones: [...new Set([...bones, ...picked])] })}
      />
      {parts.length + bones.length === 0 && <p className="quiet">{t('clips.noMask')}</p>}
    </Section>
  );
}

export function LayerSection({ chosen: { layer, address } }: { chosen: ChosenLayer }): ReactNode {
  const change = (given: EditParams<'layers.change'>['change']): void =>
    edit('layers.change', { ...address, change: given });
  const percent = (layer.weight ?? 1) * 100;
  const tools = (
    <>
      <CommandButton id="layers.up" icon={ArrowUp} look="bare" />
      <CommandButton id="layers.down" icon={ArrowDown} look="bare" />
      <CommandButton id="layers.remove" icon={Trash2} look="bare" />
    </>
  );
  return (
    <>
      <Section title={t('clips.layer')} tools={tools}>
        <NameField
          label={t('clips.layerName')}
          name={layerName(layer, address.layer)}
          rename={(name) => change({ name: name || null })}
        />
        <SelectField
          label={t('clips.mode')}
          value={layer.adds ? 'adds' : 'overrides'}
          options={optionsOf(['overrides', 'adds'], (value) => t(`clips.${value}`))}
          onChange={(mode) => change({ adds: mode === 'adds' })}
        />
        <Field label={t('clips.weight')}>
          <EditNumber
            label={t('clips.weight')}
            value={percent}
            decimals={0}
            step={0.5}
            unit="%"
            min={0}
            max={100}
            edit="layers.change"
            params={(next) => ({ ...address, change: { weight: next / 100 } })}
          />
        </Field>
      </Section>
      <MaskSection
        mask={layer.mask ?? { parts: [], bones: [] }}
        change={(mask) => change({ mask: mask.parts.length + mask.bones.length > 0 ? mask : null })}
      />
    </>
  );
}
