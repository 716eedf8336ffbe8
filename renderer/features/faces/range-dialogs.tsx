import { type ReactNode, useState } from 'react';
import type { FrameRange } from '../../../engine/document/ranges.ts';
import { bothNames } from '../../base/state/name-language.ts';
import { titleOf } from '../../commands/registry.ts';
import { runJob } from '../../editor/jobs/jobs.ts';
import { usePlayback } from '../../editor/state/clock.ts';
import { useEditor } from '../../editor/state/editor.ts';
import type { PosedModel } from '../../editor/state/picked.ts';
import { SelectField } from '../../ui/fields.tsx';
import { closing, Modal } from '../../ui/modal.tsx';
import { ParamFields, useParams } from '../../ui/param-fields.tsx';
import { RangeField } from '../../ui/range-field.tsx';
import { t } from './messages.ts';

interface DialogProps {
  readonly posed: PosedModel;
  close(): void;
}

/** The loop range, or else the whole scene. */
const offeredRange = (): FrameRange => usePlayback.getState().range ?? [0, useEditor.getState().lastFrame || 300];

export function BlinkDialog({ posed: { actor, model }, close }: DialogProps): ReactNode {
  const [range, setRange] = useState(offeredRange);
  const [values, change] = useParams('face.blink');
  const [morph, setMorph] = useState(-1);
  const run = closing(close, () =>
    runJob('face.blink', { ...values, actor: actor.id, range, morph: morph < 0 ? undefined : morph }),
  );
  return (
    <Modal title={titleOf('face.blink')} width={360} close={close} action={{ label: t('faces.setKeys'), run }}>
      <p className="quiet">{t('faces.blinkText')}</p>
      <RangeField range={range} onChange={setRange} />
      <ParamFields id="face.blink" values={values} onChange={change} />
      <SelectField
        label={t('faces.blinkMorph')}
        value={morph}
        options={[
          { value: -1, label: t('faces.byName') },
          ...model.morphs.map((item, value) => ({ value, label: bothNames('morph', item) })),
        ]}
        onChange={setMorph}
      />
    </Modal>
  );
}

export function LookDialog({ posed: { actor }, close }: DialogProps): ReactNode {
  const [range, setRange] = useState(offeredRange);
  const [values, change] = useParams('face.lookAtCamera');
  const run = closing(close, () => runJob('face.lookAtCamera', { ...values, actor: actor.id, range }));
  return (
    <Modal title={titleOf('face.lookAtCamera')} width={360} close={close} action={{ label: t('faces.setKeys'), run }}>
      <p className="quiet">{t('faces.lookText')}</p>
      <RangeField range={range} onChange={setRange} />
      <ParamFields id="face.lookAtCamera" values={values} onChange={change} />
    </Modal>
  );
}
