import { type KeyboardEvent, type ReactNode, useMemo, useState } from 'react';
import { SHAPE_KANA, VOWELS } from '../../../engine/document/syllables.ts';
import { vowelMorphs } from '../../../engine/tools/face/vowels.ts';
import { CommandButton } from '../../commands/command-button.tsx';
import type { PosedModel } from '../../editor/state/picked.ts';
import { FACE_TABS, useFaceTab } from '../../editor/state/picked-blocks.ts';
import { usePosedModel } from '../../editor/state/pose-tab.ts';
import { Button } from '../../ui/button.tsx';
import { SearchField } from '../../ui/fields.tsx';
import { NumberInput } from '../../ui/number-field.tsx';
import { Expressions } from './expressions.tsx';
import { ExpressionsTab } from './expressions-tab.tsx';
import { changeFaceSettings, MAX_LEAD_IN, useFaceSettings } from './face-state.ts';
import { t } from './messages.ts';
import { GROUP_NAMES, matchingMorphs } from './morph-lines.ts';
import { MorphList } from './morph-list.tsx';
import './faces.css';

const FILTERS = ['all', ...GROUP_NAMES, 'inUse'] as const;

function Face({ posed }: { posed: PosedModel }): ReactNode {
  const [search, setSearch] = useState('');
  const [show, setShow] = useState<(typeof FILTERS)[number]>('all');
  const leadIn = useFaceSettings(({ faceLeadIn }) => faceLeadIn);
  const groups = useMemo(() => matchingMorphs(posed.model, search), [posed.model, search]);
  const onKeyDown = ({ key, currentTarget, nativeEvent }: KeyboardEvent<HTMLInputElement>): void => {
    if (nativeEvent.isComposing) return;
    if (key === 'Escape') setSearch('');
    if (key === 'Escape' || key === 'Enter') currentTarget.blur();
  };
  return (
    <>
      <div className="row">
        <SearchField label={t('faces.search')} value={search} onChange={setSearch} onKeyDown={onKeyDown} />
        <span className="quiet lead-in" title={t('faces.leadInTip')}>
          {t('faces.leadIn')}
        </span>
        <NumberInput
          label={t('faces.leadIn')}
          value={leadIn}
          step={0.1}
          width={36}
          max={MAX_LEAD_IN}
          onChange={(faceLeadIn) => changeFaceSettings({ faceLeadIn })}
        />
      </div>
      <div className="row evenly">
        {FILTERS.map((filter) => (
          <Button key={filter} label={t(`faces.${filter}`)} pressed={show === filter} onClick={() => setShow(filter)} />
        ))}
      </div>
      <MorphList key={`${show} ${search}`} posed={posed} groups={groups} show={show} />
      {vowelMorphs(posed.model).size > 0 && (
        <div className="row evenly">
          {VOWELS.map((vowel) => (
            <CommandButton key={vowel} id={`vowel.${vowel}`} label={`${SHAPE_KANA[vowel]} ${vowel}`} />
          ))}
          <CommandButton id="vowel.close" label={t('faces.closeMouth')} />
        </div>
      )}
      <Expressions actor={posed.actor.id} />
      <div className="row evenly">
        <CommandButton id="face.clear" label={t('faces.clear')} />
        <CommandButton id="face.blink" label={t('faces.blinks')} />
        <CommandButton id="face.lookAtCamera" label={t('faces.gaze')} />
      </div>
    </>
  );
}

/** Takes the inspector's place in the Face workspace. */
export function FacePanel({ lips }: { lips: ReactNode }): ReactNode {
  const [posed, { tab }] = [usePosedModel(), useFaceTab()];
  return (
    <aside className="face-panel stack" aria-label={t('faces.name')}>
      <div className="row evenly">
        {FACE_TABS.map((each) => (
          <Button
            key={each}
            label={t(`faces.tab.${each}`)}
            pressed={tab === each}
            onClick={() => useFaceTab.setState({ tab: each })}
          />
        ))}
      </div>
      {tab !== 'syllables' && !posed && <p className="quiet">{t('faces.noModel')}</p>}
      {tab === 'morphs' && posed && <Face posed={posed} />}
      {tab === 'syllables' && <div className="face-tab">{lips}</div>}
      {tab === 'expressions' && posed && <ExpressionsTab posed={posed} />}
    </aside>
  );
}
