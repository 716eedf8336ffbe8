import type { PointerEvent as ReactPointerEvent } from 'react';
import { limbsOf } from '../../../engine/tools/limbs/limbs.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { clock } from '../../editor/state/clock.ts';
import { pick } from '../../editor/state/picked.ts';
import { lengthOf, minus, type Point } from '../../editor/view/screen.ts';
import { followPointer, type PointerDrag } from '../../ui/pointer-drag.ts';
import { boxOf, type Pointer, placeIn } from '../../ui/scale.ts';
import { dragGizmo } from './drag-gizmo.ts';
import { type GizmoPart, gizmoOf, partAt } from './gizmo.ts';
import { handlesOf, type PoseScene, poseScene, usePointing } from './pose-scene.ts';
import { usePoseSettings } from './pose-settings.ts';

/** In pixels. */
const MARKER_REACH = 9;
/** Markers within this many pixels of the nearest one count as stacked with it. */
const STACK_DEPTH = 3;

type Modifiers = Pick<MouseEvent, 'shiftKey' | 'ctrlKey' | 'metaKey'>;

/** The bones under the pointer, nearest first. An IK goal wins a tie, since it is usually what gets posed. */
export function bonesAt({ markers, model }: PoseScene, point: Point): number[] {
  return markers
    .map(({ bone, at }) => ({ bone, gap: lengthOf(minus(at, point)) - (model.bones[bone].ik ? 2 : 0) }))
    .filter(({ gap }) => gap <= MARKER_REACH)
    .sort((a, b) => a.gap - b.gap)
    .filter(({ gap }, _, [nearest]) => gap <= nearest.gap + STACK_DEPTH)
    .map(({ bone }) => bone);
}

const isGoal = (model: Model, bone: number): boolean =>
  model.bones[bone].ik !== undefined || limbsOf(model).some(({ kind, end }) => kind === 'arm' && end === bone);

/** The part of the gizmo under the pointer. A ring that is seen edge-on does not hide a marker that can be dragged. */
export function handleAt(scene: PoseScene, point: Point): GizmoPart | undefined {
  const [part, bone] = [partAt(scene.gizmo, point), scene.bones.at(-1) ?? -1];
  const isOnGoal =
    part?.shape === 'ring' && isGoal(scene.model, bone) && lengthOf(minus(point, part.centre)) <= MARKER_REACH;
  return isOnGoal ? undefined : part;
}

/** The bone that a click would pick: the one after the picked one, where several are stacked. */
function nextOfStack(stack: readonly number[], picked: readonly number[]): number | undefined {
  return stack[(picked.length === 1 ? stack.indexOf(picked[0]) + 1 : 0) % stack.length];
}

function clickBones(scene: PoseScene, stack: readonly number[], { shiftKey, ctrlKey, metaKey }: Modifiers): void {
  const { actor, bones } = scene;
  const toggles = shiftKey || ctrlKey || metaKey;
  const bone = toggles ? (stack.find((each) => bones.includes(each)) ?? stack.at(0)) : nextOfStack(stack, bones);
  if (!toggles) pick(actor.id, bone === undefined ? [] : [bone]);
  else if (bone !== undefined)
    pick(actor.id, bones.includes(bone) ? bones.filter((each) => each !== bone) : [...bones, bone]);
}

/** Shift adds, and Shift with Ctrl subtracts, as in the timeline. */
function dragBox(scene: PoseScene, start: Point, keys: Modifiers, place: (event: PointerEvent) => Point): PointerDrag {
  const { actor, bones, markers } = scene;
  const subtracts = keys.shiftKey && (keys.ctrlKey || keys.metaKey);
  let end = start;
  const cancel = (): void => usePointing.setState({ box: undefined });
  return {
    move(event) {
      end = place(event);
      usePointing.setState({ box: [start, end] });
    },
    commit() {
      const within = markers.filter(({ at }) =>
        at.every((value, axis) => (value - start[axis]) * (value - end[axis]) <= 0),
      );
      const boxed = new Set(within.map(({ bone }) => bone));
      const kept = keys.shiftKey ? bones.filter((bone) => !boxed.has(bone)) : [];
      cancel();
      pick(actor.id, subtracts ? kept : [...kept, ...boxed]);
    },
    cancel,
  };
}

export function pressOnPose(press: ReactPointerEvent<HTMLElement>): void {
  if (press.button !== 0 || press.altKey) return;
  const box = boxOf(press.currentTarget);
  clock.pause();
  const scene = poseScene(box);
  if (!scene) return;
  const place = (event: Pointer): Point => placeIn(box, event);
  const start = place(press);
  const stack = bonesAt(scene, start);

  const begin = (): PointerDrag => {
    const part = handleAt(scene, start);
    if (part) return dragGizmo(scene, part, start, place);
    // A marker is dragged directly with the move tool, and an IK goal or a wrist with the rotate tool too.
    const { poseTool } = usePoseSettings.getState();
    const hidden = partAt(scene.gizmo, start) && scene.bones.at(-1);
    const bone = hidden ?? stack.find((each) => scene.bones.includes(each)) ?? stack.at(0);
    const direct = bone !== undefined && (poseTool === 'move' || (poseTool === 'rotate' && isGoal(scene.model, bone)));
    const free = direct ? gizmoOf(handlesOf(scene, [bone])[0], 'move', scene.screen).at(-1) : undefined;
    if (bone === undefined || !free) return dragBox(scene, start, press, place);
    const bones = scene.bones.includes(bone) ? scene.bones : [bone];
    pick(scene.actor.id, bones);
    return dragGizmo({ ...scene, bones }, free, start, place);
  };
  followPointer(press, { begin, click: () => clickBones(scene, stack, press) });
}
