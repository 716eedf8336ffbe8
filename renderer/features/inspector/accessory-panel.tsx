import type { ReactNode } from 'react';
import { type Actor, clipIdOf } from '../../../engine/document/project.ts';
import { FollowField } from './follow-field.tsx';
import { HandField } from './hand-field.tsx';
import { KeyFields, KeySection } from './key-fields.tsx';
import { LookSection } from './look-section.tsx';
import { t } from './messages.ts';
import { useInspected } from './use-inspected.ts';

export function AccessoryPanel({ actor }: { actor: Actor }): ReactNode {
  const placed = useInspected({ clip: clipIdOf(actor), kind: 'accessory' });
  return (
    <>
      <KeySection of={placed} name={t('inspector.placement')}>
        <KeyFields of={placed}>
          <HandField />
          <FollowField clip={clipIdOf(actor)} frame={placed.key.frame} />
        </KeyFields>
      </KeySection>
      <LookSection actor={actor} />
    </>
  );
}
