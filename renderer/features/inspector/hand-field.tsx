import type { ReactNode } from 'react';
import { CommandButton } from '../../commands/command-button.tsx';
import { useCommand } from '../../commands/registry.ts';
import { Field } from '../../ui/fields.tsx';
import { t } from './messages.ts';

/** Puts the prop that is the subject into a hand, or takes it out. Absent while there is no hand for it. */
export function HandField(): ReactNode {
  const [left, right] = [useCommand('prop.leftHand'), useCommand('prop.rightHand')];
  if (!left.enabled && !right.enabled) return null;
  return (
    <Field label={t('inspector.hand')}>
      <CommandButton id="prop.leftHand" label={t('inspector.leftHand')} />
      <CommandButton id="prop.rightHand" label={t('inspector.rightHand')} />
      <CommandButton id="prop.release" label={t('inspector.takeOut')} />
    </Field>
  );
}
