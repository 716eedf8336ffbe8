import { OVERLAY } from '../../ui/colors.ts';
import { pixelRatio } from '../../ui/scale.ts';
import type { Point } from './screen.ts';

const HALO = 'rgb(14 16 20 / 55%)';

export function pathOf(lines: Iterable<readonly Point[]>): Path2D {
  const path = new Path2D();
  for (const line of lines) {
    for (const [index, [x, y]] of line.entries()) path[index === 0 ? 'moveTo' : 'lineTo'](x, y);
  }
  return path;
}

export function addCircle(path: Path2D, [x, y]: Point, radius: number): void {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, 2 * Math.PI);
}

/** Strokes a path with a dark outline, so that it shows on any background. */
export function ink(
  context: CanvasRenderingContext2D,
  path: Path2D,
  color: string,
  width: number,
  fill?: string,
): void {
  Object.assign(context, { lineJoin: 'round', lineCap: 'round', strokeStyle: HALO, lineWidth: width + 1.6 });
  context.stroke(path);
  if (fill) {
    context.fillStyle = fill;
    context.fill(path);
  }
  Object.assign(context, { strokeStyle: color, lineWidth: width });
  context.stroke(path);
}

/** Draws a label to the right of the point, kept inside the canvas. */
export function paintLabel(
  context: CanvasRenderingContext2D,
  text: string,
  [x, y]: Point,
  color: string = OVERLAY.text,
): void {
  const width = context.measureText(text).width + 12;
  const left = Math.max(2, Math.min(x, context.canvas.width / pixelRatio() - width - 2));
  const middle = Math.max(12, Math.min(y, context.canvas.height / pixelRatio() - 12));
  context.fillStyle = 'rgb(20 22 26 / 90%)';
  context.beginPath();
  context.roundRect(left, middle - 10, width, 20, 4);
  context.fill();
  context.fillStyle = color;
  context.fillText(text, left + 6, middle + 0.5);
}
