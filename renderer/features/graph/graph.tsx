import { type ReactNode, useEffect, useRef } from 'react';
import { CommandButton } from '../../commands/command-button.tsx';
import type { MenuEntry } from '../../commands/menu.ts';
import { WithContextMenu } from '../../commands/menu-items.tsx';
import { useAssets } from '../../editor/state/assets.ts';
import { useBeatSettings } from '../../editor/state/beats.ts';
import { clock } from '../../editor/state/clock.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { useFocus } from '../../editor/state/focus.ts';
import { usePicked } from '../../editor/state/picked.ts';
import { useTimeView } from '../../editor/state/time-view.ts';
import { useWorkspace } from '../../editor/state/workspace.ts';
import { Canvas } from '../../ui/canvas.tsx';
import { ChannelList } from './channel-list.tsx';
import { onGraphDoubleClick, onGraphPress, onGraphWheel } from './graph-pointer.ts';
import { graphTracks, listSelectedTracks, shownChannels, useGraph, useGraphSettings } from './graph-state.ts';
import { t } from './messages.ts';
import { paintCurves, paintGraphOverlay } from './paint-graph.ts';
import { fitValues } from './value-axis.ts';
import './graph.css';

const CURVE_SOURCES = [
  useEditor,
  useAssets,
  useTimeView,
  useFocus,
  usePicked,
  useWorkspace,
  useGraph,
  useGraphSettings,
  useBeatSettings,
];
const OVERLAY_SOURCES = [clock, useTimeView, useGraph];

const MENU: readonly MenuEntry[] = [
  'graph.fit',
  'graph.normalise',
  'graph.speed',
  'separator',
  'keys.cut',
  'keys.copy',
  'keys.paste',
  'keys.delete',
];

export function Graph(): ReactNode {
  useEditor((state) => state.timeline);
  useFocus();
  usePicked();
  useWorkspace();
  useGraph((graph) => graph.hidden);
  useGraph((graph) => graph.listed);
  const normalised = useGraphSettings((settings) => settings.graphNormalised);
  useEffect(listSelectedTracks, []);

  const shown = [normalised, ...shownChannels().flatMap(([, channels]) => channels.map(({ name }) => name))].join();
  const fitted = useRef<string>(undefined);
  useEffect(() => {
    if (fitted.current !== shown) fitValues();
    fitted.current = shown;
  }, [shown]);

  const tracks = graphTracks();
  return (
    <section className="graph" aria-label={t('graph.name')}>
      <ChannelList tracks={tracks} />
      <WithContextMenu entries={MENU}>
        <div className="canvases graph-plot">
          <Canvas paint={paintCurves} sources={CURVE_SOURCES} data-testid="graph" />
          <Canvas
            paint={paintGraphOverlay}
            sources={OVERLAY_SOURCES}
            onWheel={onGraphWheel}
            onPointerDown={onGraphPress}
            onDoubleClick={onGraphDoubleClick}
          />
          {tracks.length === 0 && <p className="quiet">{t('graph.empty')}</p>}
        </div>
      </WithContextMenu>
    </section>
  );
}

export function GraphTools(): ReactNode {
  return (
    <>
      <CommandButton id="graph.fit" label={t('graph.fit')} look="bare" />
      <CommandButton id="graph.normalise" label={t('graph.normalise')} look="bare" />
      <CommandButton id="graph.speed" label={t('graph.speed')} look="bare" />
    </>
  );
}
