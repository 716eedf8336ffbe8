import { createPose } from '../../../engine/playback/skeleton/pose.ts';
import { dragJoints } from '../../../engine/tools/limbs/drag-joints.ts';
import { topmost } from '../../../engine/tools/pose/bone-kinds.ts';
import { inHandleAxes, rotateBone, UNIT_AXES } from '../../../engine/tools/pose/handles.ts';
import { BoneFlag } from '../../../formats/pmx/model.ts';
import { clock } from '../../editor/state/clock.ts';
import { beginPosing, shownActor } from '../../editor/state/keying.ts';
import { type PosedModel, usePicked } from '../../editor/state/picked.ts';
import type { Point } from '../../editor/view/screen.ts';
import { shownEvaluator } from '../../editor/view/view.ts';
import { type Drag, mapDrag } from '../../ui/drag.ts';
import type { PointerDrag } from '../../ui/pointer-drag.ts';
import { followGizmo, type GizmoChange } from './follow-gizmo.ts';
import type { GizmoPart } from './gizmo.ts';
import { handlesOf } from './pose-scene.ts';

/** Each picked bone rotates about its own joint. */
function rotating(posed: PosedModel, frame: number, part: GizmoPart): Drag<GizmoChange> {
  const handles = handlesOf(
    posed,
    posed.bones.filter((bone) => posed.model.bones[bone].flags & BoneFlag.rotatable),
  );
  const start = handles.map(({ value }) => value);
  return mapDrag(beginPosing(posed.actor.id, frame, start), ({ angle }: GizmoChange) =>
    handles.map((handle) =>
      rotateBone(
        handle,
        part.axis === undefined ? inHandleAxes(handle, part.directions[0]) : UNIT_AXES[part.axis],
        angle,
      ),
    ),
  );
}

/** A move skips bones whose ancestor is being moved too. */
function moving({ actor, model, bones }: PosedModel, frame: number): Drag<GizmoChange> {
  const pose = shownEvaluator().pose(actor, frame) ?? createPose(model);
  const { start, by } = dragJoints(shownActor(actor.id), pose, frame, topmost(model, bones));
  const carried = start.map(({ bone }) => bone).filter((bone) => !bones.includes(bone));
  usePicked.setState((picked) => ({ carried: [...new Set([...picked.carried, ...carried])] }));
  return mapDrag(
    beginPosing(actor.id, frame, start, carried.length > 0 ? 'group' : undefined),
    ({ offset }: GizmoChange) => by(offset),
  );
}

export function dragGizmo(
  posed: PosedModel,
  part: GizmoPart,
  start: Point,
  place: (event: PointerEvent) => Point,
): PointerDrag {
  const frame = clock.pause();
  return followGizmo(part, start, place, part.shape === 'ring' ? rotating(posed, frame, part) : moving(posed, frame));
}
