import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { attempt } from '../base/state/toasts.ts';

export interface ButtonProps {
  /** The button's text. With an icon, it becomes the accessible name and the tooltip. */
  readonly label: string;
  readonly icon?: LucideIcon;
  readonly tip?: string;
  readonly look?: 'primary' | 'bare';
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  /** Without it, the button submits its form. */
  onClick?(): unknown;
}

export function Button({ label, icon: Icon, tip, look, pressed, disabled, onClick }: ButtonProps): ReactNode {
  return (
    <button
      type={onClick ? 'button' : 'submit'}
      className={['button', Icon && 'icon', look].filter(Boolean).join(' ')}
      aria-label={Icon && label}
      aria-pressed={pressed}
      title={tip ?? (Icon && label)}
      disabled={disabled}
      onClick={onClick && (() => attempt(onClick))}
    >
      {Icon ? <Icon size={14} /> : label}
    </button>
  );
}
