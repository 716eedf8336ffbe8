import { ink, paintLabel, pathOf } from '../../editor/view/ink.ts';
import { lengthOf, minus, plus } from '../../editor/view/screen.ts';
import { OVERLAY } from '../../ui/colors.ts';
import { arcOf, type GizmoPart } from './gizmo.ts';
import type { Pointing } from './pose-scene.ts';

const LIT = '#ffe08a';

function paintPart(context: CanvasRenderingContext2D, part: GizmoPart, lit: boolean): void {
  const { shape, line, centre } = part;
  const color = lit ? LIT : part.color;
  const thin = part.color === OVERLAY.text || shape === 'plane';
  if (shape === 'ring') {
    Object.assign(context, { strokeStyle: `${color}55`, lineWidth: 1 });
    context.stroke(pathOf([arcOf(part, 0, 2 * Math.PI)]));
  }
  ink(context, pathOf([line]), color, (thin ? 1.3 : 3) + Number(lit), shape === 'plane' ? `${color}77` : undefined);
  if (shape === 'box') {
    const square = new Path2D();
    square.rect(line[1][0] - 4, line[1][1] - 4, 8, 8);
    ink(context, square, color, 1, color);
  }
  if (shape !== 'arrow') return;
  const arm = minus(line[1], centre);
  const [x, y] = plus([0, 0], arm, 1 / lengthOf(arm));
  const [tip, base] = [plus(line[1], [x, y], 5), plus(line[1], [x, y], -7)];
  ink(context, pathOf([[tip, plus(base, [-y, x], 4.5), plus(base, [y, -x], 4.5), tip]]), color, 1, color);
}

/** Draws feedback for a drag: the swept angle or the line of movement, and the amount. */
function paintDrag(context: CanvasRenderingContext2D, { part, sweep, text }: NonNullable<Pointing['drag']>): void {
  const { centre, steps } = part;
  if (sweep) {
    const to = sweep[0] + ((sweep[1] - sweep[0]) % (2 * Math.PI));
    ink(context, pathOf([[centre, ...arcOf(part, sweep[0], to), centre]]), part.color, 1, `${part.color}55`);
    ink(context, pathOf([arcOf(part, 0, 2 * Math.PI)]), part.color, 2.4);
  } else if (part.shape === 'arrow') {
    const far = 4000 / lengthOf(steps[0]);
    ink(context, pathOf([[plus(centre, steps[0], -far), plus(centre, steps[0], far)]]), part.color, 1);
  }
  paintLabel(context, text, plus(centre, [52, -62]));
}

/** Draws a gizmo with the part under the pointer lit, or during a drag only the part that is held. */
export function paintGizmo(
  context: CanvasRenderingContext2D,
  gizmo: readonly GizmoPart[],
  drag: Pointing['drag'],
  lit: GizmoPart | undefined,
): void {
  if (drag) paintDrag(context, drag);
  for (const part of gizmo)
    if (!drag || (!drag.sweep && part.id === drag.part.id)) paintPart(context, part, part.id === lit?.id);
}
