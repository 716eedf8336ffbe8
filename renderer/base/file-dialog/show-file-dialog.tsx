import { createRoot } from 'react-dom/client';
import { FOLDER_SETTING, type FolderListing } from '../../../host/contract.ts';
import { ask } from '../platform/host-client.ts';
import type { DialogRequest } from './dialog-request.ts';
import { FileDialog } from './file-dialog.tsx';

const KEPT_EVENTS = ['keydown', 'keyup', 'keypress', 'copy', 'cut', 'paste'];

let isShowing = false;

/** Returns the chosen paths, or none if the user cancels or a dialog is already showing. */
export async function showFileDialog(request: DialogRequest): Promise<readonly string[]> {
  if (isShowing) return [];
  isShowing = true;
  try {
    return await show(request);
  } finally {
    isShowing = false;
  }
}

async function show(request: DialogRequest): Promise<readonly string[]> {
  const [places, settings] = await Promise.all([ask('places', {}), ask('loadSettings', {})]);
  const remembered = request.start ?? settings[FOLDER_SETTING];
  const usual = places.map((place) => place.path);
  const first = await firstReadable(typeof remembered === 'string' ? [remembered, ...usual] : usual);

  const container = document.body.appendChild(document.createElement('div'));
  // Keep these events from the editor's shortcuts, which listen further up.
  for (const type of KEPT_EVENTS) container.addEventListener(type, (event) => event.stopPropagation());
  const root = createRoot(container);
  const focusedBefore = document.activeElement;
  const { paths, folder } = await new Promise<{ paths: readonly string[]; folder: string }>((resolve) => {
    const finish = (chosen: readonly string[], from: string): void => resolve({ paths: chosen, folder: from });
    root.render(<FileDialog {...{ request, places, first, finish }} />);
  });
  root.unmount();
  container.remove();
  if (focusedBefore instanceof HTMLElement) focusedBefore.focus();

  // Failing to remember the folder must not cost the user their choice.
  if (paths.length > 0) {
    await ask('saveSettings', { changes: { [FOLDER_SETTING]: folder }, removed: [] }).catch(() => undefined);
  }
  return paths;
}

function firstReadable([path, ...others]: readonly string[]): Promise<FolderListing> {
  const listing = ask('browse', { path });
  return others.length === 0 ? listing : listing.catch(() => firstReadable(others));
}
