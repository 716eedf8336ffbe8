import { type Command, defineCommands } from '../../commands/command.ts';
import { commandsRead } from '../../commands/registry.ts';
import { changeAppearance, fitsWindow, SCALES, type Theme, useAppearance, useLook } from '../../ui/appearance.ts';
import { focusMenus, focusPanel } from '../../ui/keyboard-focus.ts';
import { useScale } from '../../ui/scale.ts';

for (const store of [useAppearance, useLook, useScale]) commandsRead(store);

function themeCommand(title: string, theme: Theme): Command {
  return { title, checked: () => useAppearance.getState().theme === theme, run: () => changeAppearance({ theme }) };
}

function scaleCommand(title: string, keys: string[], by: 1 | -1): Command {
  const next = (): (typeof SCALES)[number] | undefined =>
    SCALES.filter(fitsWindow)[SCALES.findIndex((percent) => percent / 100 === useScale.getState()) + by];
  return { title, keys, enabled: () => next() !== undefined, run: () => changeAppearance({ interfaceScale: next() }) };
}

export const accessCommands = defineCommands({
  'theme.system': themeCommand('Theme: follow the system', 'system'),
  'theme.dark': themeCommand('Theme: dark', 'dark'),
  'theme.light': themeCommand('Theme: light', 'light'),
  'scale.larger': scaleCommand('Larger interface', ['Mod+=', 'Mod+Plus'], 1),
  'scale.smaller': scaleCommand('Smaller interface', ['Mod+-'], -1),
  'scale.reset': {
    title: 'Interface at normal size',
    keys: ['Mod+0'],
    checked: () => useScale.getState() === 1,
    run: () => changeAppearance({ interfaceScale: 100 }),
  },
  'look.reducedMotion': {
    title: 'Reduce motion',
    checked: () => useLook.getState().reducesMotion,
    run: () => changeAppearance({ reducedMotion: !useLook.getState().reducesMotion }),
  },
  'focus.next': { title: 'Go to the next panel', keys: ['F6'], whileTyping: true, run: () => focusPanel(1) },
  'focus.previous': {
    title: 'Go to the previous panel',
    keys: ['Shift+F6'],
    whileTyping: true,
    run: () => focusPanel(-1),
  },
  'focus.menus': { title: 'Go to the menus', keys: ['F10'], whileTyping: true, run: focusMenus },
});

/** A group of the View menu. */
export const APPEARANCE_MENU = [
  'theme.system',
  'theme.dark',
  'theme.light',
  'scale.larger',
  'scale.smaller',
  'scale.reset',
  'look.reducedMotion',
] as const;

/** A group of the Help menu. */
export const FOCUS_MENU = ['focus.next', 'focus.previous', 'focus.menus'] as const;
