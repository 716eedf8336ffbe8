import { Dices, Lock, Scissors, WandSparkles } from 'lucide-react';
import { type KeyboardEvent, type PointerEvent, type ReactNode, useEffect, useState } from 'react';
import { FRAMES_PER_SECOND, type Project, SCENE_CLIP } from '../../../engine/document/project.ts';
import { type Shot, shotAt, shotsOf } from '../../../engine/playback/scene/shots.ts';
import { cameraProblems } from '../../../engine/tools/camera/review/camera-faults.ts';
import { sameInputs } from '../../../formats/base/memoize.ts';
import { formatCount, showMessage } from '../../base/translation/translate.ts';
import { CommandButton } from '../../commands/command-button.tsx';
import { WithContextMenu } from '../../commands/menu-items.tsx';
import { runCommand } from '../../commands/registry.ts';
import { shortcutOf } from '../../commands/shortcuts.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { clock, usePlayback } from '../../editor/state/clock.ts';
import { history, useEditor } from '../../editor/state/editor.ts';
import { useShotReviews } from '../../editor/state/shot-reviews.ts';
import { useTimeView, wheelOverRow } from '../../editor/state/time-view.ts';
import type { Source } from '../../ui/canvas.tsx';
import { Canvas } from '../../ui/canvas.tsx';
import { isFocusedByKeyboard } from '../../ui/keyboard-focus.ts';
import { boxOf, pointerX } from '../../ui/scale.ts';
import { SHOT_CONTEXT_MENU } from './menus.ts';
import { t } from './messages.ts';
import { captionOf, paintShotCursor, paintShots } from './paint-shots.ts';
import { locator, onShotPress, under, useShotDrag } from './shot-pointer.ts';
import { useShotSettings } from './shot-state.ts';
import { reviewOf } from './shot-subject.ts';
import { thumbnailOf, useThumbnails, wantThumbnails } from './thumbnails.ts';

const filmed = ({ clips, shots }: Project): unknown[] => [clips.get(SCENE_CLIP), shots];
/** Thumbnails are slow to paint, so a drag that leaves the camera alone repaints them only when it ends. */
const shotEdits: Source = {
  subscribe: (listener) =>
    useEditor.subscribe(({ project }, before) => {
      if (!history.isPreviewing || !sameInputs(filmed(project), filmed(before.project))) listener();
    }),
};
const STILL_SOURCES = [shotEdits, useAssets, useTimeView, useShotReviews, useThumbnails, useShotSettings];
const MOVING_SOURCES = [clock, useEditor, useTimeView, useShotDrag];

/** With keyboard focus, the row is a slider that steps through the shots. */
function onKeyDown(event: KeyboardEvent): void {
  const command = { ArrowLeft: 'shot.previous', ArrowRight: 'shot.next' }[shortcutOf(event.nativeEvent)];
  if (!command || !isFocusedByKeyboard()) return;
  event.preventDefault();
  runCommand(command);
}

interface Hovered {
  readonly shot: Shot;
  readonly left: number;
  readonly top: number;
}

/** A tooltip with the hovered shot's thumbnail, large enough to see however narrow its band is. */
function Preview({ shot, left, top }: Hovered): ReactNode {
  useThumbnails();
  const image = thumbnailOf(useEditor.getState().project, shot);
  const review = reviewOf(shot);
  const seconds = Math.round((10 * (shot.last - shot.first + 1)) / FRAMES_PER_SECOND) / 10;
  return (
    <div className="shot-preview" role="tooltip" style={{ left: `min(100 * var(--vw) - 110px, ${left}px)`, top }}>
      {image && (
        <canvas
          width={image.width}
          height={image.height}
          ref={(canvas) => canvas?.getContext('2d')?.drawImage(image, 0, 0)}
        />
      )}
      <div className="row">
        <span className="grow clip">
          {shot.index + 1} {captionOf(shot)}
        </span>
        <span className="quiet">
          {t('shots.span', { first: String(shot.first), last: String(shot.last), seconds })}
        </span>
      </div>
      {cameraProblems(review ? [review] : [])
        .filter(({ harmless }) => !harmless)
        .map(({ code, message }) => (
          <p key={code} className="warning">
            {showMessage(message)}
          </p>
        ))}
    </div>
  );
}

export function ShotStrip(): ReactNode {
  const shots = useEditor(({ project }) => shotsOf(project));
  const shot = usePlayback(({ frame }) => shotAt(shots, frame));
  const { drawn, waiting } = useThumbnails();
  const reviewed = useShotReviews(({ current }) => current);
  const [hovered, setHovered] = useState<Hovered>();
  useEffect(() => () => wantThumbnails([]), []);

  const onHover = (event: PointerEvent<HTMLElement>): void => {
    if (event.buttons !== 0) return;
    const frame = locator(event.currentTarget)(event);
    const found = under(frame);
    event.currentTarget.style.cursor = found.cut ? 'col-resize' : '';
    const top = boxOf(event.currentTarget).top;
    if (frame > found.shot.last + 1) setHovered(undefined);
    else if (found.shot !== hovered?.shot) setHovered({ shot: found.shot, left: pointerX(event), top });
  };
  const values = { number: shot.index + 1, count: shots.length, first: String(shot.first), last: String(shot.last) };
  return (
    <section className="time-strip shot-strip" aria-label={t('shots.name')}>
      <div className="row shot-label">
        <span className="grow clip">
          {t('shots.name')} <span className="quiet">{formatCount(shots.length)}</span>
        </span>
        <CommandButton id="shot.cut" icon={Scissors} look="bare" />
        <CommandButton id="shot.lock" icon={Lock} look="bare" />
        <CommandButton id="shot.take" icon={Dices} look="bare" />
        <CommandButton id="camera.direct" label={t('shots.directButton')} icon={WandSparkles} look="bare" />
      </div>
      <WithContextMenu entries={SHOT_CONTEXT_MENU}>
        <div className="canvases shot-bands">
          <Canvas
            paint={paintShots}
            sources={STILL_SOURCES}
            data-testid="shots"
            data-drawn={drawn}
            aria-busy={waiting > 0 || !reviewed}
          />
          <Canvas
            paint={paintShotCursor}
            sources={MOVING_SOURCES}
            onWheel={wheelOverRow}
            role="slider"
            tabIndex={0}
            data-stop
            onKeyDown={onKeyDown}
            aria-label={t('shots.row')}
            aria-valuemin={1}
            aria-valuemax={shots.length}
            aria-valuenow={shot.index + 1}
            aria-valuetext={t('shots.describe', { ...values, name: captionOf(shot) }).trim()}
            onPointerDown={(press) => {
              setHovered(undefined);
              onShotPress(press);
            }}
            onPointerMove={onHover}
            onPointerLeave={() => setHovered(undefined)}
            onDoubleClick={() => runCommand('shot.rename')}
          />
        </div>
      </WithContextMenu>
      {hovered && shots.includes(hovered.shot) && <Preview {...hovered} />}
    </section>
  );
}
