import { useDialogs } from '../base/state/dialogs.ts';
import { isFocusedByKeyboard, TAKES_TEXT, watchFocus } from '../ui/keyboard-focus.ts';
import { runOnPaste } from './pasted-text.ts';
import { commandsOn, runCommand } from './registry.ts';

const IS_MAC = /Mac/.test(navigator.platform);
const SHOWN_KEYS: Readonly<Record<string, string>> = {
  Mod: IS_MAC ? '⌘' : 'Ctrl',
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
  Plus: '+',
  PageUp: 'Page Up',
  PageDown: 'Page Down',
};

export function showShortcut(shortcut: string): string {
  return shortcut
    .split('+')
    .map((part) => SHOWN_KEYS[part] ?? part.replace('Numpad', 'Num '))
    .join(' ');
}

/** Names a key by the character it types, or by its position with an IME, another alphabet or a Mac's Option. */
export function shortcutOf(event: KeyboardEvent): string {
  const { key, code } = event;
  const byPlace =
    /^Numpad\d$/.test(code) ||
    code === 'Space' ||
    key === 'Process' ||
    (key === 'Dead' && /^Key/.test(code)) ||
    /[^ -~]/.test(key);
  const name = byPlace ? code.replace(/^(Key|Digit)/, '') : key.length === 1 ? key.toUpperCase() : key;
  // Shift is part of typing a sign such as "?", not a modifier of it.
  const shifted = event.shiftKey && /^\w/.test(name);
  const modifiers = [(event.ctrlKey || event.metaKey) && 'Mod', event.altKey && 'Alt', shifted && 'Shift'];
  return [...modifiers, name === '+' ? 'Plus' : name].filter(Boolean).join('+');
}

/** The shortcuts with Ctrl that edit text or move through it. */
const OF_TEXT = /^Mod\+(Shift\+)?([CVXYZ]|Arrow\w+|Home|End|Backspace|Delete|Insert)$|^Mod\+A$/;

/** Whether a key has Ctrl, and is of no use to a text field. AltGr types letters, and a Mac's Control edits text. */
export function passesTextFields(event: KeyboardEvent): boolean {
  const typesLetter = event.getModifierState('AltGraph') || (event.altKey && !IS_MAC && !/^[a-z]$/i.test(event.key));
  return (
    (IS_MAC ? event.metaKey : event.ctrlKey) && !typesLetter && !OF_TEXT.test(shortcutOf(event).replace('Alt+', ''))
  );
}

function belongsToControl(event: KeyboardEvent, shortcut: string): boolean {
  const target = event.target instanceof HTMLElement ? event.target : document.body;
  if (target.closest('[role="dialog"], [role="menu"]')) return true;
  if (target.matches(TAKES_TEXT))
    return !passesTextFields(event) && !commandsOn(shortcut).some(([, { whileTyping }]) => whileTyping);
  if (target.matches('select, [type="range"]') && shortcut.startsWith('Arrow')) return isFocusedByKeyboard();
  const activates = shortcut === 'Enter' || shortcut === 'Space';
  return activates && isFocusedByKeyboard() && target.matches('button, input, select, summary');
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.isComposing) return;
  const shortcut = shortcutOf(event);
  if (useDialogs.getState().dialogs.length > 0) {
    // Ctrl+O and Ctrl+S would otherwise bring up the browser's own dialogs.
    if (passesTextFields(event) && commandsOn(shortcut).length > 0) event.preventDefault();
    return;
  }
  if (belongsToControl(event, shortcut)) return;
  const bound = commandsOn(shortcut);
  if (bound.length === 0) return;
  const pastes = shortcut === 'Mod+V' || shortcut === 'Mod+Shift+V';
  if (!pastes) event.preventDefault();
  // Leaving a field writes what was typed into it.
  if (event.target instanceof HTMLElement && (!isFocusedByKeyboard() || event.target.matches(TAKES_TEXT)))
    event.target.blur();
  const [id, command] = bound.find(([, candidate]) => candidate.enabled?.() ?? true) ?? bound[0];
  if (event.repeat && !command.repeats) return;
  if (pastes) runOnPaste(() => runCommand(id));
  else runCommand(id);
}

export function listenForShortcuts(): void {
  watchFocus();
  addEventListener('keydown', onKeyDown);
}
