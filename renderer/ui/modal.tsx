import { Dialog } from 'radix-ui';
import { createContext, type ReactNode, useContext } from 'react';
import { showDialog } from '../base/state/dialogs.ts';
import { attempt } from '../base/state/toasts.ts';
import { Button } from './button.tsx';
import { t } from './messages.ts';

interface ModalProps {
  readonly title: string;
  readonly width?: number;
  readonly children: ReactNode;
  /** Buttons between Cancel and the main one. */
  readonly others?: ReactNode;
  /** The main button, which Enter presses. Without one there is only Close. */
  readonly action?: { readonly label: string; readonly disabled?: boolean; run(): unknown };
  close(): void;
}

/** A list beside a dialog, which leads to its sister dialogs. They all take one size, so that the list stays put. */
export const ModalRail = createContext<ReactNode>(null);

export function Modal({ title, width = 440, children, others, action, close }: ModalProps): ReactNode {
  const rail = useContext(ModalRail);
  const focusMain = (event: Event): void => {
    const content = event.target as HTMLElement;
    const main = ['[data-first]', '.primary:enabled', '.modal-rail :checked']
      .map((selector) => content.querySelector<HTMLElement>(selector))
      .find(Boolean);
    if (!main) return;
    event.preventDefault();
    main.focus();
  };
  return (
    <Dialog.Root open onOpenChange={() => close()}>
      <Dialog.Portal>
        <Dialog.Overlay className="modal-overlay">
          <Dialog.Content
            className={rail ? 'modal with-rail' : 'modal'}
            style={rail ? undefined : { width }}
            aria-describedby={undefined}
            onOpenAutoFocus={focusMain}
            onInteractOutside={(event) => event.preventDefault()}
          >
            <form
              // On a toggle button, Space toggles and Enter still presses the main button.
              onKeyDown={(event) => {
                if (!action || event.key !== 'Enter' || !(event.target as Element).matches('[aria-pressed]')) return;
                event.preventDefault();
                event.currentTarget.requestSubmit();
              }}
              onSubmit={(event) => {
                event.preventDefault();
                if (action && !action.disabled) attempt(action.run);
              }}
            >
              <Dialog.Title>{title}</Dialog.Title>
              {rail && <div className="modal-rail">{rail}</div>}
              <div className="modal-body stack">{children}</div>
              <footer className="row">
                <Button label={t(action ? 'ui.cancel' : 'ui.close')} onClick={() => close()} />
                {others}
                {action && <Button label={action.label} look="primary" disabled={action.disabled} />}
              </footer>
            </form>
          </Dialog.Content>
        </Dialog.Overlay>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

/** An action that closes its dialog first, since the dialog would cover a long task's progress. */
export function closing(close: () => void, run: () => unknown): () => unknown {
  return () => {
    close();
    return run();
  };
}

/** Asks a question. The last answer is the main one; undefined means cancel. */
export function ask<Answer extends string>(
  title: string,
  text: string,
  answers: Readonly<Record<Answer, string>>,
): Promise<Answer | undefined> {
  const others = Object.entries(answers) as [Answer, string][];
  const [main] = others.splice(-1);
  return showDialog<Answer>((close) => (
    <Modal
      title={title}
      close={close}
      others={others.map(([answer, label]) => <Button key={answer} label={label} onClick={() => close(answer)} />)}
      action={{ label: main[1], run: () => close(main[0]) }}
    >
      <p className="selectable">{text}</p>
    </Modal>
  ));
}
