import { useDialogs } from '../base/state/dialogs.ts';
import { runCommand } from '../commands/registry.ts';
import { limitShortcuts } from '../commands/shortcuts.ts';
import { clock, usePlayback } from '../editor/state/clock.ts';
import { useDocumentCount } from '../editor/state/editor.ts';
import { useFullScreen } from '../editor/state/full-screen.ts';
import { useView } from '../editor/view/view.ts';

/** The commands whose shortcuts work meanwhile. Any other could change the document unseen. */
const OF_PLAYBACK = /^(play\.|loop\.toggle$|sound\.mute$|(shot|marker)\.(previous|next)$)/;

let leave: (() => void) | undefined;

function exitScreen(): void {
  if (document.fullscreenElement) document.exitFullscreen().catch(() => undefined);
}

function enter(): void {
  const [view, { playing }] = [useView.getState(), usePlayback.getState()];
  const listening = new AbortController();
  const { signal } = listening;
  const finish = (): void => {
    leave = undefined;
    listening.abort();
    for (const stop of stops) stop();
    useFullScreen.setState(false);
    useView.setState(view);
    if (!playing) clock.pause();
    exitScreen();
  };
  const stops = [
    limitShortcuts((id) => OF_PLAYBACK.test(id)),
    useDialogs.subscribe(finish),
    // The view is put back before a new document can set its own.
    useDocumentCount.subscribe(finish),
  ];
  leave = finish;
  document.addEventListener('fullscreenchange', () => document.fullscreenElement || finish(), { signal });
  addEventListener(
    'keydown',
    (event) => {
      if (event.key !== 'Escape') return;
      event.stopPropagation();
      finish();
    },
    { signal, capture: true },
  );

  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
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
