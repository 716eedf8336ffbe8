import { ArrowUp, Download, FileText, Folder, HardDrive, House, type LucideIcon, Monitor, Search } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CallOutput, FolderListing, PlaceKind } from '../../../host/contract.ts';
import { type PlatformTextId, t } from '../platform/messages.ts';

const PLACES: Readonly<Record<PlaceKind, { icon: LucideIcon; label?: PlatformTextId }>> = {
  home: { icon: House, label: 'platform.home' },
  desktop: { icon: Monitor, label: 'platform.desktop' },
  documents: { icon: FileText, label: 'platform.documents' },
  downloads: { icon: Download, label: 'platform.downloads' },
  working: { icon: Folder },
  drive: { icon: HardDrive },
};

interface Props {
  readonly listing: FolderListing;
  onEnter(path: string): void;
}

export function Places({ places, listing, onEnter }: Props & { places: CallOutput<'places'> }): ReactNode {
  return (
    <nav className="file-dialog-places" aria-label={t('platform.places')}>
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
            <span>{id === undefined ? name : t(id)}</span>
          </button>
        );
      })}
    </nav>
  );
}

export function Breadcrumbs(props: Props & { search: string; onSearch(text: string): void }): ReactNode {
  const { listing, onEnter } = props;
  const parent = listing.trail.at(-2);
  return (
    <div className="file-dialog-bar">
      <button
        type="button"
        className="file-dialog-up"
        aria-label={t('platform.up')}
        title={t('platform.up')}
        disabled={parent === undefined}
        onClick={() => parent && onEnter(parent.path)}
      >
        <ArrowUp size={14} />
      </button>
      <nav className="file-dialog-trail" aria-label={t('platform.trail')}>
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
          aria-label={t('platform.search')}
          placeholder={t('platform.search')}
          spellCheck={false}
          onChange={(event) => props.onSearch(event.target.value)}
        />
      </div>
    </div>
  );
}
