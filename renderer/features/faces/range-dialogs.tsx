import { type ReactNode, useState } from 'react';
import type { FrameRange } from '../../../engine/document/ranges.ts';
import { bothNames } from '../../base/state/name-language.ts';
import { runJob } from '../../editor/jobs/jobs.ts';
import { usePlayback } from '../../editor/state/clock.ts';
import { useEditor } from '../../editor/state/editor.ts';
import type { PosedModel } from '../../editor/state/picked.ts';
import { Field, Select } from '../../ui/fields.tsx';
import { Modal } from '../../ui/modal.tsx';
import { ParamFields, useParams } from '../../ui/param-fields.tsx';
import { RangeEndField } from '../../ui/range-end-field.tsx';
import { t } from './messages.ts';

interface DialogProps {
  readonly posed: PosedModel;
  close(): void;
}

/** A frame range and its fields. It starts as the loop range, or the whole scene. */
function useRange(): [FrameRange, ReactNode] {
  const [range, setRange] = useState<FrameRange>(
    usePlayback.getState().range ?? [0, useEditor.getState().lastFrame || 300],
  );
  const fields = (
    <Field label={t('faces.frames')}>
      <RangeEndField label={t('faces.from')} range={range} end={0} onChange={setRange} />–
      <RangeEndField label={t('faces.to')} range={range} end={1} onChange={setRange} />
    </Field>
  );
  return [range, fields];
}

export function BlinkDialog({ posed: { actor, model }, close }: DialogProps): ReactNode {
  const [range, rangeFields] = useRange();
  const [values, change] = useParams('face.blink');
  const [morph, setMorph] = useState(-1);
  const run = (): Promise<void> => {
    close();
    return runJob('face.blink', { ...values, actor: actor.id, range, morph: morph < 0 ? undefined : morph });
  };
  return (
    <Modal title={t('faces.blinkTitle')} width={360} close={close} action={{ label: t('faces.setKeys'), run }}>
      <p className="quiet">{t('faces.blinkText')}</p>
      {rangeFields}
      <ParamFields id="face.blink" values={values} onChange={change} />
      <Field label={t('faces.blinkMorph')}>
        <Select
          label={t('faces.blinkMorph')}
          value={morph}
          options={[
            { value: -1, label: t('faces.byName') },
            ...model.morphs.map((item, value) => ({ value, label: bothNames('morph', item) })),
          ]}
          onChange={setMorph}
        />
      </Field>
    </Modal>
  );
}

export function LookDialog({ posed: { actor }, close }: DialogProps): ReactNode {
  const [range, rangeFields] = useRange();
  const [values, change] = useParams('face.lookAtCamera');
  const run = (): Promise<void> => {
    close();
    return runJob('face.lookAtCamera', { ...values, actor: actor.id, range });
  };
  return (
    <Modal title={t('faces.lookTitle')} width={360} close={close} action={{ label: t('faces.setKeys'), run }}>
      <p className="quiet">{t('faces.lookText')}</p>
      {rangeFields}
      <ParamFields id="face.lookAtCamera" values={values} onChange={change} />
    </Modal>
  );
}
