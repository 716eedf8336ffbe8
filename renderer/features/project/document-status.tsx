import type { ReactNode } from 'react';
import { documentName, isDirty, useDocument } from '../../editor/project/document.ts';
import { useDraftLyrics } from '../../editor/state/draft-lyrics.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { t } from './messages.ts';

export function DocumentStatus(): ReactNode {
  useEditor((state) => state.revision);
  useDraftLyrics();
  const { file, journalFails } = useDocument();
  const state = isDirty() ? t('project.unsaved') : file && t('project.saved');
  return (
    <span className={journalFails ? 'warning' : undefined} title={file?.path} data-testid="document">
      {[documentName(), state, journalFails && t('project.unprotected')].filter(Boolean).join(' · ')}
    </span>
  );
}
