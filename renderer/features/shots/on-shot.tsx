import type { ComponentType, ReactNode } from 'react';
import { hasCamera, type Shot, shotAt, shotsOf } from '../../../engine/playback/scene/shots.ts';
import { showDialog } from '../../base/state/dialogs.ts';
import type { Command } from '../../commands/command.ts';
import { clock } from '../../editor/state/clock.ts';
import { dancers } from '../../editor/state/dancers.ts';
import { history, useEditor } from '../../editor/state/editor.ts';
import { showTool } from '../../editor/tools/open-tool.ts';
import type { ShotDialogProps } from './shot-dialogs.tsx';
import { shotHere, showCamera } from './shot-state.ts';

export const isFilmed = (): boolean => hasCamera(useEditor.getState().project);
export const hasDancer = (): boolean => dancers().length > 0;
export const lasts = ({ first, last }: Shot): boolean => last > first;

/** A command for the shot at the playhead. */
export function onShot(
  title: string,
  run: (shot: Shot, frame: number) => unknown,
  allows = (_: Shot) => isFilmed(),
  key?: string,
): Command {
  return {
    title,
    keys: key ? [key] : [],
    enabled: () => allows(shotHere()),
    run: () => run(shotHere(), Math.floor(clock.frame)),
  };
}

export function asking(Dialog: ComponentType<ShotDialogProps>): (shot: Shot) => Promise<void> {
  return (shot) => {
    clock.pause();
    return showDialog((close) => <Dialog shot={shot} close={close} />);
  };
}

/** The tool works on the shot that `frame` is in now, since cuts may be made or moved while it is open. */
function OnLiveShot({
  Tool,
  frame,
  close,
}: {
  Tool: ComponentType<ShotDialogProps>;
  frame: number;
  close(): void;
}): ReactNode {
  const shot = useEditor(() => shotAt(shotsOf(history.committed.project), frame));
  return <Tool shot={shot} close={close} />;
}

/** Opens a tool beside the shot view, which previews it. */
export function trying(Tool: ComponentType<ShotDialogProps>): (shot: Shot, frame: number) => void {
  return (_, frame) => {
    showCamera();
    showTool((close) => <OnLiveShot {...{ Tool, frame, close }} />);
  };
}
