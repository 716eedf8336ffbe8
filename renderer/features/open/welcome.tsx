import type { ReactNode } from 'react';
import { useTasks } from '../../base/state/tasks.ts';
import { CommandButton } from '../../commands/command-button.tsx';
import { useEditor } from '../../editor/state/editor.ts';
import { t } from './messages.ts';
import { RecentProjects } from './recent-projects.tsx';
import './open.css';

/** Covers the viewport while there is nothing to show. */
export function Welcome(): ReactNode {
  const empty = useEditor(
    ({ project }) =>
      project.actors.length === 0 &&
      !project.reference &&
      [...project.clips.values()].every(({ tracks }) => tracks.size === 0),
  );
  const busy = useTasks(({ tasks }) => tasks.length > 0);
  if (!empty) return null;
  return (
    <div className="welcome">
      {!busy && (
        <>
          <h2>{t('open.welcome')}</h2>
          <p className="quiet">{t('open.welcomeFormats')}</p>
          <div className="row">
            <CommandButton id="file.open" look="primary" />
            <CommandButton id="file.sample" />
          </div>
          <RecentProjects />
        </>
      )}
    </div>
  );
}
