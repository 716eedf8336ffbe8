import type { ReactNode } from 'react';
import { LIMITS } from '../../../formats/base/limits.ts';
import { parseNumberEntry } from '../../ui/parse-number.ts';

/** Parses a plain number. Returns NaN for anything else, including relative entries such as `+=1`. */
export function numberIn(text: string): number {
  const change = parseNumberEntry(text);
  return change?.multiply === 0 ? change.add : Number.NaN;
}

export function isFrame(value: number): boolean {
  return Number.isInteger(value) && value >= 0 && value <= LIMITS.frame;
}

interface EntryProps {
  readonly label: string;
  readonly text: string;
  readonly valid: boolean;
  /** Takes the focus as the dialog opens. */
  readonly first?: boolean;
  onChange(text: string): void;
}

/** A number input for dialogs, in which Enter presses the main button. */
export function Entry({ label, text, valid, first, onChange }: EntryProps): ReactNode {
  return (
    <input
      className="input entry"
      aria-label={label}
      aria-invalid={!valid}
      data-first={first || undefined}
      inputMode="decimal"
      autoComplete="off"
      value={text}
      onFocus={({ target }) => target.select()}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

export function EntryField(props: EntryProps): ReactNode {
  return (
    <div className="entry-field">
      <span>{props.label}</span>
      <Entry {...props} />
    </div>
  );
}
