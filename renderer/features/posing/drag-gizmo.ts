import { topmost } from '../../../engine/tools/pose/bone-kinds.ts';
import { type BoneHandle, inHandleAxes, moveBone, rotateBone, UNIT_AXES } from '../../../engine/tools/pose/handles.ts';
import type { BoneValue } from '../../../engine/tools/pose/pose-values.ts';
import { BoneFlag } from '../../../formats/pmx/model.ts';
import { clock } from '../../editor/state/clock.ts';
import { beginPosing } from '../../editor/state/keying.ts';
import type { PosedModel } from '../../editor/state/picked.ts';
import type { Point } from '../../editor/view/screen.ts';
import { mapDrag } from '../../ui/drag.ts';
import type { PointerDrag } from '../../ui/pointer-drag.ts';
import { followGizmo, type GizmoChange } from './follow-gizmo.ts';
import type { GizmoPart } from './gizmo.ts';
import { handlesOf } from './pose-scene.ts';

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
  const posedBy = ({ offset, angle }: GizmoChange, handle: BoneHandle): BoneValue => {
    if (!rotates) return moveBone(handle, inHandleAxes(handle, offset));
    return rotateBone(
      handle,
      part.axis === undefined ? inHandleAxes(handle, part.directions[0]) : UNIT_AXES[part.axis],
      angle,
    );
  };
  const drag = mapDrag(beginPosing(actor.id, frame, values), (change: GizmoChange) =>
    handles.map((handle) => posedBy(change, handle)),
  );
  return followGizmo(part, start, place, drag);
}
