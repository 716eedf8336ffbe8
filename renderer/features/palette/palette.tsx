import { Command } from 'cmdk';
import { Check } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { attempt } from '../../base/state/toasts.ts';
import { allCommands, type CommandState, commandState, commandsOn, runCommand } from '../../commands/registry.ts';
import { allSettings } from '../../commands/setting-choices.ts';
import { passesTextFields, shortcutOf, showShortcut } from '../../commands/shortcuts.ts';
import { t } from './messages.ts';
import { type Findable, rank } from './rank.ts';
import './palette.css';

interface Entry extends Findable, CommandState {
  readonly value: string;
  run(): void;
}

function commandEntries(): Entry[] {
  return allCommands()
    .filter(([id]) => id !== 'palette.open')
    .map(([id, { title: english, checked }]) => ({
      ...commandState(id),
      id,
      value: id,
      english,
      isSetting: checked !== undefined,
      run: () => runCommand(id),
    }));
}

function settingEntries(): Entry[] {
  return allSettings().flatMap(({ id, title, choices }) =>
    choices().map(({ label, isCurrent, choose }, index) => ({
      id,
      value: `${id} ${index}`,
      title: `${title()}: ${label}`,
      english: '',
      isSetting: true,
      keys: [],
      enabled: true,
      checked: isCurrent,
      run: () => attempt(choose),
    })),
  );
}

export function Palette({ close }: { close(): void }): ReactNode {
  const [search, setSearch] = useState('');
  const shown = search.trim() === '' ? commandEntries() : rank([...commandEntries(), ...settingEntries()], search);
  const closeAnd = (run: () => void): void => {
    close();
    setTimeout(run);
  };
  const runShortcut = (event: KeyboardEvent): void => {
    const bound = passesTextFields(event.nativeEvent) ? commandsOn(shortcutOf(event.nativeEvent)) : [];
    const [id] = bound.find(([each]) => commandState(each).enabled) ?? [];
    if (!id) return;
    event.preventDefault();
    closeAnd(() => id === 'palette.open' || runCommand(id));
  };
  return (
    <Command.Dialog
      open
      onOpenChange={() => close()}
      label={t('palette.name')}
      shouldFilter={false}
      overlayClassName="modal-overlay"
      contentClassName="menu palette"
      onKeyDown={runShortcut}
    >
      <Command.Input className="input" placeholder={t('palette.name')} value={search} onValueChange={setSearch} />
      <Command.List>
        <Command.Empty className="menu-item quiet">{t('palette.nothing')}</Command.Empty>
        {shown.map(({ value, title, keys, enabled, checked, run }) => (
          <Command.Item
            key={value}
            className="menu-item"
            value={value}
            disabled={!enabled}
            aria-checked={checked}
            onSelect={() => closeAnd(run)}
          >
            <span className="tick">{checked && <Check size={12} />}</span>
            <span className="grow clip">{title}</span>
            {keys.length > 0 && <kbd aria-hidden>{showShortcut(keys[0])}</kbd>}
          </Command.Item>
        ))}
      </Command.List>
    </Command.Dialog>
  );
}
