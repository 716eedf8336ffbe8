import type { PointerEvent, ReactNode } from 'react';
import { scaleOf } from '../../../engine/document/project.ts';
import { shorterArc } from '../../../engine/math/numbers.ts';
import { add, scaled } from '../../../engine/math/vectors.ts';
import type { Vec3 } from '../../../formats/base/vectors.ts';
import { beginEdit } from '../../editor/state/editor.ts';
import { useFocus } from '../../editor/state/focus.ts';
import { beginChangingStrip, type ChosenStrip, chosenStrip, useChosen } from '../../editor/state/strips.ts';
import { ink, pathOf } from '../../editor/view/ink.ts';
import { PictureCanvas } from '../../editor/view/picture-canvas.tsx';
import { PICTURE_SOURCES } from '../../editor/view/picture-sources.ts';
import { type Point, screenOf } from '../../editor/view/screen.ts';
import { type ViewMode, viewCamera } from '../../editor/view/view.ts';
import type { Size } from '../../ui/canvas.tsx';
import { OVERLAY } from '../../ui/colors.ts';
import { type Drag, mapDrag } from '../../ui/drag.ts';
import { followPointer } from '../../ui/pointer-drag.ts';
import { boxOf, type Pointer, placeIn } from '../../ui/scale.ts';
import { t } from './messages.ts';
import { floorOf, floorUnder, inWorld, pathOfStrip, type StripPath } from './strip-path.ts';

const SOURCES = [...PICTURE_SOURCES, useChosen, useFocus];
const HANDLES = ['walk', 'turn', 'place'] as const;
type Handle = (typeof HANDLES)[number];

/** With Shift, the strip rotates in steps of this many radians. */
const ROTATION_STEP = Math.PI / 12;

function placeOf(handle: Handle, { strip }: ChosenStrip, { points, ahead }: StripPath): Vec3 | undefined {
  if (handle === 'walk') return strip.walks && !strip.inPlace ? points.at(-1) : undefined;
  return handle === 'turn' ? ahead : points[0];
}

function paint(context: CanvasRenderingContext2D, size: Size, mode: ViewMode): void {
  const chosen = chosenStrip();
  const path = chosen && pathOfStrip(chosen);
  const screen = path && screenOf(viewCamera(mode), size);
  const project = (point: Vec3 | undefined): Point | undefined =>
    chosen && point && screen?.project(inWorld(floorOf(chosen.actor), scaled(point, scaleOf(chosen.actor))));
  for (const element of context.canvas.parentElement?.querySelectorAll<HTMLElement>('[data-handle]') ?? []) {
    const at = chosen && path && project(placeOf(element.dataset.handle as Handle, chosen, path));
    element.hidden = !at;
    if (at) element.style.translate = `${at[0]}px ${at[1]}px`;
  }
  if (!path) return;
  const lineOf = (points: readonly Vec3[]): Point[][] => {
    const runs: Point[][] = [[]];
    for (const at of points.map(project)) at ? runs[runs.length - 1].push(at) : runs.push([]);
    return runs;
  };
  ink(context, pathOf(lineOf(path.points)), OVERLAY.accent, 2);
  ink(context, pathOf(lineOf([path.points[0], path.ahead])), OVERLAY.selection, 2);
}

function beginHandle(handle: Handle, chosen: ChosenStrip, path: StripPath): Drag<{ to: Vec3; stepped: boolean }> {
  const [{ address, strip }, [start]] = [chosen, path.points];
  const { place = { x: 0, z: 0, yaw: 0 } } = strip;
  if (handle === 'walk') return mapDrag(beginEdit('strips.walk'), ({ to }) => ({ ...address, x: to[0], z: to[2] }));
  const bearing = (point: Vec3): number => Math.atan2(point[0] - start[0], point[2] - start[2]);
  return mapDrag(beginChangingStrip(address), ({ to, stepped }) => {
    if (handle === 'place')
      return { place: { ...place, x: place.x + to[0] - start[0], z: place.z + to[2] - start[2] } };
    const yaw = shorterArc(place.yaw + bearing(to) - bearing(path.ahead));
    return { place: { ...place, yaw: stepped ? Math.round(yaw / ROTATION_STEP) * ROTATION_STEP : yaw } };
  });
}

function onPress(press: PointerEvent<HTMLElement>, handle: Handle): void {
  const [chosen, box, camera] = [
    chosenStrip(),
    press.currentTarget.parentElement && boxOf(press.currentTarget.parentElement),
    viewCamera(),
  ];
  const path = chosen && pathOfStrip(chosen);
  if (press.button !== 0 || !chosen || !path || !box) return;
  press.stopPropagation();
  const under = (event: Pointer): Vec3 | undefined => floorUnder(chosen, camera, box, placeIn(box, event));
  const [grabbed, held] = [under(press), placeOf(handle, chosen, path)];
  followPointer(press, {
    begin() {
      const drag = beginHandle(handle, chosen, path);
      return {
        ...drag,
        move(event) {
          const now = under(event);
          if (now && grabbed && held) drag.preview({ to: add(held, add(now, grabbed, -1)), stepped: event.shiftKey });
        },
      };
    },
  });
}

/** The chosen strip's path on the floor, with handles for its position, its heading and where it walks to. */
export function StripOverlay(): ReactNode {
  return (
    <div className="strip-overlay">
      <PictureCanvas paint={paint} sources={SOURCES} role="img" aria-label={t('viewport.stripPath')} />
      {HANDLES.map((handle) => (
        <span
          key={handle}
          hidden
          data-handle={handle}
          title={t(`viewport.${handle}Strip`)}
          onPointerDown={(press) => onPress(press, handle)}
        />
      ))}
    </div>
  );
}
