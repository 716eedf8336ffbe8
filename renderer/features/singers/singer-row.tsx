import type { CSSProperties, KeyboardEvent, PointerEvent, ReactNode } from 'react';
import { actorName } from '../../../engine/document/actor-names.ts';
import { singsIn } from '../../../engine/document/singers.ts';
import { attempt } from '../../base/state/toasts.ts';
import { withLines } from '../../commands/menu.ts';
import { WithContextMenu } from '../../commands/menu-items.tsx';
import { runCommand } from '../../commands/registry.ts';
import { shortcutOf } from '../../commands/shortcuts.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { clock, usePlayback } from '../../editor/state/clock.ts';
import { dancers } from '../../editor/state/dancers.ts';
import { history, useAlone, useEditor } from '../../editor/state/editor.ts';
import { frameOn, useTimeView, wheelOverRow } from '../../editor/state/time-view.ts';
import { useWorkspace } from '../../editor/state/workspace.ts';
import { useAppearance } from '../../ui/appearance.ts';
import { Canvas } from '../../ui/canvas.tsx';
import { cssVariable } from '../../ui/colors.ts';
import { isFocusedByKeyboard } from '../../ui/keyboard-focus.ts';
import { removeSpan, SINGER_MENU, stepToSpan } from './commands.ts';
import { t } from './messages.ts';
import { paintOverSpans, paintSpans } from './paint-spans.ts';
import { onSpanPress, spanUnder } from './span-pointer.ts';
import { colorOfDancer, namesOf, singerRow, singHere, spanAtPlayhead, toggleSinger } from './spans.ts';
import './singers.css';

const STILL_SOURCES = [useEditor, useAssets, useTimeView];
const MOVING_SOURCES = [clock, useEditor, useTimeView];
const MENU = withLines(SINGER_MENU);

/** With keyboard focus, the row is a slider that steps through its spans. */
const KEYS: Readonly<Record<string, () => unknown>> = {
  ArrowLeft: () => stepToSpan(-1),
  ArrowRight: () => stepToSpan(1),
  Enter: () => runCommand('singers.pass'),
  Delete: removeSpan,
};

function onKeyDown(event: KeyboardEvent): void {
  const run = KEYS[shortcutOf(event.nativeEvent)];
  if (!run || !isFocusedByKeyboard()) return;
  event.preventDefault();
  attempt(run);
}

function onHover(event: PointerEvent<HTMLElement>): void {
  if (event.buttons !== 0) return;
  const { span, edge } = spanUnder(frameOn(event.currentTarget, event));
  event.currentTarget.style.cursor = span < 0 || event.shiftKey ? 'crosshair' : edge ? 'ew-resize' : 'grab';
  event.currentTarget.title = span < 0 ? '' : `${namesOf(singerRow()[span])}\n${t('singers.rowTip')}`;
}

function SingerStrip(): ReactNode {
  const project = useEditor((state) => state.project);
  const span = usePlayback(spanAtPlayhead);
  const row = singerRow();
  return (
    <section className="time-strip singer-strip" aria-label={t('singers.row')}>
      <div className="row time-label">
        <span className="grow clip">{t('singers.row')}</span>
        <div className="row singer-chips">
          {dancers().map((dancer, at) => (
            <button
              key={dancer.id}
              type="button"
              style={{ '--tint': `var(${cssVariable(colorOfDancer(at))})` } as CSSProperties}
              aria-label={t('singers.numbered', {
                number: String(at + 1),
                name: t('singers.sings', { name: actorName(project, dancer) }),
              })}
              title={t('singers.singsTip', { name: actorName(project, dancer) })}
              aria-pressed={span !== undefined && singsIn(span, dancer.id)}
              onClick={({ shiftKey }) => attempt(() => (shiftKey ? toggleSinger(dancer.id) : singHere([dancer.id])))}
            >
              {at + 1}
            </button>
          ))}
        </div>
      </div>
      <WithContextMenu entries={MENU}>
        <div className="canvases">
          <Canvas paint={paintSpans} sources={STILL_SOURCES} />
          <Canvas
            paint={paintOverSpans}
            sources={MOVING_SOURCES}
            role="slider"
            tabIndex={0}
            data-stop
            aria-label={t('singers.row')}
            aria-valuemin={0}
            aria-valuemax={row.length}
            aria-valuenow={span ? row.indexOf(span) + 1 : 0}
            aria-valuetext={
              span
                ? t('singers.span', { names: namesOf(span), first: String(span.start), last: String(span.end - 1) })
                : t('singers.nobody')
            }
            onWheel={wheelOverRow}
            onKeyDown={onKeyDown}
            onPointerDown={onSpanPress}
            onPointerMove={onHover}
            onDoubleClick={() => runCommand('singers.pass')}
          />
        </div>
      </WithContextMenu>
    </section>
  );
}

/** Shown once it names someone. In the Face workspace, a group has it even while it is empty. */
export function SingerRow(): ReactNode {
  useAssets();
  const isFace = useWorkspace(({ workspace }) => workspace === 'face');
  const isShown = useEditor(() => history.committed.project.singers !== undefined || (isFace && dancers().length > 1));
  const [isWanted, isAlone] = [useAppearance((look) => look.singerRow), useAlone(({ actors }) => actors.length > 0)];
  return isShown && isWanted && !isAlone && <SingerStrip />;
}
