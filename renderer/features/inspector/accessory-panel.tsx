import type { ReactNode } from 'react';
import { type Actor, clipIdOf } from '../../../engine/document/project.ts';
import { Field } from '../../ui/fields.tsx';
import { DEGREES } from '../../ui/parse-number.ts';
import { FollowField } from './follow-field.tsx';
import { KeySection, KeySwitch, KeyValue, KeyVector } from './key-fields.tsx';
import { LookSection } from './look-section.tsx';
import { t } from './messages.ts';
import { useInspected } from './use-inspected.ts';

export function AccessoryPanel({ actor }: { actor: Actor }): ReactNode {
  const placed = useInspected({ clip: clipIdOf(actor), kind: 'accessory' });
  return (
    <>
      <KeySection of={placed} name={t('inspector.placement')}>
        <KeyVector of={placed} index={0} label={t('inspector.position')} step={0.05} />
        <KeyVector
          of={placed}
          index={3}
          label={t('inspector.rotation')}
          scale={DEGREES}
          decimals={1}
          step={0.5}
          unit="°"
        />
        <Field label={t('inspector.scale')}>
          <KeyValue of={placed} index={6} label={t('inspector.scale')} />
        </Field>
        <Field label={t('inspector.opacity')}>
          <KeyValue of={placed} index={7} label={t('inspector.opacity')} />
        </Field>
        <FollowField clip={clipIdOf(actor)} frame={placed.key.frame} />
        <KeySwitch of={placed} label={t('inspector.shown')} />
        <KeySwitch of={placed} index={1} label={t('inspector.castsShadow')} />
      </KeySection>
      <LookSection actor={actor} />
    </>
  );
}
