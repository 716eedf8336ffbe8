import { create } from 'zustand';
import { InputError } from '../../../formats/base/message.ts';
import { showError } from '../translation/translate.ts';

export interface Toast {
  readonly id: number;
  readonly tone: 'info' | 'warning' | 'error';
  readonly text: string;
  readonly action?: { readonly label: string; run(): unknown };
}

const SHOWN_MS = { info: 4000, warning: 10_000 } as const;

export const useToasts = create<{ toasts: readonly Toast[] }>(() => ({ toasts: [] }));

let lastId = 0;

export function dismissToast(id: number): void {
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((toast) => toast.id !== id) }));
}

/** Takes back the message that offers this action. */
export function withdrawOffer(offer: Toast['action']): void {
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter(({ action }) => action !== offer) }));
}

/** Shows a brief message. An error, or a message with an action, stays until it is dismissed. */
export function toast(text: string, tone: Toast['tone'] = 'info', action?: Toast['action']): void {
  const id = ++lastId;
  useToasts.setState(({ toasts }) => ({
    toasts: [...toasts.filter((old) => old.text !== text), { id, tone, text, action }],
  }));
  if (tone !== 'error' && !action) setTimeout(() => dismissToast(id), SHOWN_MS[tone]);
}

export function reportError(error: unknown): void {
  if (error instanceof DOMException && error.name === 'AbortError') return;
  if (!(error instanceof InputError)) console.error(error);
  toast(showError(error), 'error');
}

/** Runs a user's action, and shows any failure as a toast instead of throwing. */
export function attempt(work: () => unknown): void {
  try {
    const result = work();
    if (result instanceof Promise) result.catch(reportError);
  } catch (error) {
    reportError(error);
  }
}
