import { Columns2 } from 'lucide-react';
import { type CSSProperties, type ReactNode, useRef } from 'react';
import { useSettings } from '../../base/state/settings.ts';
import { formatList } from '../../base/translation/translate.ts';
import { CommandButton } from '../../commands/command-button.tsx';
import { useCommand } from '../../commands/registry.ts';
import { useFullScreen } from '../../editor/state/full-screen.ts';
import { useUnkeyed } from '../../editor/state/keying.ts';
import { useTexturesPending } from '../../editor/state/picture.ts';
import { usePreviewed } from '../../editor/state/previewed.ts';
import { useCorrection } from '../../editor/state/workspace.ts';
import { secondPictureRef } from '../../editor/view/picture-sources.ts';
import { useSplit } from '../../editor/view/split-view.ts';
import { useView } from '../../editor/view/view.ts';
import { Button } from '../../ui/button.tsx';
import { t } from './messages.ts';
import { SpanBar } from './span-bar.tsx';
import { TimingsOverlay } from './timings.tsx';
import { usePicture } from './use-picture.ts';
import { useTabKey } from './use-tab-key.ts';
import { ViewArea } from './view-area.tsx';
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

const freeHalfRef = secondPictureRef('free');

/**
 * Other features fill the slots: `tools` in the toolbar, `bar` and `note` below, the rest around the canvas. A split
 * viewport has `overlay` on both halves, where `PictureMode` says which.
 */
export function Viewport({
  tools,
  bar,
  note,
  overlay,
  behind,
  beside,
}: Partial<Record<'note' | 'tools' | 'bar' | 'overlay' | 'behind' | 'beside', ReactNode>>): ReactNode {
  const [views, canvas] = [useRef<HTMLDivElement>(null), useRef<HTMLCanvasElement>(null)];
  const { failure, retry } = usePicture(canvas);
  const aspect = usePreviewed(({ stage }) => stage.width / stage.height);
  const mode = useView((view) => view.mode);
  const texturesPending = useTexturesPending();
  const isFullScreen = useFullScreen();
  const isSplit = useSplit(({ viewSplit }) => viewSplit) && !isFullScreen;
  const isTop = useCommand('view.splitTop').checked;
  const guides = useSettings((settings) => settings.guides);
  const { span } = useCorrection();
  const takesDrags = failure === undefined;
  useTabKey(views);

  return (
    <section className="viewport" aria-label={t('viewport.name')}>
      <div className="viewport-tools row">
        <CommandButton id="view.shot" label={t('viewport.shot')} />
        <CommandButton id="view.free" label={t('viewport.free')} />
        <CommandButton id="view.split" icon={Columns2} />
        {isSplit && <CommandButton id="view.splitTop" label={t('viewport.top')} />}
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
          ref={views}
          className="views"
          data-split={isSplit || undefined}
          style={{ '--aspect': aspect } as CSSProperties}
        >
          <ViewArea
            mode={isSplit ? 'shot' : mode}
            label={t(isSplit ? 'viewport.shotView' : 'viewport.name')}
            takesDrags={takesDrags}
          >
            {behind}
            <canvas ref={canvas} aria-busy data-testid="picture" />
            {overlay}
            {texturesPending && <p className="textures-note warning">{t('viewport.textures')}</p>}
            <TimingsOverlay />
            {guides && <Guides />}
          </ViewArea>
          {isSplit && (
            <ViewArea mode="free" label={t(isTop ? 'viewport.topView' : 'viewport.freeView')} takesDrags={takesDrags}>
              <canvas ref={freeHalfRef} data-testid="free-half" />
              {overlay}
            </ViewArea>
          )}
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
