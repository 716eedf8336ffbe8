import { useDialogs } from '../../base/state/dialogs.ts';
import { clock } from '../../editor/state/clock.ts';
import { useDocumentCount } from '../../editor/state/editor.ts';
import { switchSubject, useFocus } from '../../editor/state/focus.ts';
import { useFullScreen } from '../../editor/state/full-screen.ts';
import { closeTool, useTool } from '../../editor/tools/open-tool.ts';
import { showsView, useView } from '../../editor/view/view.ts';
import { TAKES_TEXT } from '../../ui/keyboard-focus.ts';
import { FLIGHT_KEYS } from './controls.ts';
import { endLeg, press, release, setFast, toggleRecording } from './fly.ts';
import { usePilot } from './pilot-state.ts';

const MODIFIERS = ['Shift', 'Control', 'Alt', 'Meta'];

let listening: AbortController | undefined;

function isForControl({ target }: KeyboardEvent): boolean {
  const isInControl = target instanceof HTMLElement && target.closest(`${TAKES_TEXT}, [role="dialog"], [role="menu"]`);
  return Boolean(isInControl) || useDialogs.getState().dialogs.length > 0;
}

/** Returns what the key does while piloting, or undefined if it keeps its usual meaning. */
function actionOf({ code, key, ctrlKey, metaKey, altKey }: KeyboardEvent): (() => unknown) | undefined {
  if (ctrlKey || metaKey) return undefined;
  // Alt may be down for the lens.
  if (FLIGHT_KEYS.has(code)) return () => press(code);
  if (code === 'KeyR') return toggleRecording;
  if (key === 'Escape') return () => endLeg('cancel') || stopPiloting();
  // Shift may be down for speed.
  return code === 'Space' && !altKey && usePilot.getState().recordsFrom !== undefined ? clock.pause : undefined;
}

function onKeyDown(event: KeyboardEvent): void {
  setFast(event.shiftKey);
  if (MODIFIERS.includes(event.key) || isForControl(event)) return;
  const action = actionOf(event);
  if (action) {
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!event.repeat) action();
    return;
  }
  // Undo and Save must find the flight in the document. Plain keys, such as a marker's, leave a recording running.
  const isCommand = event.ctrlKey || event.metaKey;
  if (isCommand || usePilot.getState().recordsFrom === undefined) endLeg();
  // A Mac reports no release of a key while Cmd is down.
  if (isCommand) release();
}

function onKeyUp(event: KeyboardEvent): void {
  setFast(event.shiftKey);
  release(event.code);
  // Alt alone would open the menus.
  if (event.key === 'Alt') event.preventDefault();
}

function letGo(): void {
  release();
  setFast(false);
  endLeg();
}

export function stopPiloting(): void {
  if (!listening) return;
  listening.abort();
  listening = undefined;
  letGo();
  usePilot.setState({ isOn: false });
}

/** Takes over the flight's keys before the shortcuts get them. */
export function startPiloting(): void {
  if (listening) return;
  // A tool's preview would hide the flight.
  closeTool();
  switchSubject({ subject: 'camera' });
  useView.setState({ mode: 'shot' });
  listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  addEventListener('keydown', onKeyDown, options);
  addEventListener('keyup', onKeyUp, options);
  addEventListener('blur', ({ target }) => target === window && letGo(), options);
  addEventListener(
    'pointerdown',
    ({ target }) => (target instanceof Element && target.closest('.pilot-view, .pilot-record')) || endLeg(),
    options,
  );
  usePilot.setState({ isOn: true });
}

useFocus.subscribe(({ subject }) => subject !== 'camera' && stopPiloting());
useView.subscribe(() => showsView('shot') || stopPiloting());
useDialogs.subscribe(({ dialogs }) => dialogs.length > 0 && listening && letGo());
useDocumentCount.subscribe(stopPiloting);
useFullScreen.subscribe(stopPiloting);
useTool.subscribe(({ tool }) => tool && stopPiloting());
