import { DEGREE } from '../../../engine/math/numbers.ts';
import { add } from '../../../engine/math/vectors.ts';
import { topmost } from '../../../engine/tools/pose/bone-kinds.ts';
import { type BoneHandle, inHandleAxes, moveBone, rotateBone, UNIT_AXES } from '../../../engine/tools/pose/handles.ts';
import type { BoneValue } from '../../../engine/tools/pose/pose-values.ts';
import type { Vec3 } from '../../../formats/base/vectors.ts';
import { BoneFlag } from '../../../formats/pmx/model.ts';
import { clock } from '../../editor/state/clock.ts';
import { beginPosing } from '../../editor/state/keying.ts';
import type { PosedModel } from '../../editor/state/picked.ts';
import { along, areaOf, inBasis, lengthOf, minus, type Point, plus } from '../../editor/view/screen.ts';
import { formatNumber } from '../../ui/parse-number.ts';
import { dragScale, type PointerDrag } from '../../ui/pointer-drag.ts';
import { type GizmoPart, onRing } from './gizmo.ts';
import { handlesOf, type Pointing, usePointing } from './pose-scene.ts';
import { usePoseSettings } from './pose-settings.ts';

const SNAP_ANGLE = 5 * DEGREE;
const SNAP_DISTANCE = 0.25;

/** Takes each pointer movement, and returns the accumulated result of the drag. */
type Tracker = (
  from: Point,
  to: Point,
  scale: number,
) => { readonly shown: Pointing['drag']; pose(handle: BoneHandle): BoneValue };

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
    return {
      shown: { part, text: `${formatNumber(angle / DEGREE, 1)}°`, sweep: [first, first + angle] },
      pose: (handle) =>
        rotateBone(
          handle,
          part.axis === undefined ? inHandleAxes(handle, part.directions[0]) : UNIT_AXES[part.axis],
          angle,
        ),
    };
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
    return {
      shown: { part, text: amounts.map((amount) => formatNumber(amount, 2)).join('  ') },
      pose: (handle) => moveBone(handle, inHandleAxes(handle, offset)),
    };
  };
}

/** Each picked bone rotates about its own joint. A move skips bones whose ancestor is being moved too. */
export function dragGizmo(
  posed: PosedModel,
  part: GizmoPart,
  start: Point,
  place: (event: PointerEvent) => Point,
): PointerDrag {
  const { actor, model } = posed;
  const rotates = part.shape === 'ring';
  const frame = clock.pause();
  const able = posed.bones.filter(
    (bone) => model.bones[bone].flags & (rotates ? BoneFlag.rotatable : BoneFlag.movable),
  );
  const handles = handlesOf(posed, rotates ? able : topmost(model, able));
  const values = handles.map(({ value }) => value);
  const [drag, track] = [beginPosing(actor.id, frame, values), rotates ? rotating(part, start) : moving(part)];
  const end = (finish: () => void) => (): void => {
    usePointing.setState({ drag: undefined });
    finish();
  };
  let last = start;
  return {
    move(event) {
      const { shown, pose } = track(last, place(event), dragScale(event));
      last = place(event);
      usePointing.setState({ drag: shown });
      drag.preview(handles.map(pose));
    },
    commit: end(drag.commit),
    cancel: end(drag.cancel),
  };
}
