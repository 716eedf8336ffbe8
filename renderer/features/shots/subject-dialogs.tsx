import { type ReactNode, useState } from 'react';
import { SUBJECT_PARTS } from '../../../engine/document/shot-facts.ts';
import { clock } from '../../editor/state/clock.ts';
import { edit } from '../../editor/state/editor.ts';
import { ToolPanel } from '../../editor/tools/tool-panel.tsx';
import { optionsOf, SelectField } from '../../ui/fields.tsx';
import { closing, Modal } from '../../ui/modal.tsx';
import { BoneField, boneAmong, bonesOf, WhoField } from './fields.tsx';
import { t } from './messages.ts';
import type { ShotDialogProps } from './shot-dialogs.tsx';
import { anglesOf, currentSubject, framingOf } from './shot-subject.ts';

export function BonePanel({ shot, close }: ShotDialogProps): ReactNode {
  const [subject, setSubject] = useState(() => currentSubject(shot));
  const [frame] = useState(() => Math.floor(clock.frame));
  const bones = bonesOf(subject.dancers);
  const bone = boneAmong(bones, subject.bone);
  return (
    <ToolPanel
      title={t('shots.boneTitle', { number: shot.index + 1 })}
      id="shots.frame"
      params={framingOf({ ...subject, part: 'bone', bone }, anglesOf(shot), frame)}
      close={close}
    >
      <WhoField who={subject.dancers} onChange={(dancers) => setSubject({ ...subject, dancers })} />
      <BoneField bones={bones} value={bone} onChange={(name) => setSubject({ ...subject, bone: name })} />
    </ToolPanel>
  );
}

/** Corrects a shot's subject, and leaves its camera alone. */
export function SubjectDialog({ shot, close }: ShotDialogProps): ReactNode {
  const [subject, setSubject] = useState(() => currentSubject(shot));
  const { dancers, part = 'full' } = subject;
  const bones = bonesOf(dancers);
  const bone = boneAmong(bones, subject.bone);
  const run = closing(close, () => edit('shots.subject', { frame: shot.first, dancers, part, bone }));
  return (
    <Modal
      title={t('shots.subjectTitle', { number: shot.index + 1 })}
      width={340}
      close={close}
      action={{ label: t('shots.setSubject'), run }}
    >
      <p className="quiet">{t('shots.subjectText')}</p>
      <WhoField who={dancers} onChange={(who) => setSubject({ ...subject, dancers: who })} />
      <SelectField
        label={t('shots.subject')}
        value={part}
        options={optionsOf(SUBJECT_PARTS, (each) => t(`shots.${each}`))}
        onChange={(next) => setSubject({ ...subject, part: next })}
      />
      {part === 'bone' && (
        <BoneField bones={bones} value={bone} onChange={(name) => setSubject({ ...subject, bone: name })} />
      )}
    </Modal>
  );
}
