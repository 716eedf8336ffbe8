import { ChevronsDownUp, ChevronsUpDown, Diamond, Focus } from 'lucide-react';
import type { KeyboardEvent, ReactNode } from 'react';
import { CommandButton } from '../../commands/command-button.tsx';
import { SearchField } from '../../ui/fields.tsx';
import { matcher } from '../../ui/matches.ts';
import { chooseRows } from './chosen-rows.ts';
import { searchedText } from './filter-rows.ts';
import { t } from './messages.ts';
import { activate, narrowRows, useTimeline, visibleRows } from './timeline-state.ts';

/** Enter or Down goes to the first match, and Escape clears the search. All three leave the field. */
function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
  if (event.nativeEvent.isComposing || !['Enter', 'ArrowDown', 'Escape'].includes(event.key)) return;
  event.preventDefault();
  const [rows, matches] = [visibleRows().filter((row) => !row.children), matcher(event.currentTarget.value)];
  const first = rows.find((row) => matches(searchedText(row))) ?? rows[0];
  if (event.key === 'Escape') narrowRows({ search: '' });
  else if (first) {
    activate(first);
    chooseRows([first]);
  }
  event.currentTarget.blur();
}

/** The row search and filters, in the corner to the left of the ruler. */
export function TimelineTools(): ReactNode {
  const search = useTimeline((state) => state.search);
  return (
    <>
      <SearchField
        className="input row-search"
        label={t('timeline.search')}
        spellCheck={false}
        value={search}
        onChange={(typed) => narrowRows({ search: typed })}
        onKeyDown={onKeyDown}
      />
      <CommandButton id="rows.onlyKeyed" icon={Diamond} look="bare" />
      <CommandButton id="rows.onlySelected" icon={Focus} look="bare" />
      <CommandButton id="rows.foldAll" icon={ChevronsDownUp} look="bare" />
      <CommandButton id="rows.unfoldAll" icon={ChevronsUpDown} look="bare" />
    </>
  );
}
