import { type KeyboardEvent, type PointerEvent, type ReactNode, useRef } from 'react';
import { type Formation, MAX_TRAVEL } from '../../../engine/document/formations.ts';
import { clamp } from '../../../engine/math/numbers.ts';
import { LIMITS } from '../../../formats/base/limits.ts';
import { attempt } from '../../base/state/toasts.ts';
import { WithContextMenu } from '../../commands/menu-items.tsx';
import { runCommand } from '../../commands/registry.ts';
import { snapFrame } from '../../editor/state/beats.ts';
import { clock, usePlayback } from '../../editor/state/clock.ts';
import { beginEdit, edit, history, useAlone, useEditor } from '../../editor/state/editor.ts';
import { frameOn, scrollingAtEdges, useTimeView, wheelOverRow, xOfFrame } from '../../editor/state/time-view.ts';
import { paintPlayhead } from '../../editor/view/time-grid.ts';
import { Canvas, useWheel } from '../../ui/canvas.tsx';
import { followPointer } from '../../ui/pointer-drag.ts';
import { FORMATION_KEYS, FORMATION_SHAPES } from './commands.tsx';
import { formationAround, useForming } from './formation-state.ts';
import { t } from './messages.ts';
import './group.css';

const SOURCES = [clock, useTimeView];
const MENU = [...FORMATION_SHAPES, 'separator', ...FORMATION_KEYS] as const;

function onPress(press: PointerEvent<HTMLElement>, row: HTMLElement | null, { frame, travel }: Formation): void {
  press.stopPropagation();
  if (press.button === 2) clock.seek(frame);
  if (press.button !== 0 || !row) return;
  const isStart = press.target instanceof HTMLElement && press.target.dataset.edge === 'start';
  const grabbed = frameOn(row, press);
  followPointer(press, {
    click: () => clock.seek(frame),
    begin() {
      const [drag, { formations = [] }] = [beginEdit('formation.retime'), history.committed.project];
      const move = (event: globalThis.PointerEvent): void => {
        const by = frameOn(row, event) - grabbed;
        const to = clamp(snapFrame(frame + by), 0, LIMITS.frame);
        if (isStart)
          drag.preview({ frame, travel: clamp(frame - snapFrame(Math.max(0, frame - travel) + by), 0, MAX_TRAVEL) });
        else if (to === frame || formations.every((other) => other.frame !== to)) drag.preview({ frame, to });
      };
      return scrollingAtEdges({ ...drag, move }, row);
    },
  });
}

/** A formation that has the focus takes Delete, and Alt with an arrow key. */
function onKeyDown(event: KeyboardEvent, { frame }: Formation): void {
  const by = event.altKey ? { ArrowLeft: -1, ArrowRight: 1 }[event.key] : undefined;
  if (!by && event.key !== 'Delete' && event.key !== 'Backspace') return;
  event.preventDefault();
  attempt(() =>
    by ? edit('formation.retime', { frame, to: Math.max(0, frame + by) }) : edit('formation.remove', { frame }),
  );
}

function Keys(): ReactNode {
  const [project, view, row] = [useEditor((state) => state.project), useTimeView(), useRef<HTMLDivElement>(null)];
  const current = usePlayback(({ frame }) => formationAround(project, frame)?.frame);
  useWheel(row, wheelOverRow);
  const seek = (press: PointerEvent<HTMLElement>): void =>
    clock.seek(Math.max(0, snapFrame(frameOn(press.currentTarget, press))));
  return (
    <WithContextMenu entries={MENU}>
      <div ref={row} className="canvases" onPointerDown={seek}>
        {project.formations?.map((formation, index) => {
          const [left, right] = [Math.max(0, formation.frame - formation.travel), formation.frame].map((frame) =>
            xOfFrame(view, frame),
          );
          const name = t('formation.key', { frame: `${formation.frame}` });
          return (
            <button
              // A drag changes the frame, and must keep its element.
              key={index}
              type="button"
              className="formation-key"
              style={{ left, width: right - left }}
              aria-label={name}
              aria-current={formation.frame === current}
              title={`${name}\n${t('formation.keyTip')}`}
              onPointerDown={(press) => onPress(press, row.current, formation)}
              onClick={({ detail }) => detail === 0 && clock.seek(formation.frame)}
              onDoubleClick={() => useForming.getState().isOpen || runCommand('formation.open')}
              onKeyDown={(event) => onKeyDown(event, formation)}
            >
              {right - left > 16 && <span data-edge="start" />}
            </button>
          );
        })}
        <Canvas paint={paintPlayhead} sources={SOURCES} />
      </div>
    </WithContextMenu>
  );
}

/** Each formation as a key, with the walk that leads to it. The row shows while there are any, or their panel is open. */
export function FormationRow(): ReactNode {
  const [isOpen, hasAny] = [
    useForming((state) => state.isOpen),
    useEditor(({ project }) => project.formations !== undefined),
  ];
  const isAlone = useAlone(({ actors }) => actors.length > 0);
  if (isAlone || !(isOpen || hasAny)) return null;
  return (
    <section className="time-strip formation-strip" aria-label={t('formation.row')}>
      <button type="button" className="row time-label" onClick={() => runCommand('formation.open')}>
        <span className="grow clip">{t('formation.row')}</span>
      </button>
      <Keys />
    </section>
  );
}
