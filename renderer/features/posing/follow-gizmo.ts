import { DEGREE } from '../../../engine/math/numbers.ts';
import { add, ORIGIN } from '../../../engine/math/vectors.ts';
import type { Vec3 } from '../../../formats/base/vectors.ts';
import { along, areaOf, inBasis, lengthOf, minus, type Point, plus } from '../../editor/view/screen.ts';
import type { Drag } from '../../ui/drag.ts';
import { formatNumber } from '../../ui/parse-number.ts';
import { dragScale, type PointerDrag } from '../../ui/pointer-drag.ts';
import { type GizmoPart, onRing } from './gizmo.ts';
import { usePointing } from './pose-scene.ts';
import { usePoseSettings } from './pose-settings.ts';

const SNAP_ANGLE = 5 * DEGREE;
const SNAP_DISTANCE = 0.25;
const SNAP_FACTOR = 0.1;

/** All that a drag has done so far. */
export interface GizmoChange {
  /** In the world. */
  readonly offset: Vec3;
  /** In radians, about the ring's axis. */
  readonly angle: number;
  readonly factor: number;
}

/** A change, with the pointer's latest event. */
export type GizmoStep = GizmoChange & { readonly event: PointerEvent };

/** Takes each pointer movement, and returns the accumulated result of the drag and how to show it. */
type Tracker = (
  from: Point,
  to: Point,
  scale: number,
) => Partial<GizmoChange> & { readonly text: string; readonly sweep?: readonly [number, number] };

function snapped(amount: number, step: number): number {
  return usePoseSettings.getState().poseSnap ? Math.round(amount / step) * step : amount;
}

/** A ring that faces the camera is dragged round like a wheel. One seen edge-on is pulled along its near side. */
function rotating(part: GizmoPart, start: Point): Tracker {
  const [near, side] = part.steps;
  const facing = Math.abs(areaOf(near, side)) > 0.35 * lengthOf(side) ** 2;
  const angleAt = (point: Point): number => {
    const [x, y] = inBasis(minus(point, part.centre), near, side);
    return Math.atan2(y, x);
  };
  const first = facing
    ? angleAt(start)
    : Math.asin(Math.max(-1, Math.min(1, along(minus(start, onRing(part, 0)), side))));
  let total = 0;
  return (from, to, scale) => {
    const step = facing ? angleAt(to) - angleAt(from) : along(minus(to, from), side);
    total += (facing ? Math.atan2(Math.sin(step), Math.cos(step)) : step) * scale;
    const angle = snapped(total, SNAP_ANGLE);
    return { angle, text: `${formatNumber(angle / DEGREE, 1)}°`, sweep: [first, first + angle] };
  };
}

function moving(part: GizmoPart): Tracker {
  const { steps, directions } = part;
  let travel: Point = [0, 0];
  return (from, to, scale) => {
    travel = plus(travel, minus(to, from), scale);
    const exact = steps.length === 1 ? [along(travel, steps[0])] : inBasis(travel, steps[0], steps[1]);
    const amounts = exact.map((amount) => snapped(amount, SNAP_DISTANCE));
    const offset = directions.reduce<Vec3>((sum, way, index) => add(sum, way, amounts[index]), [0, 0, 0]);
    return { offset, text: amounts.map((amount) => formatNumber(amount, 2)).join('  ') };
  };
}

/** The square stays under the pointer, and the size goes with its distance from the centre. */
function scaling({ centre, line }: GizmoPart): Tracker {
  let total = 1;
  return (from, to, scale) => {
    total += along(minus(to, from), minus(line[1], centre)) * scale;
    const factor = Math.max(SNAP_FACTOR / 2, snapped(total, SNAP_FACTOR));
    return { factor, text: `× ${formatNumber(factor, 2)}` };
  };
}

/** Turns the pointer's travel on a part into previews of `drag`, and shows the amount beside the gizmo. */
export function followGizmo(
  part: GizmoPart,
  start: Point,
  place: (event: PointerEvent) => Point,
  drag: Drag<GizmoStep>,
): PointerDrag {
  const track = part.shape === 'ring' ? rotating(part, start) : part.shape === 'box' ? scaling(part) : moving(part);
  const end = (finish: () => void) => (): void => {
    usePointing.setState({ drag: undefined, palms: undefined });
    finish();
  };
  let last = start;
  return {
    move(event) {
      const { text, sweep, offset = ORIGIN, angle = 0, factor = 1 } = track(last, place(event), dragScale(event));
      last = place(event);
      usePointing.setState({ drag: { part, text, sweep } });
      drag.preview({ offset, angle, factor, event });
    },
    commit: end(drag.commit),
    cancel: end(drag.cancel),
  };
}
