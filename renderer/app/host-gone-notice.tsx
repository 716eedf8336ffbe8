import type { ReactNode } from 'react';
import { writingProject } from '../../engine/project-file/write-project.ts';
import { fileNameOf } from '../files/write-file.ts';
import { showMessage } from '../locales/translate.ts';
import { useHostGone } from '../platform/host-watch.ts';
import { inSlices } from '../platform/in-slices.ts';
import { say } from '../platform/messages.ts';
import { documentName, loadedAssets, useDocument } from '../project/document.ts';
import { currentView } from '../project/stored-view.ts';
import { history } from '../state/editor.ts';
import { attempt } from '../state/toasts.ts';
import { Button } from '../ui/button.tsx';

/** The browser writes the file by itself. Nobody knows into which folder, so assets keep their full paths. */
async function downloadProject(): Promise<void> {
  const { kept, view, pack } = useDocument.getState();
  const { project } = history.committed;
  const bytes = await inSlices(
    writingProject({ ...kept, project, view: currentView(view), assets: loadedAssets(), pack }),
  );
  const link = document.createElement('a');
  link.download = fileNameOf({ name: documentName().replace(/\.(butai|pmm)$/i, ''), extension: 'butai' });
  link.href = URL.createObjectURL(new Blob([bytes]));
  link.click();
  URL.revokeObjectURL(link.href);
}

/** Stays for as long as the host is gone, with the one way that is left to keep the work. */
export function HostGoneNotice(): ReactNode {
  if (!useHostGone()) return null;
  return (
    <div className="toast error-toast" role="alert">
      <span className="grow selectable">{showMessage(say('platform.hostGoneAdvice'))}</span>
      <Button
        label={showMessage(say('platform.hostGoneDownload'))}
        look="primary"
        onClick={() => attempt(downloadProject)}
      />
    </div>
  );
}
