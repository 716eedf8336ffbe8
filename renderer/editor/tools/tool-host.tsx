import type { ReactNode } from 'react';
import { PanelBoundary } from '../../ui/panel-boundary.tsx';
import { useTool } from './open-tool.ts';

/** Shows the open tool in place of `children`, which keep their state meanwhile. */
export function ToolHost({ children }: { children: ReactNode }): ReactNode {
  const { tool } = useTool();
  return (
    <>
      {tool && <PanelBoundary key={tool.id}>{tool.content}</PanelBoundary>}
      <div style={{ display: tool ? 'none' : 'contents' }}>{children}</div>
    </>
  );
}
