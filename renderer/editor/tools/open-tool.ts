import type { ReactNode } from 'react';
import { create } from 'zustand';
import { history, useDocumentCount } from '../state/editor.ts';

interface OpenTool {
  readonly id: number;
  readonly content: ReactNode;
  /** The history's revision when the tool was opened. */
  readonly revision: number;
}

/** The tool whose panel is in the inspector's place. There is at most one. */
export const useTool = create<{ readonly tool?: OpenTool }>(() => ({}));

let lastId = 0;

export function closeTool(): void {
  if (useTool.getState().tool) useTool.setState({ tool: undefined });
}

/** Shows a `ToolPanel` beside the picture, in place of any other, until it calls `close`. */
export function showTool(render: (close: () => void) => ReactNode): void {
  const id = ++lastId;
  const content = render(() => useTool.getState().tool?.id === id && closeTool());
  useTool.setState({ tool: { id, content, revision: history.revision } });
}

/** Whether opening the tool is the last thing that the user did, so that Undo means cancelling it. */
export function isToolLatest(): boolean {
  return useTool.getState().tool?.revision === history.revision;
}

useDocumentCount.subscribe(closeTool);
