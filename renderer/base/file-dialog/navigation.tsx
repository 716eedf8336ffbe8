import { ArrowUp, Download, FileText, Folder, HardDrive, House, type LucideIcon, Monitor, Search } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CallOutput, FolderListing, PlaceKind } from '../../../host/contract.ts';
import type { Label, LabelId } from '../platform/messages.ts';

const PLACES: Readonly<Record<PlaceKind, { icon: LucideIcon; label?: LabelId }>> = {
  home: { icon: House, label: 'platform.home' },
  desktop: { icon: Monitor, label: 'platform.desktop' },
  documents: { icon: FileText, label: 'platform.documents' },
  downloads: { icon: Download, label: 'platform.downloads' },
  working: { icon: Folder },
  drive: { icon: HardDrive },
};

interface Props {
  readonly listing: FolderListing;
  readonly label: Label;
  onEnter(path: string): void;
}

export function Places({ places, listing, label, onEnter }: Props & { places: CallOutput<'places'> }): ReactNode {
  return (
    <nav className="file-dialog-places" aria-label={label('platform.places')}>
      {places.map(({ kind, name, path }) => {
        const { icon: Icon, label: id } = PLACES[kind];
        return (
          <button
            key={path}
            type="button"
            title={path}
            aria-current={path === listing.path}
            onClick={() => onEnter(path)}
          >
            <Icon size={14} />
            <span>{id === undefined ? name : label(id)}</span>
          </button>
        );
      })}
    </nav>
  );
}

export function Trail(props: Props & { search: string; onSearch(text: string): void }): ReactNode {
  const { listing, label, onEnter } = props;
  const parent = listing.trail.at(-2);
  return (
    <div className="file-dialog-bar">
      <button
        type="button"
        className="file-dialog-up"
        aria-label={label('platform.up')}
        title={label('platform.up')}
        disabled={parent === undefined}
        onClick={() => parent && onEnter(parent.path)}
      >
        <ArrowUp size={14} />
      </button>
      <nav className="file-dialog-trail" aria-label={label('platform.trail')}>
        <div>
          {listing.trail.map(({ name, path }) => (
            <button key={path} type="button" aria-current={path === listing.path} onClick={() => onEnter(path)}>
              {name}
            </button>
          ))}
        </div>
      </nav>
      <div className="file-dialog-search">
        <Search size={13} />
        <input
          value={props.search}
          aria-label={label('platform.search')}
          placeholder={label('platform.search')}
          spellCheck={false}
          onChange={(event) => props.onSearch(event.target.value)}
        />
      </div>
    </div>
  );
}
