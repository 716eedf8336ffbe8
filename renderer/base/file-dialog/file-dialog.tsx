import { Dialog } from 'radix-ui';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import type { CallOutput, FolderListing } from '../../../host/contract.ts';
import { type DialogRequest, shownEntries } from './dialog-request.ts';
import { EntryList } from './entry-list.tsx';
import { Footer } from './footer.tsx';
import { Breadcrumbs, Places } from './navigation.tsx';
import { type Finish, useBrowsing } from './use-browsing.ts';
import './file-dialog.css';

interface Props {
  readonly request: DialogRequest;
  readonly places: CallOutput<'places'>;
  readonly first: FolderListing;
  /** Called with no paths if the user cancels. */
  readonly finish: Finish;
}

export function FileDialog({ request, places, first, finish }: Props): ReactNode {
  const browsing = useBrowsing(request, first, finish);
  const { listing, search } = browsing;
  const [filterIndex, setFilterIndex] = useState(0);
  const field = useRef<HTMLInputElement>(null);
  const entries = useMemo(
    () => shownEntries(listing.entries, request, request.filters[filterIndex], search),
    [listing, request, filterIndex, search],
  );
  const navigation = { listing, onEnter: browsing.enter };

  function cancel(): void {
    if (browsing.replacing === undefined) finish([], listing.path);
    else browsing.keepOldFile();
    field.current?.focus();
  }

  function focusName(event: Event): void {
    event.preventDefault();
    field.current?.focus();
    field.current?.setSelectionRange(0, request.name.replace(/\.[^.]*$/, '').length);
  }

  return (
    <Dialog.Root open>
      <Dialog.Overlay className="file-dialog-overlay">
        <Dialog.Content
          className="file-dialog"
          data-testid="file-dialog"
          aria-describedby={undefined}
          onOpenAutoFocus={focusName}
          onEscapeKeyDown={(event) => event.isComposing || cancel()}
          onPointerDownOutside={(event) => event.preventDefault()}
        >
          <Dialog.Title className="file-dialog-title">{request.title}</Dialog.Title>
          {request.sought && <p className="quiet">{request.sought.note}</p>}
          <Breadcrumbs {...navigation} search={search} onSearch={browsing.narrow} />
          <div className="file-dialog-body">
            <Places {...navigation} places={places} />
            <EntryList
              entries={entries}
              selected={browsing.selected}
              multiple={request.mode !== 'save' && !request.sought}
              onSelect={browsing.select}
              onOpen={browsing.open}
              onUp={() => browsing.enter(listing.trail.at(-2)?.path ?? listing.path)}
            />
          </div>
          <Footer {...{ request, browsing, field, filterIndex, finish }} onFilter={setFilterIndex} onCancel={cancel} />
        </Dialog.Content>
      </Dialog.Overlay>
    </Dialog.Root>
  );
}
