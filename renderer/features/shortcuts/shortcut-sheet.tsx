import { type ReactNode, useState } from 'react';
import { changeBindings, useBindings } from '../../commands/bindings.ts';
import { allCommands, commandState, titleOf } from '../../commands/registry.ts';
import { showShortcut } from '../../commands/shortcuts.ts';
import { Button } from '../../ui/button.tsx';
import { optionsOf, SearchField, Select } from '../../ui/fields.tsx';
import { matcher } from '../../ui/matches.ts';
import { Modal } from '../../ui/modal.tsx';
import { BindingRow } from './binding-row.tsx';
import { gestures } from './gestures.ts';
import { t } from './messages.ts';
import './shortcuts.css';

const bare = (keys: string): string => keys.normalize('NFKC').toLowerCase().replace(/[\s+]/g, '');

export function ShortcutSheet({ close }: { close(): void }): ReactNode {
  const { keyMap, shortcuts } = useBindings();
  const [search, setSearch] = useState('');
  const matches = matcher(search);
  const isKey = (keys: readonly string[]): boolean =>
    search !== '' && keys.some((key) => bare(showShortcut(key)) === bare(search));
  const commands = allCommands()
    .map(([id]) => ({ id, ...commandState(id) }))
    .filter(({ title, keys }) => isKey(keys) || matches(title))
    .sort((a, b) => Number(isKey(b.keys)) - Number(isKey(a.keys)));
  const pointer = gestures().filter(({ what, how }) => matches(`${what} ${how}`));
  return (
    <Modal
      title={titleOf('shortcuts.open')}
      width={980}
      close={close}
      others={
        <Button
          label={t('shortcuts.resetAll')}
          disabled={Object.keys(shortcuts).length === 0}
          onClick={() => changeBindings({ shortcuts: {} })}
        />
      }
    >
      <div className="sheet-columns">
        <SearchField data-first label={t('shortcuts.search')} value={search} onChange={setSearch} />
        <Select
          label={t('shortcuts.keyMap')}
          value={keyMap}
          options={optionsOf(['butai', 'mmd'], (value) => t(`shortcuts.${value}`))}
          onChange={(value) => changeBindings({ keyMap: value })}
        />
        <h3 className="heading">{t('shortcuts.commands')}</h3>
        <h3 className="heading">{t('shortcuts.gestures')}</h3>
        <ul className="sheet-list" aria-label={t('shortcuts.commands')}>
          {commands.map(({ id }) => (
            <BindingRow key={id} id={id} />
          ))}
          {commands.length === 0 && <li className="quiet">{t('shortcuts.nothing')}</li>}
        </ul>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds no control that would take the keys */}
        <ul className="sheet-list" tabIndex={0} aria-label={t('shortcuts.gestures')}>
          {pointer.map(({ what, how }) => (
            <li key={what}>
              {what}
              <p className="quiet">{how}</p>
            </li>
          ))}
          {pointer.length === 0 && <li className="quiet">{t('shortcuts.nothing')}</li>}
        </ul>
      </div>
    </Modal>
  );
}
