import type { ReactNode } from 'react';
import { Field, Select } from '../../ui/fields.tsx';
import { NumberField, settingNumber } from '../../ui/number-field.tsx';
import { t } from './messages.ts';
import { dancers, filmedActor, useFilming } from './shot-state.ts';

interface AmountProps {
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly decimals?: number;
  readonly unit?: string;

  set(value: number): void;
}

export function Amount({ set, min, max, decimals = 0, ...looks }: AmountProps): ReactNode {
  return (
    <Field label={looks.label}>
      <NumberField
        {...looks}
        decimals={decimals}
        begin={settingNumber(looks.value, set, { min, max }, decimals === 0)}
      />
    </Field>
  );
}

interface PickProps<Value extends string> {
  readonly label: string;
  readonly value: Value;
  readonly values: readonly Value[];
  nameOf(value: Value): string;
  set(value: Value): void;
}

export function Pick<Value extends string>({ label, value, values, nameOf, set }: PickProps<Value>): ReactNode {
  return (
    <Field label={label}>
      <Select
        label={label}
        value={value}
        options={values.map((each) => ({ value: each, label: nameOf(each) }))}
        onChange={set}
      />
    </Field>
  );
}

/** Chooses the dancer to film, if there are several. Without `everyone`, it defaults to the first. */
export function DancerField({ everyone = true }: { everyone?: boolean }): ReactNode {
  useFilming();
  const all = dancers();
  if (all.length < 2) return null;
  return (
    <Pick
      label={t('shots.dancer')}
      value={filmedActor() ?? (everyone ? '' : all[0].id)}
      values={[...(everyone ? [''] : []), ...all.map(({ id }) => id)]}
      nameOf={(actor) => all.find(({ id }) => id === actor)?.name ?? t('shots.everyone')}
      set={(actor) => useFilming.setState({ actor: actor || undefined })}
    />
  );
}
