import { X } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { platform } from '../../base/platform/current-platform.ts';
import type { RecentProject } from '../../base/platform/projects.ts';
import { attempt } from '../../base/state/toasts.ts';
import { formatTime } from '../../base/translation/translate.ts';
import { Button } from '../../ui/button.tsx';
import { Modal } from '../../ui/modal.tsx';
import { t } from './messages.ts';
import { openFiles } from './open-files.ts';
import './open.css';

/** `onOpen` is called when a project is chosen. `whenEmpty` is shown if the list is empty. */
export function RecentProjects({ onOpen, whenEmpty }: { onOpen?(): void; whenEmpty?: ReactNode }): ReactNode {
  const [recent, setRecent] = useState<readonly RecentProject[]>();
  useEffect(() => attempt(async () => setRecent(await platform().projects.recent())), []);
  if (!recent?.length) return recent && whenEmpty;
  const open = async (path: string): Promise<void> => {
    onOpen?.();
    await openFiles([await platform().projects.openRecent(path)]);
  };
  const forget = async (path: string): Promise<void> => {
    await platform().projects.forgetRecent(path);
    setRecent(recent.filter((project) => project.path !== path));
  };
  return (
    <ul className="recent" aria-label={t('open.recent')}>
      {recent.map(({ name, path, time, exists, thumbnail }) => (
        <li key={path}>
          <button
            type="button"
            className="card"
            title={path}
            disabled={!exists}
            onClick={() => attempt(() => open(path))}
          >
            {thumbnail ? <img src={thumbnail} alt="" /> : <span className="blank" />}
            <span className="clip">{name}</span>
            <span className="clip quiet">{exists ? formatTime(time) : t('open.gone')}</span>
          </button>
          <Button label={t('open.forget', { name })} icon={X} onClick={() => forget(path)} />
        </li>
      ))}
    </ul>
  );
}

export function RecentDialog({ close }: { close(): void }): ReactNode {
  return (
    <Modal title={t('open.recent')} width={690} close={close}>
      <RecentProjects onOpen={close} whenEmpty={<p className="quiet">{t('open.noRecent')}</p>} />
    </Modal>
  );
}
