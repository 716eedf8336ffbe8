import { Fragment, type ReactNode } from 'react';
import { Group, Panel, type PanelProps, Separator } from 'react-resizable-panels';
import { changeSettings, useSettings } from '../state/settings.ts';
import { PanelBoundary } from '../ui/panel-boundary.tsx';
import { t } from './texts.ts';

export interface Pane extends Pick<PanelProps, 'defaultSize' | 'minSize' | 'maxSize'> {
  readonly id: string;
  readonly content: ReactNode;
}

/** Panels that resize, remember their size, and fail one at a time. */
export function Split({
  id,
  orientation,
  panes,
}: {
  id: string;
  orientation: 'horizontal' | 'vertical';
  panes: readonly Pane[];
}): ReactNode {
  const stored = useSettings.getState().layouts[id];
  const fits = stored && Object.keys(stored).length === panes.length && panes.every((pane) => stored[pane.id] >= 0);
  return (
    <Group
      orientation={orientation}
      defaultLayout={fits ? stored : undefined}
      onLayoutChanged={(layout, { isUserInteraction }) => {
        if (isUserInteraction) changeSettings({ layouts: { ...useSettings.getState().layouts, [id]: layout } });
      }}
    >
      {panes.map(({ content, ...pane }, index) => (
        <Fragment key={pane.id}>
          {index > 0 && <Separator className="separator" aria-label={t('app.resize')} />}
          <Panel
            {...pane}
            groupResizeBehavior={typeof pane.defaultSize === 'number' ? 'preserve-pixel-size' : undefined}
            style={{ overflow: 'hidden' }}
          >
            <PanelBoundary>{content}</PanelBoundary>
          </Panel>
        </Fragment>
      ))}
    </Group>
  );
}
