import type { MouseEvent, PointerEvent, ReactNode } from 'react';
import { nearestBeat, songFrame, songSeconds } from '../../../engine/tools/music/beat-grid.ts';
import { sceneSections } from '../../../engine/tools/music/scene-sections.ts';
import { withLines } from '../../commands/menu.ts';
import { WithContextMenu } from '../../commands/menu-items.tsx';
import { currentGrid } from '../../editor/state/beats.ts';
import { clock, usePlayback } from '../../editor/state/clock.ts';
import { beginEdit, history, useEditor } from '../../editor/state/editor.ts';
import { frameOfX, useTimeView, wheelOverRow, xOfFrame } from '../../editor/state/time-view.ts';
import { paintPlayhead } from '../../editor/view/time-grid.ts';
import { Canvas } from '../../ui/canvas.tsx';
import { followPointer, type PointerDrag } from '../../ui/pointer-drag.ts';
import { offsetOf, pointerX } from '../../ui/scale.ts';
import { withinTimeline } from './fields.tsx';
import { t } from './messages.ts';
import { paintSections } from './paint-sections.ts';
import { renameSection, SECTION_MENU } from './section-commands.tsx';
import { sectionAt, sectionName, showSection } from './sections.ts';

const SECTION_SOURCES = [useEditor, useTimeView];
const PLAYHEAD_SOURCES = [clock, useTimeView];
const MENU = withLines(SECTION_MENU);
const GRAB_PIXELS = 5;

const frameAt = (event: MouseEvent): number => frameOfX(useTimeView.getState(), offsetOf(event)[0]);

/** The index of the section that starts under the pointer, or one past the last at the end of all. */
function boundAt(event: MouseEvent): number | undefined {
  const [all, view] = [sceneSections(history.committed.project), useTimeView.getState()];
  const bounds = [
    ...all.map(({ index, range }) => [index, range[0]]),
    ...all.slice(-1).map(({ index, range }) => [index + 1, range[1] + 1]),
  ];
  const away = (frame: number): number => Math.abs(xOfFrame(view, frame) - offsetOf(event)[0]);
  return bounds.filter(([, frame]) => away(frame) <= GRAB_PIXELS).sort((a, b) => away(a[1]) - away(b[1]))[0]?.[0];
}

/** A section starts on a bar line, with Shift on a beat, and with Ctrl on any frame. */
function dragSection(press: PointerEvent, index: number, both: boolean): PointerDrag {
  const [{ project }, grid, drag] = [history.committed, currentGrid(), beginEdit('sections.move')];
  const start = songFrame(project, project.sections?.[index]?.start ?? project.sections?.at(-1)?.end ?? 0);
  return {
    ...drag,
    move(event) {
      const wanted = withinTimeline(
        start + (pointerX(event) - pointerX(press)) * useTimeView.getState().framesPerPixel,
      );
      const isFree = !grid || event.ctrlKey || event.metaKey;
      const frame = isFree ? Math.round(wanted) : nearestBeat(grid, wanted, event.shiftKey ? 'beat' : 'bar');
      drag.preview({ index, time: songSeconds(project, frame === Math.round(start) ? start : frame), both });
    },
  };
}

function onPointerDown(press: PointerEvent): void {
  const [frame, bound] = [frameAt(press), boundAt(press)];
  const section = sectionAt(history.committed.project, frame);
  const grid = currentGrid();
  // The menu acts at the playhead, and a split belongs on a bar line.
  const bar = grid && nearestBeat(grid, frame, 'bar');
  if (press.button === 2)
    clock.seek(bar !== undefined && sectionAt(history.committed.project, bar)?.index === section?.index ? bar : frame);
  const index = bound ?? section?.index;
  if (press.button !== 0 || index === undefined) return;
  followPointer(press, {
    begin: () => dragSection(press, index, bound === undefined),
    click: () => clock.seek(section?.range[0] ?? frame),
  });
}

function onDoubleClick(event: MouseEvent): void {
  const section = sectionAt(history.committed.project, frameAt(event));
  if (section) void renameSection(section);
}

function onPointerMove(event: PointerEvent<HTMLElement>): void {
  if (event.buttons === 0) event.currentTarget.style.cursor = boundAt(event) === undefined ? '' : 'ew-resize';
}

function Label(): ReactNode {
  const project = useEditor((state) => state.project);
  const index = usePlayback(({ frame }) => sectionAt(project, frame)?.index);
  return (
    <button type="button" className="row time-label section-label" onClick={showSection}>
      <span className="grow">{t('music.sections')}</span>
      <span className="quiet clip">{index !== undefined && sectionName(project.sections ?? [], index)}</span>
    </button>
  );
}

export function SectionRow(): ReactNode {
  return (
    <section className="time-strip section-strip" aria-label={t('music.sections')}>
      <Label />
      <WithContextMenu entries={MENU}>
        <div className="canvases" role="img" aria-label={t('music.sectionsTip')}>
          <Canvas paint={paintSections} sources={SECTION_SOURCES} />
          <Canvas
            paint={paintPlayhead}
            sources={PLAYHEAD_SOURCES}
            title={t('music.sectionsTip')}
            onWheel={wheelOverRow}
            {...{ onPointerDown, onPointerMove, onDoubleClick }}
          />
        </div>
      </WithContextMenu>
    </section>
  );
}
