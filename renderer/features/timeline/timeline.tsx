import { type ReactNode, useEffect, useRef, useState, useSyncExternalStore } from 'react';
import { WithContextMenu } from '../../commands/menu-items.tsx';
import { useAssets } from '../../editor/state/assets.ts';
import { useBeatSettings } from '../../editor/state/beats.ts';
import { useChangeMarks } from '../../editor/state/change-marks.ts';
import { clock } from '../../editor/state/clock.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { useFocus } from '../../editor/state/focus.ts';
import { useUnkeyed } from '../../editor/state/keying.ts';
import { usePicked } from '../../editor/state/picked.ts';
import { useToolPreview } from '../../editor/state/previewed.ts';
import { useRevealed, useTimeView, wheelTime } from '../../editor/state/time-view.ts';
import { useWorkspace } from '../../editor/state/workspace.ts';
import { Canvas } from '../../ui/canvas.tsx';
import { offsetOf } from '../../ui/scale.ts';
import { KEYS_CONTEXT_MENU } from './context-menus.ts';
import { t } from './messages.ts';
import { paintOverlay, paintRows } from './paint-timeline.ts';
import { RowLabels } from './row-labels.tsx';
import { onTimelineHover, onTimelinePress } from './timeline-pointer.ts';
import {
  activeRow,
  isOpen,
  ROW_HEIGHT,
  revealTrack,
  subscribeToRows,
  useGesture,
  useRowFilter,
  useTimeline,
  visibleRows,
} from './timeline-state.ts';
import './timeline.css';

const ROW_SOURCES = [
  useEditor,
  useToolPreview,
  useAssets,
  useTimeView,
  useTimeline,
  useRowFilter,
  useGesture,
  useChangeMarks,
  usePicked,
  useFocus,
  useBeatSettings,
  useWorkspace,
];
const OVERLAY_SOURCES = [...ROW_SOURCES, useUnkeyed, clock];

const onWheel = (event: WheelEvent): void => void wheelTime(event, offsetOf(event)[0]);

useRevealed.subscribe(({ track }) => track && revealTrack(track.clip, track.id));

export function Timeline(): ReactNode {
  const scroller = useRef<HTMLElement>(null);
  const [height, setHeight] = useState(0);
  const count = useSyncExternalStore(subscribeToRows, () => visibleRows().length);
  const workspace = useWorkspace((state) => state.workspace);
  const active = useSyncExternalStore(subscribeToRows, () => activeRow()?.id);

  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setHeight(contentRect.height));
    if (scroller.current) observer.observe(scroller.current);
    scroller.current?.scrollTo({ top: useTimeline.getState().scrollTop });
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    const [element, top] = [scroller.current, visibleRows().findIndex(({ id }) => id === active) * ROW_HEIGHT];
    if (!element || top < 0) return;
    const row = activeRow();
    // A model that was chosen elsewhere shows its first rows too, and not the last of the model above it.
    const leads = row?.actor && row.id !== useTimeline.getState().active && isOpen(row);
    const below = leads ? (workspace === 'face' ? 3 : 2) * ROW_HEIGHT : 0;
    const hidden = top + ROW_HEIGHT <= element.scrollTop || top + below >= element.scrollTop + element.clientHeight;
    if (hidden) element.scrollTo({ top: leads ? top : top - element.clientHeight / 2 });
  }, [active, workspace]);

  return (
    <section
      ref={scroller}
      className="timeline"
      aria-label={t('timeline.name')}
      onScroll={({ currentTarget }) => useTimeline.setState({ scrollTop: currentTarget.scrollTop })}
    >
      <div style={{ height: (count + 1) * ROW_HEIGHT, minHeight: '100%' }}>
        <div className="timeline-view">
          <RowLabels height={height} />
          <WithContextMenu entries={KEYS_CONTEXT_MENU}>
            <div className="canvases timeline-keys">
              <Canvas paint={paintRows} sources={ROW_SOURCES} data-testid="keys" />
              <Canvas
                paint={paintOverlay}
                sources={OVERLAY_SOURCES}
                onWheel={onWheel}
                onPointerDown={onTimelinePress}
                onPointerMove={onTimelineHover}
              />
              {count === 0 && <p className="quiet">{t('timeline.noRows')}</p>}
            </div>
          </WithContextMenu>
        </div>
      </div>
    </section>
  );
}
