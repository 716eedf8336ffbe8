import { Dices } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Edit } from '../../engine/tools/edit/define-edit.ts';
import { type OfferedParam, offeredParams } from '../../engine/tools/edit/params.ts';
import { type EditId, type EditParams, editOf } from '../../engine/tools/registry.ts';
import { showMessage } from '../base/translation/translate.ts';
import { Button } from './button.tsx';
import { Check, Choices, Field } from './fields.tsx';
import { t } from './messages.ts';
import { NumberInput } from './number-field.tsx';

const MAX_SEED = 999_999_999;

type Values = Readonly<Record<string, unknown>>;

/** The default of each parameter that has a field. */
export function defaultsOf(schema: Edit['params']): Values {
  return Object.fromEntries(offeredParams(schema).flatMap(({ name, label, usual }) => (label ? [[name, usual]] : [])));
}

/** The values of an edit's fields, which start as its defaults. */
export function useParams<Id extends EditId>(
  id: Id,
  start: Partial<EditParams<Id>> = {},
): [Partial<EditParams<Id>>, (change: Partial<EditParams<Id>>) => void] {
  const [values, setValues] = useState(
    () => ({ ...defaultsOf(editOf(id).params), ...start }) as Partial<EditParams<Id>>,
  );
  return [values, (change) => setValues((old) => ({ ...old, ...change }))];
}

interface FieldProps {
  readonly param: OfferedParam;
  readonly label: string;
  readonly value: unknown;
  set(value: unknown): void;
}

function ParamField({ param, label, value, set }: FieldProps): ReactNode {
  if (param.type === 'switch') return <Check label={label} checked={value === true} onChange={set} />;
  if (param.type === 'choice') {
    const options = param.values.map((each) => {
      const [name, detail] = param.names?.(each) ?? [];
      return { value: each, label: name ? showMessage(name) : each, detail: detail && showMessage(detail) };
    });
    return <Choices label={label} value={String(value)} options={options} onChange={set} />;
  }
  const { min = 0, max = MAX_SEED, decimals = 0, unit } = param.type === 'number' ? param : {};
  const scale = unit === 'fraction' ? 100 : 1;
  const [shown, places] = [Number(value) * scale, unit === 'fraction' ? 0 : decimals];
  return (
    <Field label={label}>
      <NumberInput
        label={label}
        value={shown}
        decimals={places}
        step={places === 0 ? 0.25 : undefined}
        unit={unit === 'fraction' || unit === 'percent' ? '%' : ''}
        min={min * scale}
        max={max * scale}
        onChange={(next) => set(next / scale)}
      />
      {unit && unit !== 'fraction' && unit !== 'percent' && <span className="quiet unit">{t(`ui.unit.${unit}`)}</span>}
      {param.type === 'seed' && (
        <Button label={t('ui.newSeed')} icon={Dices} onClick={() => set(1 + Math.floor(Math.random() * 9999))} />
      )}
    </Field>
  );
}

interface ParamFieldsProps<Id extends EditId> {
  readonly id: Id;
  readonly values: Partial<EditParams<Id>>;
  /** The parameters to show. By default all that have a label. */
  readonly only?: readonly (keyof EditParams<Id>)[];
  onChange(change: Partial<EditParams<Id>>): void;
}

interface SchemaFieldsProps {
  readonly schema: Edit['params'];
  readonly values: Values;
  readonly only?: readonly PropertyKey[];
  onChange(change: Values): void;
}

/** A field for each parameter that has a label, with the bounds and the names that its definition gives. */
export function SchemaFields({ schema, values, only, onChange }: SchemaFieldsProps): ReactNode {
  return offeredParams(schema).map((param) => {
    const { name, label } = param;
    if (!label || only?.every((each) => each !== name)) return null;
    const set = (value: unknown): void => onChange({ [name]: value });
    return <ParamField key={name} param={param} label={showMessage(label)} value={values[name]} set={set} />;
  });
}

export function ParamFields<Id extends EditId>({ id, values, only, onChange }: ParamFieldsProps<Id>): ReactNode {
  const change = (changed: Values): void => onChange(changed as Partial<EditParams<Id>>);
  return <SchemaFields schema={editOf(id).params} values={values as Values} only={only} onChange={change} />;
}
