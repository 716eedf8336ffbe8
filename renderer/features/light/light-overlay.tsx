import { type PointerEvent, type ReactNode, useContext } from 'react';
import { SCENE_CLIP } from '../../../engine/document/project.ts';
import { cameraFrame } from '../../../engine/playback/sampling/camera-frame.ts';
import { clock, usePlayback } from '../../editor/state/clock.ts';
import { useFocus } from '../../editor/state/focus.ts';
import { beginKeying } from '../../editor/state/keying.ts';
import { addCircle, ink, paintLabel, pathOf } from '../../editor/view/ink.ts';
import { PictureCanvas, PictureMode } from '../../editor/view/picture-canvas.tsx';
import { PICTURE_SOURCES } from '../../editor/view/picture-sources.ts';
import { lengthOf, minus, type Point, plus } from '../../editor/view/screen.ts';
import { shownEvaluator, showsView, type ViewMode, viewCamera } from '../../editor/view/view.ts';
import type { Size } from '../../ui/canvas.tsx';
import { OVERLAY } from '../../ui/colors.ts';
import { dragScale, followPointer } from '../../ui/pointer-drag.ts';
import { boxOf, offsetOf, type Pointer, travel } from '../../ui/scale.ts';
import { directionAt, placeOnDial } from './light-dial.ts';
import { t } from './messages.ts';

/** In pixels. */
const [SUN, REACH] = [7, 16];

function dialIn({ width, height }: Size, mode?: ViewMode) {
  const [view, { direction }] = [cameraFrame(viewCamera(mode)), shownEvaluator().light(clock.frame)];
  const [centre, radius]: [Point, number] = [
    [width / 2, height / 2],
    Math.max(1, Math.min(width, height) / 2 - REACH) / 2,
  ];
  return { view, direction, centre, radius, sun: plus(centre, placeOnDial(view, direction), radius) };
}

function paint(context: CanvasRenderingContext2D, size: Size, mode: ViewMode): void {
  if (usePlayback.getState().playing) return;
  const { centre, radius, sun } = dialIn(size, mode);
  const [side, behind, disc] = [new Path2D(), new Path2D(), new Path2D()];
  addCircle(side, centre, radius);
  addCircle(behind, centre, 2 * radius);
  addCircle(disc, sun, SUN);
  context.globalAlpha = 0.6;
  ink(context, side, OVERLAY.text, 1);
  context.setLineDash([3, 6]);
  ink(context, behind, OVERLAY.text, 1);
  ink(context, pathOf([[sun, centre]]), OVERLAY.selection, 1);
  context.setLineDash([]);
  context.globalAlpha = 1;
  const rays = Array.from({ length: 8 }, (_, ray) => {
    const way: Point = [Math.cos((ray * Math.PI) / 4), Math.sin((ray * Math.PI) / 4)];
    return [plus(sun, way, SUN + 4), plus(sun, way, SUN + 8)];
  });
  ink(context, pathOf(rays), OVERLAY.selection, 2);
  ink(context, disc, OVERLAY.selection, 1, OVERLAY.selection);
  const isShotHalf = mode === 'shot' && showsView('free');
  if (!isShotHalf) paintLabel(context, t('light.help'), [6, size.height - 16], OVERLAY.quiet);
  context.canvas.dataset.sun = sun.join(' ');
}

function isOnSun(event: PointerEvent, mode?: ViewMode): boolean {
  return (
    !usePlayback.getState().playing &&
    lengthOf(minus(offsetOf(event), dialIn(boxOf(event.currentTarget), mode).sun)) <= REACH
  );
}

function onPointerDown(press: PointerEvent): void {
  if (press.button !== 0 || press.altKey || !isOnSun(press)) return;
  press.stopPropagation();
  const frame = clock.pause();
  const { view, direction, radius } = dialIn(boxOf(press.currentTarget));
  followPointer(press, {
    begin() {
      const drag = beginKeying('keys.set', frame);
      let [place, last]: [Point, Pointer] = [placeOnDial(view, direction), press];
      return {
        ...drag,
        move(event) {
          [place, last] = [plus(place, travel(last, event), Math.min(1, dragScale(event)) / radius), event];
          const values = [undefined, undefined, undefined, ...directionAt(view, place, direction)];
          drag.preview({ clip: SCENE_CLIP, kind: 'light', frame, values });
        },
      };
    },
  });
}

/** While the light is the subject: a sun that sets the light's direction at the playhead. */
export function LightOverlay(): ReactNode {
  const mode = useContext(PictureMode);
  const onPointerMove = (event: PointerEvent<HTMLElement>): void => {
    event.currentTarget.style.cursor = isOnSun(event, mode) ? 'grab' : '';
  };
  return (
    useFocus(({ subject }) => subject === 'light') && (
      <PictureCanvas
        paint={paint}
        sources={PICTURE_SOURCES}
        role="img"
        aria-label={t('light.dial')}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
      />
    )
  );
}
