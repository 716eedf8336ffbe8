import type { ReactNode } from 'react';
import type { Shot } from '../../../engine/playback/scene/shots.ts';
import { edit } from '../../editor/state/editor.ts';
import { RenameDialog } from '../../ui/rename-dialog.tsx';
import { t } from './messages.ts';

export interface ShotDialogProps {
  readonly shot: Shot;
  close(): void;
}

export function RenameShotDialog({ shot: { index, first, name }, close }: ShotDialogProps): ReactNode {
  const [title, label] = [t('shots.renameTitle', { number: index + 1 }), t('shots.shotName')];
  const rename = (next: string): void => edit('shots.name', { frame: first, name: next });
  return <RenameDialog mayBeEmpty {...{ title, label, name, rename, close }} />;
}
