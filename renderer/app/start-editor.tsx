import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { platform } from '../base/platform/current-platform.ts';
import { useNameSettings } from '../base/state/name-language.ts';
import { loadSettings } from '../base/state/settings.ts';
import { attempt, reportError } from '../base/state/toasts.ts';
import { useLanguage } from '../base/translation/translate.ts';
import { registerCommands } from '../commands/registry.ts';
import { registerSettings } from '../commands/setting-choices.ts';
import { listenForShortcuts } from '../commands/shortcuts.ts';
import { watchDocument } from '../editor/project/document.ts';
import { playAlong } from '../editor/sound/play-along.ts';
import { clock } from '../editor/state/clock.ts';
import { announceEdits } from '../features/access/announce.ts';
import { openAfterRecovery, openFiles, openSample } from '../features/open/open-files.ts';
import { offerRecovery } from '../features/project/recovery-dialog.tsx';
import { followAppearance } from '../ui/appearance.ts';
import { BeforeTyping } from '../ui/number-field.tsx';
import { App } from './app.tsx';
import { COMMANDS } from './command-table.ts';
import { followLanguage } from './follow-language.ts';
import { SETTINGS } from './setting-table.ts';

/** Remounts the app when the language of texts or of names changes, so no panel or canvas has to watch for that. */
function InLanguage(): ReactNode {
  return (
    <BeforeTyping value={clock.pause}>
      <App key={`${useLanguage()} ${useNameSettings().englishNames}`} />
    </BeforeTyping>
  );
}

export async function startEditor(root: HTMLElement): Promise<void> {
  // Request these before the first render blocks the page, so that a worker can read the files meanwhile.
  const [files, orphans] = await Promise.all([
    platform().launchFiles(),
    platform().projects.orphans().catch(reportError),
    loadSettings().catch(reportError),
  ]);
  await followLanguage();
  followAppearance();
  registerCommands(COMMANDS);
  registerSettings(SETTINGS);
  listenForShortcuts();
  // Ctrl with the wheel, and a pinch, would zoom the whole window.
  addEventListener('wheel', (event) => event.ctrlKey && event.preventDefault(), { passive: false });
  createRoot(root).render(<InLanguage />);

  watchDocument();
  playAlong();
  announceEdits();

  const restored = Promise.resolve(orphans && orphans.length > 0 && offerRecovery().catch(reportError));
  attempt(async () => {
    if (await restored) await openAfterRecovery(files);
    else await (files.length > 0 ? openFiles(files) : openSample());
  });
  // Files that the OS sends during the recovery dialog must wait, or the restored work would replace them.
  platform().onOpenFiles((sent) => attempt(() => restored.then(() => openFiles(sent))));
}
