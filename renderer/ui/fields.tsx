import { type ComponentProps, type ReactNode, useId } from 'react';
import { attempt } from '../base/state/toasts.ts';

export function Section({
  title,
  tools,
  children,
}: {
  title: string;
  tools?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="section" aria-label={title}>
      <header className="row">
        <h2 className="heading grow clip">{title}</h2>
        {tools}
      </header>
      {children}
    </section>
  );
}

/** A caption, then controls that carry their own names for screen readers. */
export function Field({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className="field">
      <span className="quiet">{label}</span>
      <div className="row">{children}</div>
    </div>
  );
}

export function Check(props: { label: string; checked: boolean; onChange(checked: boolean): void }): ReactNode {
  return (
    <label className="check">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={({ target }) => attempt(() => props.onChange(target.checked))}
      />
      {props.label}
    </label>
  );
}

export interface Option<Value> {
  readonly value: Value;
  readonly label: string;
  readonly detail?: string;
  readonly disabled?: boolean;
}

interface OptionsProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly Option<Value>[];
  onChange(value: NoInfer<Value>): void;
}

export function Select<Value extends string | number>({
  label,
  value,
  options,
  onChange,
}: OptionsProps<Value>): ReactNode {
  return (
    <select
      className="input"
      aria-label={label}
      value={value}
      onChange={({ target }) => attempt(() => onChange(options[target.selectedIndex].value))}
    >
      {options.map((option) => (
        <option key={option.value} value={option.value} disabled={option.disabled}>
          {option.label}
        </option>
      ))}
    </select>
  );
}

export function Choices<Value extends string>({ label, value, options, onChange }: OptionsProps<Value>): ReactNode {
  const group = useId();
  return (
    <div className="stack" style={{ gap: 4 }} role="radiogroup" aria-label={label}>
      <h3 className="heading">{label}</h3>
      {options.map((option) => (
        <label key={option.value} className="choice">
          <input
            type="radio"
            name={group}
            checked={option.value === value}
            disabled={option.disabled}
            onChange={() => onChange(option.value)}
          />
          <span className={option.disabled ? 'grow quiet' : 'grow'}>{option.label}</span>
          <span className="quiet">{option.detail}</span>
        </label>
      ))}
    </div>
  );
}

/** A `Select` alone in a row, under its own name. */
export function SelectField<Value extends string | number>(props: OptionsProps<Value>): ReactNode {
  return (
    <Field label={props.label}>
      <Select {...props} />
    </Field>
  );
}

/** Options for a list of values, each with the label that `nameOf` gives it. */
export function optionsOf<const Value>(values: readonly Value[], nameOf: (value: Value) => string): Option<Value>[] {
  return values.map((value) => ({ value, label: nameOf(value) }));
}

interface SearchFieldProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  readonly label: string;
  onChange(search: string): void;
}

export function SearchField({ label, onChange, ...rest }: SearchFieldProps): ReactNode {
  return (
    <input
      type="search"
      className="input"
      aria-label={label}
      placeholder={label}
      onChange={({ target }) => onChange(target.value)}
      {...rest}
    />
  );
}
