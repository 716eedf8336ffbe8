import type { ReactNode } from 'react';
import { create } from 'zustand';

interface OpenDialog {
  readonly id: number;
  readonly content: ReactNode;
}

export const useDialogs = create<{ dialogs: readonly OpenDialog[] }>(() => ({ dialogs: [] }));

let lastId = 0;

/** Shows a dialog until it calls `close`. Returns its answer, or undefined if the user cancels. */
export function showDialog<Answer = void>(
  render: (close: (answer?: Answer) => void) => ReactNode,
): Promise<Answer | undefined> {
  return new Promise((resolve) => {
    const id = ++lastId;
    const content = render((answer) => {
      useDialogs.setState(({ dialogs }) => ({ dialogs: dialogs.filter((dialog) => dialog.id !== id) }));
      resolve(answer);
    });
    useDialogs.setState(({ dialogs }) => ({ dialogs: [...dialogs, { id, content }] }));
  });
}
