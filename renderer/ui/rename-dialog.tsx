import { type ReactNode, useState } from 'react';
import { t } from './messages.ts';
import { closing, Modal } from './modal.tsx';

interface Props {
  readonly title: string;
  readonly label: string;
  readonly name: string;
  /** The main button's text, which is Rename by default. */
  readonly action?: string;
  readonly mayBeEmpty?: boolean;
  /** The name that an empty field stands for. */
  readonly placeholder?: string;
  /** Why `name` was refused. It shows until the name is changed. */
  readonly fault?: string;
  rename(name: string): void;
  close(): void;
}

export function RenameDialog({
  title,
  label,
  name,
  action = t('ui.rename'),
  mayBeEmpty,
  placeholder,
  fault,
  rename,
  close,
}: Props): ReactNode {
  const [typed, setTyped] = useState(name);
  const [disabled, run] = [!mayBeEmpty && typed.trim() === '', closing(close, () => rename(typed.trim()))];
  return (
    <Modal title={title} width={320} close={close} action={{ label: action, disabled, run }}>
      <input
        data-first
        className="input"
        aria-label={label}
        value={typed}
        placeholder={placeholder}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => setTyped(target.value)}
      />
      {fault && typed === name && (
        <p className="warning" role="alert">
          {fault}
        </p>
      )}
    </Modal>
  );
}
