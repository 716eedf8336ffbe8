import { type ReactNode, useEffect, useState } from 'react';
import { platform } from '../../base/platform/current-platform.ts';
import { attempt } from '../../base/state/toasts.ts';
import { t } from './messages.ts';
import { openFiles } from './open-files.ts';
import './open.css';

/** The whole window takes dropped files. */
export function DropZone(): ReactNode {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const listen = (
      type: 'dragover' | 'dragleave' | 'drop',
      listener: (transfer: DataTransfer, event: DragEvent) => void,
    ): void =>
      addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes('Files')) return;
          event.preventDefault();
          listener(event.dataTransfer, event);
        },
        { signal: listening.signal },
      );
    listen('dragover', () => setHovering(true));
    listen('dragleave', (_, { relatedTarget }) => setHovering(relatedTarget !== null));
    listen('drop', (transfer) => {
      setHovering(false);
      attempt(async () => openFiles(await platform().droppedFiles(transfer)));
    });
    return () => listening.abort();
  }, []);
  return hovering && <div className="drop-zone">{t('open.dropHere')}</div>;
}
