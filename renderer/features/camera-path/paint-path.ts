import type { CameraState } from '../../../engine/document/scene-state.ts';
import { add, dot } from '../../../engine/math/vectors.ts';
import { cameraFrame } from '../../../engine/playback/sampling/camera-frame.ts';
import { halfTangent } from '../../../engine/playback/sampling/scene-keys.ts';
import type { Vec3 } from '../../../formats/base/vectors.ts';
import { clock } from '../../editor/state/clock.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { addCircle, ink, paintLabel, pathOf } from '../../editor/view/ink.ts';
import { lengthOf, minus, type Point, plus, type Screen, screenOf } from '../../editor/view/screen.ts';
import { viewCamera } from '../../editor/view/view.ts';
import type { Size } from '../../ui/canvas.tsx';
import { OVERLAY } from '../../ui/colors.ts';
import { t } from './messages.ts';
import { type Handle, handleAt, handlesOf, type ShotPath, shownPaths, usePathPointer } from './path-scene.ts';

const TINT = { eye: OVERLAY.accent, target: '#c792ea' } as const;
const NEAR = 0.5;
/** The least spacing of the dots, in pixels. Closer dots would merge into a thick line. */
const DOT_PIXELS = 5;

/** Projects a polyline onto the screen, clipping each segment at the near plane. */
function projected(screen: Screen, points: readonly Vec3[]): Path2D {
  const depth = (point: Vec3): number => (screen.orthographic ? 1 : dot(add(point, screen.eye, -1), screen.forward));
  const inFront = (point: Vec3, other: Vec3): Point | undefined => {
    const fraction = depth(point) >= NEAR ? 0 : (NEAR - depth(point)) / (depth(other) - depth(point));
    return fraction >= 0 && fraction <= 1 ? screen.project(add(point, add(other, point, -1), fraction)) : undefined;
  };
  return pathOf(
    points.slice(1).map((point, index) => {
      const [from, to] = [inFront(points[index], point), inFront(point, points[index])];
      return from && to ? [from, to] : [];
    }),
  );
}

/** The spacing of the dots shows the speed. */
function paintDots(context: CanvasRenderingContext2D, screen: Screen, { line }: ShotPath): void {
  const points = line.flatMap(({ eye }) => [screen.project(eye)].filter((point) => point !== undefined));
  const pixels = points.slice(1).reduce((sum, point, index) => sum + lengthOf(minus(point, points[index])), 0);
  const every = Math.ceil((2 * DOT_PIXELS * points.length) / (pixels || 1));
  const dots = new Path2D();
  for (let index = 0; index < points.length; index += every) addCircle(dots, points[index], 1.3);
  ink(context, dots, TINT.eye, 1, TINT.eye);
}

/** Draws the frustum from the eye to the target's plane, with a mark on its top edge. */
function paintFrustum(context: CanvasRenderingContext2D, screen: Screen, camera: CameraState): void {
  const { eye, right, up, forward } = cameraFrame(camera);
  const { width, height } = useEditor.getState().project.stage;
  const reach = camera.distance < -4 ? -camera.distance : 15;
  const half = camera.orthographic ? (Math.abs(camera.distance) * height) / width / 2 : reach * halfTangent(camera.fov);
  const at = (x: number, y: number, depth = reach): Vec3 =>
    add(add(add(eye, forward, depth), right, (x * half * width) / height), up, y * half);
  const corners = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
    [-1, -1],
  ];
  const rays = new Path2D();
  for (const [x, y] of corners.slice(1))
    rays.addPath(projected(screen, [camera.orthographic ? at(x, y, 0) : eye, at(x, y)]));
  context.globalAlpha = 0.6;
  ink(context, rays, OVERLAY.selection, 0.8);
  context.globalAlpha = 1;
  const frame = projected(
    screen,
    corners.map(([x, y]) => at(x, y)),
  );
  frame.addPath(projected(screen, [at(-0.12, 1), at(0, 1.16), at(0.12, 1)]));
  ink(context, frame, OVERLAY.selection, 1.3);
}

/** Draws only where the camera is and what it takes in. */
export function paintCamera(context: CanvasRenderingContext2D, size: Size): void {
  paintFrustum(context, screenOf(viewCamera('free'), size), viewCamera('shot'));
}

function paintHandle(context: CanvasRenderingContext2D, { at, end, selected, current }: Handle, lit: boolean): void {
  const [shape, radius] = [new Path2D(), lit ? 6 : current ? 4.5 : 2];
  if (end === 'eye') addCircle(shape, at, radius);
  else shape.rect(at[0] - radius + 0.5, at[1] - radius + 0.5, 2 * radius - 1, 2 * radius - 1);
  if (current || lit) {
    ink(context, shape, lit ? OVERLAY.text : TINT[end], 1.5, selected ? OVERLAY.selection : OVERLAY.panel);
    return;
  }
  context.fillStyle = `${selected ? OVERLAY.selection : TINT[end]}b0`;
  context.fill(shape);
}

export function paintCameraPath(context: CanvasRenderingContext2D, size: Size): void {
  const [screen, paths] = [screenOf(viewCamera('free'), size), shownPaths()];
  const [handles, { hover, held }] = [handlesOf(paths, screen), usePathPointer.getState()];
  const lit = held
    ? handles.find(({ key, end }) => key.frame === held.frame && end === held.end)
    : hover && handleAt(handles, hover);
  for (const path of paths) {
    const isCurrent = path === paths.at(-1);
    context.globalAlpha = isCurrent ? 1 : 0.3;
    for (const end of ['target', 'eye'] as const) {
      ink(
        context,
        projected(
          screen,
          path.line.map((place) => place[end]),
        ),
        TINT[end],
        isCurrent && end === 'eye' ? 1.8 : 1,
      );
    }
    if (isCurrent) paintDots(context, screen, path);
  }
  paintFrustum(context, screen, viewCamera('shot'));
  if (lit) {
    const { key, end } = lit;
    context.setLineDash([3, 5]);
    ink(context, projected(screen, [key.eye, key.target]), OVERLAY.text, 1);
    ink(context, projected(screen, [key[end], [key[end][0], 0, key[end][2]]]), OVERLAY.axes[1], 1);
    context.setLineDash([]);
  }
  for (const handle of handles) paintHandle(context, handle, handle === lit);
  if (lit) paintLabel(context, t(`viewport.${lit.end}Handle`, { frame: lit.key.frame }), plus(lit.at, [12, 18]));
  if (lit) paintLabel(context, t('viewport.handleHelp'), [6, size.height - 16], OVERLAY.quiet);
  context.canvas.style.cursor = held ? 'grabbing' : lit ? 'grab' : '';
  const atPlayhead = (end: Handle['end']): string =>
    handles.find((handle) => handle.end === end && handle.key.frame === clock.frame)?.at.join(' ') ?? '';
  Object.assign(context.canvas.dataset, { eye: atPlayhead('eye'), target: atPlayhead('target') });
}
