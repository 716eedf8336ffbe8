import type { ReactNode } from 'react';
import { countSelected } from '../../engine/document/selection.ts';
import { useEditor } from '../state/editor.ts';
import { useWorkspace } from '../state/workspace.ts';
import { t } from './texts.ts';

export function StatusBar({ children }: { children?: ReactNode }): ReactNode {
  const count = useEditor(({ project, selection }) => countSelected(project, selection));
  const workspace = useWorkspace((state) => state.workspace);
  return (
    <footer className="status-bar row quiet">
      <span className="grow clip">{t(`app.${workspace}Hint`)}</span>
      <span data-testid="selected">{count > 0 && t('app.selected', { count })}</span>
      {children}
    </footer>
  );
}
