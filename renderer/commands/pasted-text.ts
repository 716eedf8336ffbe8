let text: string | undefined;

/** The system clipboard's text, while a command runs from the system's own paste shortcut. */
export function pastedText(): string | undefined {
  return text;
}

/** Calls `run` on the `paste` event after the key press: the only way to read the clipboard with no permission. */
export function runOnPaste(run: () => void): void {
  const finish = (event?: ClipboardEvent): void => {
    removeEventListener('paste', finish);
    clearTimeout(timer);
    event?.preventDefault();
    text = event?.clipboardData?.getData('text/plain');
    run();
    text = undefined;
  };
  const timer = setTimeout(() => finish());
  addEventListener('paste', finish);
}
