import { Dialog } from 'radix-ui';
import { createRoot } from 'react-dom/client';

/** A dialog of the editor's own, such as Export, for the file dialog to open over. */
export function showModal() {
  createRoot(document.body.appendChild(document.createElement('div'))).render(
    <Dialog.Root defaultOpen>
      <Dialog.Overlay />
      <Dialog.Content aria-describedby={undefined}>
        <Dialog.Title>Underneath</Dialog.Title>
        <button type="button">Go</button>
      </Dialog.Content>
    </Dialog.Root>,
  );
}
