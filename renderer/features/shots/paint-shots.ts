import { type Shot, shotAt } from '../../../engine/playback/scene/shots.ts';
import type { Fault } from '../../../engine/tools/camera/review/camera-faults.ts';
import { history, useEditor } from '../../editor/state/editor.ts';
import { frameOfX, type TimeView, useTimeView, xOfFrame } from '../../editor/state/time-view.ts';
import { paintPlayhead } from '../../editor/view/time-grid.ts';
import type { Size } from '../../ui/canvas.tsx';
import { COLORS } from '../../ui/colors.ts';
import { useShotDrag } from './shot-pointer.ts';
import { shotHere, shots } from './shot-state.ts';
import { partName, reviewOf } from './shot-subject.ts';
import { thumbnailOf, wantThumbnails } from './thumbnails.ts';

type Context = CanvasRenderingContext2D;

const MARGIN = 2;
/** Pixels that a band needs for a slice of its thumbnail, and for a label beside the whole of it. */
const ROOM = { thumbnail: 4, label: 16 };

function edgesOf(view: TimeView, { first, last }: Pick<Shot, 'first' | 'last'>): [number, number] {
  const left = Math.max(-4, Math.round(xOfFrame(view, first - 0.5)));
  return [left, Math.max(left + 1, Math.min(view.width + 4, Math.round(xOfFrame(view, last + 0.5)) - 1))];
}

/** The shots in view, sampled at every other pixel so that the cost does not grow with their number. */
function shotsInView(view: TimeView): Shot[] {
  const [all, shown] = [shots(), new Set<Shot>()];
  for (let x = 0; x <= view.width; x += 2) shown.add(shotAt(all, frameOfX(view, x) + 0.5));
  return [...shown];
}

/** The shot's name, or else what it shows, such as "Bust". */
export function captionOf(shot: Shot): string {
  return shot.name || partName(reviewOf(shot)?.subject ?? {});
}

function paintLock(context: Context, x: number, y: number): void {
  context.fillStyle = COLORS.canvas;
  context.fillRect(x - 6, y, 12, 13);
  context.fillStyle = context.strokeStyle = COLORS.accent;
  context.fillRect(x - 4, y + 6, 8, 5);
  context.beginPath();
  context.roundRect(x - 2.5, y + 2.5, 5, 6, 2.5);
  context.stroke();
}

function paintShot(context: Context, view: TimeView, shot: Shot, height: number): void {
  const [left, right] = edgesOf(view, shot);
  const [start, tall] = [Math.max(0, left), height - 2 * MARGIN];
  context.save();
  context.beginPath();
  context.rect(left, MARGIN, right - left, tall);
  context.clip();
  context.fillStyle = COLORS.shot;
  context.fill();
  const image = right - start >= ROOM.thumbnail ? thumbnailOf(useEditor.getState().project, shot) : undefined;
  const wide = image ? (tall * image.width) / image.height : 0;
  context.imageSmoothingQuality = 'high';
  if (image) context.drawImage(image, start + Math.min(0, (right - start - wide) / 2), MARGIN, wide, tall);
  const number = String(shot.index + 1);
  const needs = context.measureText(number).width + 4;
  // A number that is cut short would read as another.
  const beside = right - start - wide >= Math.max(ROOM.label, needs);
  if (!beside && right - start >= needs + 12) {
    context.fillStyle = `${COLORS.canvas}c0`;
    context.fillRect(start, MARGIN, needs, 12);
  }
  context.fillStyle = COLORS.text;
  if (beside) {
    context.fillText(number, start + wide + 3, MARGIN + tall * 0.28);
    context.fillStyle = shot.name ? COLORS.text : COLORS.quiet;
    const room = right - start - wide - 4;
    if (shot.name ? room > 20 : room > context.measureText(captionOf(shot)).width)
      context.fillText(captionOf(shot), start + wide + 3, MARGIN + tall * 0.7);
  } else if (right - start >= needs + 12) context.fillText(number, start + 2, MARGIN + 6.5);
  if (shot.look) {
    context.fillStyle = COLORS.violet;
    context.fillRect(left, MARGIN, right - left, 4);
  }
  if (shot.locked) paintLock(context, Math.max((start + right) / 2, Math.min(right, view.width) - 6), MARGIN);
  context.restore();
}

function faultsOf(shot: Shot): readonly Fault[] {
  return reviewOf(shot)?.faults.filter(({ code }) => !shot.intended?.includes(code)) ?? [];
}

function paintFaults(context: Context, view: TimeView, shots: readonly Shot[], height: number): void {
  for (const {
    code,
    range: [first, last],
  } of shots.flatMap(faultsOf)) {
    const [left, right] = edgesOf(view, { first, last });
    context.fillStyle = code === 'subject-cropped' ? COLORS.selection : COLORS.x;
    context.fillRect(left, height - 4, Math.max(2, right - left), 4);
  }
}

/** Paints the layer that does not change during playback. */
export function paintShots(context: Context, { height }: Size): void {
  const view = useTimeView.getState();
  const shown = shotsInView(view);
  for (const shot of shown) paintShot(context, view, shot, height);
  paintFaults(context, view, shown, height);
  const width = (shot: Shot): number => (shot.last - shot.first + 1) / view.framesPerPixel;
  if (history.state === history.committed) wantThumbnails(shown.filter((shot) => width(shot) >= ROOM.thumbnail));
}

/** Paints the moving layer: the shot at the playhead, and where a dragged shot would land. */
export function paintShotCursor(context: Context, size: Size): void {
  const view = useTimeView.getState();
  const outline = (shot: Shot, color: string): void => {
    const [left, right] = edgesOf(view, shot);
    context.strokeStyle = color;
    context.lineWidth = 2;
    context.strokeRect(left + 0.5, MARGIN, right - left - 1, size.height - 2 * MARGIN);
  };
  outline(shotHere(), COLORS.accent);
  // Paint the faults again, since the outline hides most of their colour.
  paintFaults(context, view, [shotHere()], size.height);
  paintPlayhead(context, size);
  const { shot, onto, copies } = useShotDrag.getState();
  if (!shot || !onto || shot === onto) return;
  if (copies) outline(onto, COLORS.selection);
  else {
    context.fillStyle = COLORS.selection;
    context.fillRect(edgesOf(view, onto)[onto.index < shot.index ? 0 : 1] - 2, 0, 4, size.height);
  }
}
