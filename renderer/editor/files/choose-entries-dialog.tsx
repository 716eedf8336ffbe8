import { type ReactNode, useState } from 'react';
import { createStore, type StoreApi, useStore } from 'zustand';
import type { Candidate, OpenOptions } from '../../../engine/files/open/load-files.ts';
import type { VmdContent } from '../../../engine/files/open/vmd-content.ts';
import { extensionOf } from '../../../formats/paths/asset-types.ts';
import { showDialog } from '../../base/state/dialogs.ts';
import { SearchField } from '../../ui/fields.tsx';
import { matcher } from '../../ui/matches.ts';
import { Modal } from '../../ui/modal.tsx';
import { t } from './messages.ts';
import './choose-entries.css';

/** What each VMD has turned out to hold so far, by path. */
type Contents = StoreApi<ReadonlyMap<string, VmdContent>>;

interface Props {
  readonly container: string;
  readonly candidates: readonly Candidate[];
  readonly contents: Contents;
  close(paths?: readonly string[]): void;
}

function ChooseEntriesDialog({ container, candidates, contents, close }: Props): ReactNode {
  const known = useStore(contents);
  const [search, setSearch] = useState('');
  const [ticked, setTicked] = useState<ReadonlySet<string>>();
  const matches = matcher(search);
  const shown = candidates
    .map(({ path, kind }) => {
      const content = extensionOf(path) === 'vmd' ? known.get(path) : kind;
      return { path, content, label: content ? t(`files.${content}`) : 'VMD' };
    })
    .filter(({ path, content = '', label }) => matches(`${path} ${content} ${label}`));
  const paths = shown.map(({ path }) => path);
  // Until something is ticked by hand, Enter opens the first match.
  const chosen = ticked ?? new Set(paths.slice(0, 1));
  const tick = (some: readonly string[], isOn: boolean): void => {
    const next = new Set(chosen);
    for (const path of some) next[isOn ? 'add' : 'delete'](path);
    setTicked(next);
  };
  const count = paths.filter((path) => chosen.has(path)).length;
  const showPartly = (box: HTMLInputElement | null): void => {
    if (box) box.indeterminate = count > 0 && count < paths.length;
  };
  return (
    <Modal
      title={t('files.chooseTitle', { name: container })}
      width={560}
      close={close}
      action={{ label: t('files.open'), disabled: chosen.size === 0, run: () => close([...chosen]) }}
    >
      <div className="row entry-tools task-question">
        <label className="check">
          <input
            ref={showPartly}
            type="checkbox"
            checked={count > 0 && count === paths.length}
            disabled={paths.length === 0}
            onChange={() => tick(paths, count < paths.length)}
          />
          {t('files.selectAll')}
        </label>
        <SearchField className="input grow" data-first label={t('files.search')} value={search} onChange={setSearch} />
        <span className="quiet" role="status">
          {t('files.selected', { chosen: chosen.size, total: candidates.length })}
        </span>
      </div>
      {/* Its height is that of the whole list, so that the dialog stays put during a search. */}
      <div className="stack entry-list" style={{ height: 33 * candidates.length }}>
        {shown.map(({ path, label }) => (
          <label key={path} className="choice">
            <input type="checkbox" checked={chosen.has(path)} onChange={({ target }) => tick([path], target.checked)} />
            <span className="grow">{path}</span>
            <span className="quiet">{label}</span>
          </label>
        ))}
        {shown.length === 0 && <p className="quiet">{t('files.noMatch')}</p>}
      </div>
    </Modal>
  );
}

/** Asks what to open from each archive or folder of one load. */
export function entryChooser(): Pick<OpenOptions, 'choose' | 'identified'> {
  const contents: Contents = createStore<ReadonlyMap<string, VmdContent>>(() => new Map());
  return {
    async choose(container, candidates) {
      contents.setState(new Map(), true);
      const paths = await showDialog<readonly string[]>((close) => (
        <ChooseEntriesDialog {...{ container, candidates, contents, close }} />
      ));
      return paths ?? [];
    },
    identified: async (path, content) => contents.setState((known) => new Map(known).set(path, content), true),
  };
}
