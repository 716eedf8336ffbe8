import type { ReactNode } from 'react';
import { writingProject } from '../../engine/files/project/write-project.ts';
import { useHostGone } from '../base/platform/host-watch.ts';
import { inSlices } from '../base/platform/in-slices.ts';
import { attempt } from '../base/state/toasts.ts';
import { showMessage } from '../base/translation/translate.ts';
import { say } from '../base/workers/messages.ts';
import { fileNameOf } from '../editor/files/write-file.ts';
import { documentName, loadedAssets, useDocument } from '../editor/project/document.ts';
import { currentView } from '../editor/project/stored-view.ts';
import { history } from '../editor/state/editor.ts';
import { Button } from '../ui/button.tsx';

/** Saves the project as a browser download. The folder is unknown, so assets keep their absolute paths. */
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

/** Shown while the host is unreachable. It offers a download, the only way left to keep the work. */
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
