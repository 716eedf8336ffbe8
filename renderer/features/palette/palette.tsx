import { Command } from 'cmdk';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { allCommands, commandState, runCommand } from '../../commands/registry.ts';
import { showShortcut } from '../../commands/shortcuts.ts';
import { matcher } from '../../ui/matches.ts';
import { t } from './messages.ts';
import { MMD_WORDS } from './mmd-words.ts';
import './palette.css';

/**
 * Every typed word must be in the title, or in the English title, which needs no IME. Titles that start with the search
 * rank first, and commands that match only through `MMD_WORDS` last.
 */
function score(id: string, search: string, [title = '', english = '']: string[] = []): number {
  if (!matcher(search)(`${title} ${english}`))
    return matcher(search)(`${title} ${english} ${MMD_WORDS[id] ?? ''}`) ? 0.1 : 0;
  return (
    (title.toLowerCase().startsWith(search.normalize('NFKC').trim().toLowerCase()) ? 1 : 0.5) - title.length / 1000
  );
}

export function Palette({ close }: { close(): void }): ReactNode {
  const commands = allCommands().filter(([id]) => id !== 'palette.open');
  return (
    <Command.Dialog
      open
      onOpenChange={() => close()}
      label={t('palette.name')}
      filter={score}
      overlayClassName="modal-overlay"
      contentClassName="menu palette"
    >
      <Command.Input className="input" placeholder={t('palette.name')} />
      <Command.List>
        <Command.Empty className="menu-item quiet">{t('palette.nothing')}</Command.Empty>
        {commands.map(([id, command]) => {
          const { title, keys, enabled, checked } = commandState(id);
          const run = (): void => {
            close();
            setTimeout(() => runCommand(id));
          };
          return (
            <Command.Item
              key={id}
              className="menu-item"
              value={id}
              keywords={[title, command.title]}
              disabled={!enabled}
              onSelect={run}
            >
              <span className="tick">{checked && <Check size={14} />}</span>
              <span className="grow clip">{title}</span>
              {keys.length > 0 && <kbd aria-hidden>{showShortcut(keys[0])}</kbd>}
            </Command.Item>
          );
        })}
      </Command.List>
    </Command.Dialog>
  );
}
