import { useDialogs } from '../base/state/dialogs.ts';
import { commandsOn, runCommand } from '../commands/registry.ts';
import { shortcutOf } from '../commands/shortcuts.ts';
import { clock, usePlayback } from '../editor/state/clock.ts';
import { useDocumentCount } from '../editor/state/editor.ts';
import { useFullScreen } from '../editor/state/full-screen.ts';
import { useView } from '../editor/view/view.ts';

/** The commands whose shortcuts work in full screen. */
const OF_PLAYBACK = /^(play\.|loop\.toggle$|sound\.mute$|(shot|marker)\.(previous|next)$)/;

let leave: (() => void) | undefined;

function exitScreen(): void {
  if (document.fullscreenElement) document.exitFullscreen().catch(() => undefined);
}

/** No key may change the document unseen: a shortcut with Ctrl leaves first, and any other is ignored. */
function onKeyDown(event: KeyboardEvent): void {
  const shortcut = shortcutOf(event);
  const [id] = commandsOn(shortcut).at(0) ?? [];
  if (id && OF_PLAYBACK.test(id)) return;
  if (id && shortcut.startsWith('Mod+')) leave?.();
  else {
    event.stopImmediatePropagation();
    if (id) event.preventDefault();
    if (shortcut === 'Escape') leave?.();
  }
}

function enter(): void {
  const [{ mode }, { playing }] = [useView.getState(), usePlayback.getState()];
  const listening = new AbortController();
  const { signal } = listening;
  const finish = (): void => {
    leave = undefined;
    listening.abort();
    for (const stop of stops) stop();
    useFullScreen.setState(false);
    useView.setState({ mode });
    if (!playing) clock.pause();
    exitScreen();
  };
  const stops = [
    useDialogs.subscribe(finish),
    // The view is put back before a new document can set its own.
    useDocumentCount.subscribe(finish),
  ];
  leave = finish;
  document.addEventListener('fullscreenchange', () => document.fullscreenElement || finish(), { signal });
  addEventListener('keydown', onKeyDown, { signal, capture: true });

  useFullScreen.setState(true);
  useView.setState({ mode: 'shot' });
  if (!playing) runCommand('play.toggle');
  document.documentElement.requestFullscreen({ navigationUI: 'hide' }).then(
    // The user may have left while the window was still growing.
    () => leave === undefined && exitScreen(),
    // If the browser refuses, the picture fills the window instead.
    () => undefined,
  );
}

/** Plays the picture alone through the shot camera, or goes back to the window as it was. */
export function toggleFullScreen(): void {
  (leave ?? enter)();
}
