import { Fragment, type ReactNode, useEffect, useRef } from 'react';
import { Group, Panel, Separator, usePanelRef } from 'react-resizable-panels';
import { changeSettings, useSettings } from '../base/state/settings.ts';
import { useFullScreen } from '../editor/state/full-screen.ts';
import { PanelBoundary } from '../ui/panel-boundary.tsx';
import { useScale } from '../ui/scale.ts';
import { usePanels } from './layout.ts';
import { t } from './messages.ts';

/** Numeric sizes are in interface pixels. */
export interface Pane {
  readonly id: string;
  readonly content: ReactNode;
  readonly defaultSize?: number | `${number}%`;
  readonly minSize: number;
  readonly maxSize?: `${number}%`;
  /** The pane grows to this size, up to `wantedLimit` percent of the group, unless the user has resized it. */
  readonly wantedSize?: number;
  readonly wantedLimit?: number;
  /** A folded pane takes no room, and gets its size back when it is unfolded. */
  readonly isFolded?: boolean;
}

function SplitPane({ group, pane }: { group: string; pane: Pane }): ReactNode {
  const { id, content, defaultSize, minSize, maxSize, wantedSize = 0, wantedLimit = 50 } = pane;
  const [panel, scale] = [usePanelRef(), useScale()];
  const isInPixels = typeof defaultSize === 'number';
  const ownSize = useRef<number>(undefined);
  useEffect(() => {
    // Wait a frame, so that the group has applied its new limits.
    const request = requestAnimationFrame(() => {
      if (!panel.current) return;
      const { inPixels, asPercentage } = panel.current.getSize();
      const wanted = Math.min(wantedSize * scale, (wantedLimit * inPixels) / asPercentage);
      const isUntouched = !useSettings.getState().layouts[group];
      if (isInPixels && isUntouched) panel.current.resize(defaultSize * scale);
      else if (isInPixels && ownSize.current !== undefined) panel.current.resize(ownSize.current * scale);
      else if (wanted > inPixels && isUntouched) panel.current.resize(wanted);
      ownSize.current = undefined;
    });
    const stop = useScale.subscribe((_, before) => {
      ownSize.current = (panel.current?.getSize().inPixels ?? 0) / before;
    });
    return () => {
      cancelAnimationFrame(request);
      stop();
    };
  }, [group, panel, scale, isInPixels, defaultSize, wantedSize, wantedLimit]);
  return (
    <Panel
      id={id}
      data-folded={pane.isFolded || undefined}
      panelRef={panel}
      minSize={minSize * scale}
      maxSize={maxSize}
      defaultSize={isInPixels ? defaultSize * scale : defaultSize}
      groupResizeBehavior={isInPixels ? 'preserve-pixel-size' : undefined}
      style={{ overflow: 'hidden' }}
    >
      <div className="pane">
        <PanelBoundary>{content}</PanelBoundary>
      </div>
    </Panel>
  );
}

/** Resizable panes that remember their sizes. Each has its own error boundary. */
export function Split({
  id,
  orientation,
  panes,
}: {
  id: string;
  orientation: 'horizontal' | 'vertical';
  panes: readonly Pane[];
}): ReactNode {
  const isCovered = [usePanels().areHidden, useFullScreen()].includes(true);
  const stored = useSettings.getState().layouts[id];
  const fits = stored && Object.keys(stored).length === panes.length && panes.every((pane) => stored[pane.id] >= 0);
  return (
    <Group
      className="split"
      orientation={orientation}
      disabled={isCovered || panes.some(({ isFolded }) => isFolded)}
      defaultLayout={fits ? stored : undefined}
      onLayoutChanged={(layout, { isUserInteraction }) => {
        if (isUserInteraction) changeSettings({ layouts: { ...useSettings.getState().layouts, [id]: layout } });
      }}
    >
      {panes.map((pane, index) => (
        <Fragment key={pane.id}>
          {index > 0 && !pane.isFolded && <Separator className="separator" aria-label={t('app.resize')} />}
          <SplitPane group={id} pane={pane} />
        </Fragment>
      ))}
    </Group>
  );
}
