import { TriangleAlert } from 'lucide-react';
import type { ReactNode, RefObject } from 'react';
import { type PlatformTextId, t } from '../platform/messages.ts';
import type { DialogRequest } from './dialog-request.ts';
import type { Browsing, Finish } from './use-browsing.ts';

const ACTIONS: Readonly<Record<DialogRequest['mode'], PlatformTextId>> = {
  open: 'platform.open',
  folder: 'platform.chooseFolder',
  save: 'platform.save',
};

interface Props {
  readonly request: DialogRequest;
  readonly browsing: Browsing;
  readonly field: RefObject<HTMLInputElement | null>;
  /** An index into the request's filters. One past the last means all files. */
  readonly filterIndex: number;
  readonly finish: Finish;
  onFilter(index: number): void;
  onCancel(): void;
}

export function Footer({ request, browsing, field, filterIndex, finish, onFilter, onCancel }: Props): ReactNode {
  const { replacing } = browsing;
  const notice = replacing === undefined ? browsing.problem : `${replacing.name}: ${t('platform.exists')}`;
  return (
    <form
      className="file-dialog-footer"
      onSubmit={(event) => {
        event.preventDefault();
        browsing.submit();
      }}
    >
      <div className="file-dialog-bar">
        <input
          ref={field}
          data-testid="file-dialog-path"
          value={browsing.text}
          aria-label={t('platform.pathField')}
          placeholder={t('platform.pathField')}
          spellCheck={false}
          autoComplete="off"
          onChange={(event) => browsing.type(event.target.value)}
        />
        {request.mode !== 'folder' && (
          <select
            aria-label={t('platform.fileType')}
            value={filterIndex}
            onChange={(event) => onFilter(Number(event.target.value))}
          >
            {request.filters.map((filter, index) => (
              <option key={filter.label} value={index}>
                {filter.label}
              </option>
            ))}
            <option value={request.filters.length}>{t('platform.allFiles')}</option>
          </select>
        )}
      </div>
      <div className="file-dialog-bar">
        <p className="file-dialog-notice" role="alert">
          {notice && <TriangleAlert size={14} />}
          {notice}
        </p>
        <button type="button" className="file-dialog-button" onClick={onCancel}>
          {t('platform.cancel')}
        </button>
        {request.sought && (
          <button
            type="button"
            className="file-dialog-button"
            onClick={() => {
              request.sought?.skip();
              onCancel();
            }}
          >
            {t('platform.withoutFolder')}
          </button>
        )}
        {/* Separate buttons, and no submit button while asking: a second Enter must not replace a file. */}
        {replacing === undefined ? (
          <button key="submit" type="submit" className="file-dialog-button file-dialog-main">
            {t(ACTIONS[request.mode])}
          </button>
        ) : (
          <button
            key="replace"
            type="button"
            className="file-dialog-button file-dialog-replace"
            data-testid="file-dialog-replace"
            onClick={(event) => event.detail < 2 && finish([replacing.path], replacing.folder)}
          >
            {t('platform.replace')}
          </button>
        )}
      </div>
    </form>
  );
}
