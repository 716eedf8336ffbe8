import { File, Folder } from 'lucide-react';
import { type KeyboardEvent, type MouseEvent, type ReactNode, useId, useRef, useState } from 'react';
import type { FolderEntry } from '../../../host/contract.ts';
import { t } from '../platform/messages.ts';
import { dateLocale } from '../translation/translate.ts';

const PAGE_ROWS = 12;
const TYPE_AHEAD_MS = 800;

interface Props {
  readonly entries: readonly FolderEntry[];
  readonly selected: readonly FolderEntry[];
  readonly multiple: boolean;
  onSelect(entries: readonly FolderEntry[]): void;
  onOpen(entries: readonly FolderEntry[]): void;
  onUp(): void;
}

export function EntryList({ entries, selected, multiple, onSelect, onOpen, onUp }: Props): ReactNode {
  const id = useId();
  const [dates] = useState(() => new Intl.DateTimeFormat(dateLocale(), { dateStyle: 'medium', timeStyle: 'short' }));
  const [focused, setFocused] = useState<FolderEntry>();
  const anchor = useRef<FolderEntry>(undefined);
  const typed = useRef({ text: '', at: 0 });
  const cursor = focused === undefined ? -1 : entries.indexOf(focused);
  const isSelected = new Set(selected);

  function moveTo(index: number, keys: { shiftKey?: boolean; ctrlKey?: boolean; metaKey?: boolean }): void {
    const at = Math.max(0, Math.min(index, entries.length - 1));
    const entry = entries[at];
    if (entry === undefined) return;
    setFocused(entry);
    document.getElementById(`${id}-${at}`)?.scrollIntoView({ block: 'nearest' });
    const from = anchor.current === undefined ? -1 : entries.indexOf(anchor.current);
    if (multiple && keys.shiftKey && from >= 0) {
      onSelect(entries.slice(Math.min(from, at), Math.max(from, at) + 1));
      return;
    }
    anchor.current = entry;
    const toggled = isSelected.has(entry) ? selected.filter((other) => other !== entry) : [...selected, entry];
    onSelect(multiple && (keys.ctrlKey || keys.metaKey) ? toggled : [entry]);
  }

  function typeAhead({ key, timeStamp }: KeyboardEvent): void {
    const text = (timeStamp - typed.current.at < TYPE_AHEAD_MS ? typed.current.text : '') + key.toLowerCase();
    typed.current = { text, at: timeStamp };
    const index = entries.findIndex((entry) => entry.name.toLowerCase().startsWith(text));
    if (index >= 0) moveTo(index, {});
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    const command = event.ctrlKey || event.metaKey;
    const steps: Readonly<Record<string, number | undefined>> = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: PAGE_ROWS,
      PageUp: -PAGE_ROWS,
      End: entries.length,
      Home: -entries.length,
    };
    if (key === 'Backspace' || (key === 'ArrowUp' && (event.altKey || event.metaKey))) onUp();
    else if (steps[key] !== undefined) moveTo(cursor + steps[key], { shiftKey });
    else if (key === 'Enter') onOpen(selected);
    else if (key === 'a' && command && multiple) onSelect(entries.filter((entry) => !entry.isFolder));
    else if (key.length === 1 && !command) typeAhead(event);
    else return;
    event.preventDefault();
  }

  function indexAt(event: MouseEvent): number {
    const row = (event.target as Element).closest<HTMLElement>('[data-index]');
    return row === null ? -1 : Number(row.dataset.index);
  }

  return (
    <div className="file-dialog-table">
      <div className="file-dialog-row file-dialog-columns" aria-hidden>
        <span />
        <span>{t('platform.name')}</span>
        <span>{t('platform.size')}</span>
        <span>{t('platform.modified')}</span>
      </div>
      <div
        className="file-dialog-list"
        role="listbox"
        tabIndex={0}
        aria-label={t('platform.files')}
        aria-multiselectable={multiple}
        aria-activedescendant={cursor < 0 ? undefined : `${id}-${cursor}`}
        data-empty={t('platform.nothingHere')}
        onKeyDown={onKeyDown}
        onClick={(event) => (indexAt(event) < 0 ? onSelect([]) : moveTo(indexAt(event), event))}
        onDoubleClick={(event) => indexAt(event) >= 0 && onOpen([entries[indexAt(event)]])}
      >
        {entries.map((entry, index) => (
          // biome-ignore lint/a11y/useFocusableInteractive: the list keeps the focus and names its active row
          <div
            key={entry.path}
            id={`${id}-${index}`}
            className="file-dialog-row"
            role="option"
            aria-label={entry.name}
            aria-selected={isSelected.has(entry)}
            data-index={index}
          >
            {entry.isFolder ? <Folder size={14} className="file-dialog-folder" /> : <File size={14} />}
            <span title={entry.name}>{entry.name}</span>
            <span>{entry.isFolder ? '' : sizeText(entry.size)}</span>
            <span>{dates.format(entry.modified)}</span>
          </div>
        ))}
      </div>
    </div>
  );
}

function sizeText(bytes: number): string {
  const power = Math.min(3, Math.floor(Math.log10(Math.max(1, bytes)) / 3));
  return `${(bytes / 1000 ** power).toFixed(power > 1 ? 1 : 0)} ${['B', 'kB', 'MB', 'GB'][power]}`;
}
