import type { ReactNode } from 'react';
import { SCENE_CLIP } from '../../../engine/document/project.ts';
import { Field, Select } from '../../ui/fields.tsx';
import { KeySection, KeyValue, KeyVector, setFlag } from './key-fields.tsx';
import { t } from './messages.ts';
import { useInspected } from './use-inspected.ts';

/** In the units of MMD's own panels. */
export function LightPanel(): ReactNode {
  const light = useInspected({ clip: SCENE_CLIP, kind: 'light' });
  const shadow = useInspected({ clip: SCENE_CLIP, kind: 'shadow' });
  return (
    <>
      <KeySection of={light} name={t('inspector.light')}>
        <KeyVector of={light} index={0} label={t('inspector.color')} names={['R', 'G', 'B']} scale={255} decimals={0} />
        <KeyVector of={light} index={3} label={t('inspector.direction')} />
      </KeySection>
      <KeySection of={shadow} name={t('inspector.shadow')}>
        <Field label={t('inspector.mode')}>
          <Select
            label={t('inspector.mode')}
            value={shadow.key.flags?.[0] ?? 0}
            options={[0, 1, 2].map((mode) => ({
              value: mode,
              label: t(mode === 0 ? 'inspector.shadowOff' : 'inspector.shadowMode', { mode }),
            }))}
            onChange={(mode) => setFlag(shadow, 0, mode)}
          />
        </Field>
        <Field label={t('inspector.shadowRange')}>
          <KeyValue
            of={shadow}
            index={0}
            label={t('inspector.shadowRange')}
            scale={-100_000}
            offset={10_000}
            decimals={0}
            step={5}
          />
        </Field>
      </KeySection>
    </>
  );
}
