import { type CSSProperties, type PointerEvent, type ReactNode, useRef } from 'react';
import { useSettings } from '../../base/state/settings.ts';
import { formatList } from '../../base/translation/translate.ts';
import { CommandButton } from '../../commands/command-button.tsx';
import { useEditor } from '../../editor/state/editor.ts';
import { useFocus } from '../../editor/state/focus.ts';
import { useUnkeyed } from '../../editor/state/keying.ts';
import { useCorrection } from '../../editor/state/workspace.ts';
import { useView } from '../../editor/view/view.ts';
import { Button } from '../../ui/button.tsx';
import { useWheel } from '../../ui/canvas.tsx';
import { boxOf } from '../../ui/scale.ts';
import { t } from './messages.ts';
import { dragView, viewMoveOf, wheelView } from './orbit.ts';
import { SpanBar } from './span-bar.tsx';
import { TimingsOverlay } from './timings.tsx';
import { usePicture } from './use-picture.ts';
import { useTabKey } from './use-tab-key.ts';
import './viewport.css';

function UnkeyedNote(): ReactNode {
  const frames = useUnkeyed(({ changes }) => formatList([...new Set(changes.map(({ frame }) => frame))]));
  if (frames === '') return null;
  return (
    <div className="row viewport-note">
      <span className="warning clip" role="status">
        {t('viewport.unkeyed', { frames })}
      </span>
      <CommandButton id="unkeyed.key" label={t('viewport.keyIt')} />
      <CommandButton id="unkeyed.discard" label={t('viewport.discard')} />
    </div>
  );
}

/** The output frame's border, its thirds, its centre, and the area that is safe for titles. */
function Guides(): ReactNode {
  return (
    <svg className="guides" viewBox="0 0 90 90" preserveAspectRatio="none" aria-label={t('viewport.guides')} role="img">
      <path d="M0 0H90V90H0ZM30 0V90M60 0V90M0 30H90M0 60H90M45 42.5V47.5M43.5 45H46.5" />
      <path d="M4.5 4.5H85.5V85.5H4.5Z" strokeDasharray="4 5" />
    </svg>
  );
}

/** Other features fill the slots: `tools` in the toolbar, `bar` and `note` below, the rest around the canvas. */
export function Viewport({
  tools,
  bar,
  note,
  overlay,
  behind,
  beside,
}: Partial<Record<'note' | 'tools' | 'bar' | 'overlay' | 'behind' | 'beside', ReactNode>>): ReactNode {
  const [area, canvas] = [useRef<HTMLDivElement>(null), useRef<HTMLCanvasElement>(null)];
  const { failure, retry } = usePicture(canvas);
  const aspect = useEditor(({ project: { stage } }) => stage.width / stage.height);
  const mode = useView((view) => view.mode);
  const guides = useSettings((settings) => settings.guides);
  const { span } = useCorrection();
  useWheel(area, wheelView);
  useTabKey(area);

  const onPointerDown = (press: PointerEvent): void => {
    const move = viewMoveOf(press, useFocus.getState().subject !== 'actor');
    if (move && canvas.current) dragView(press, move, boxOf(canvas.current));
  };
  return (
    <section className="viewport" aria-label={t('viewport.name')}>
      <div className="viewport-tools row">
        <CommandButton id="view.shot" label={t('viewport.shot')} />
        <CommandButton id="view.free" label={t('viewport.free')} />
        <span className="gap" />
        <CommandButton id="view.guides" label={t('viewport.guides')} />
        <CommandButton id="view.grid" label={t('viewport.grid')} />
        {tools}
      </div>
      {bar}
      {span && <SpanBar span={span} />}
      <UnkeyedNote />
      {note}
      <div className="viewport-row">
        <div
          ref={area}
          className="viewport-area"
          role="application"
          aria-label={t('viewport.name')}
          style={{ '--aspect': aspect } as CSSProperties}
          onPointerDown={failure === undefined ? onPointerDown : undefined}
          onContextMenu={(event) => event.preventDefault()}
        >
          <div className={`picture ${mode}`}>
            {behind}
            <canvas ref={canvas} aria-busy data-testid="picture" />
            {overlay}
            <TimingsOverlay />
            {guides && <Guides />}
          </div>
          {failure !== undefined && (
            <div className="no-picture stack" role="alert">
              <p>{t('viewport.noPicture')}</p>
              <p className="quiet selectable">{failure}</p>
              <Button label={t('viewport.retry')} onClick={retry} />
            </div>
          )}
        </div>
        {beside}
      </div>
    </section>
  );
}
