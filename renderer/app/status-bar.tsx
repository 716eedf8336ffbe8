import { type ReactNode, useSyncExternalStore } from 'react';
import { countSelected } from '../../engine/document/selection.ts';
import { CommandButton } from '../commands/command-button.tsx';
import { subscribeToCommands } from '../commands/registry.ts';
import { useEditor } from '../editor/state/editor.ts';
import { focusedActor, useFocus } from '../editor/state/focus.ts';
import { useWorkspace } from '../editor/state/workspace.ts';
import { useTool } from '../editor/tools/open-tool.ts';
import { useForming } from '../features/group/formation-state.ts';
import { isFreshSample } from '../features/open/sample.ts';
import { isPlacing } from '../features/posing/placed-actor.ts';
import { usePanels } from './layout.ts';
import { t } from './messages.ts';

export function StatusBar({ children }: { children?: ReactNode }): ReactNode {
  const count = useEditor(({ timeline, selection }) => countSelected(timeline, selection));
  const chosen = useWorkspace(({ workspace, timeView }) =>
    timeView === 'clips' && workspace !== 'camera' ? timeView : workspace,
  );
  const placing = useSyncExternalStore(subscribeToCommands, isPlacing);
  const ofSubject = useFocus(() => (focusedActor()?.kind === 'accessory' ? 'camera' : chosen));
  const workspace = placing && chosen === 'motion' ? 'placing' : ofSubject;
  const greets = useEditor(({ project }) => chosen === 'camera' && isFreshSample(project));
  const [{ areHidden }, { tool }] = [usePanels(), useTool()];
  const isForming = useForming(({ isOpen }) => isOpen);
  return (
    <footer className="status-bar row quiet">
      {areHidden && <CommandButton id="panel.hideAll" label={t('app.showPanels')} />}
      <span className="grow clip">
        {t(`app.${isForming ? 'formation' : tool ? 'tool' : greets ? 'sample' : workspace}Hint`)}
      </span>
      <span data-testid="selected" aria-live="polite">
        {count > 0 && t('app.selected', { count })}
      </span>
      {children}
    </footer>
  );
}
