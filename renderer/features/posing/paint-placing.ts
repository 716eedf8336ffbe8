import { addCircle, ink, paintLabel } from '../../editor/view/ink.ts';
import { showsView, type ViewMode } from '../../editor/view/view.ts';
import type { Size } from '../../ui/canvas.tsx';
import { OVERLAY } from '../../ui/colors.ts';
import { PALM_REACH } from './drag-actor.ts';
import { type GizmoPart, partAt } from './gizmo.ts';
import { snapsToHands } from './hands.ts';
import { t } from './messages.ts';
import { paintGizmo } from './paint-gizmo.ts';
import { placingScene } from './placed-actor.ts';
import { pointingOn } from './pose-scene.ts';

/** A point on the part that no other part covers. */
const gripOn = ({ shape, centre, line }: GizmoPart) =>
  shape === 'centre' ? centre : line[shape === 'ring' ? line.length >> 2 : 1];

/** Draws the handles of a whole model or prop, and while a prop is dragged, the palms that can take it. */
export function paintPlacing(context: CanvasRenderingContext2D, size: Size, mode: ViewMode): void {
  const scene = placingScene(size, mode);
  const [gizmo, { hover, drag, palms = [] }] = [scene?.gizmo ?? [], pointingOn(mode)];
  const lit = drag?.part ?? (hover && partAt(gizmo, hover));
  if (drag) {
    const rings = new Path2D();
    for (const palm of palms) addCircle(rings, palm, PALM_REACH.pixels);
    ink(context, rings, OVERLAY.accent, 1.5, `${OVERLAY.accent}22`);
  }
  paintGizmo(context, gizmo, drag, lit);
  if (scene && lit?.shape === 'centre' && snapsToHands(scene.actor, scene.handle))
    paintLabel(context, t('viewport.handHelp'), [6, size.height - 16], OVERLAY.quiet);
  const isShotHalf = mode === 'shot' && showsView('free');
  if (
    scene &&
    !isShotHalf &&
    gizmo.every(({ centre: [x, y] }) => x < 0 || y < 0 || x > size.width || y > size.height) &&
    !drag
  )
    paintLabel(context, t('viewport.handlesOutside'), [6, size.height - 16], OVERLAY.quiet);
  context.canvas.style.cursor = drag ? 'grabbing' : lit ? 'grab' : '';
  context.canvas.dataset.parts = JSON.stringify(Object.fromEntries(gizmo.map((part) => [part.id, gripOn(part)])));
}
