import type { ReactNode } from 'react';
import { attempt } from '../../base/state/toasts.ts';
import { Field } from '../../ui/fields.tsx';
import { t } from './messages.ts';

/** A text field that commits on blur or Enter. */
export function NameField({
  label,
  name,
  rename,
}: {
  label: string;
  name: string;
  rename(name: string): void;
}): ReactNode {
  return (
    <Field label={t('clips.rename')}>
      <input
        key={name}
        className="input"
        aria-label={label}
        defaultValue={name}
        onBlur={({ target: { value } }) => value !== name && attempt(() => rename(value.trim()))}
        onKeyDown={({ key, currentTarget, nativeEvent }) => {
          if (nativeEvent.isComposing) return;
          if (key === 'Escape') currentTarget.value = name;
          if (key === 'Enter' || key === 'Escape') currentTarget.blur();
        }}
      />
    </Field>
  );
}
