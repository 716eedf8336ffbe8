import { create } from 'zustand';
import { quatAt, rotate } from '../../../engine/math/transform.ts';
import { add, vec3At } from '../../../engine/math/vectors.ts';
import type { Pose } from '../../../engine/playback/skeleton/pose.ts';
import { playedActor } from '../../../engine/tools/edit/played.ts';
import { playsAlready } from '../../../engine/tools/edit/rekeying.ts';
import { canDrag } from '../../../engine/tools/limbs/drag-joints.ts';
import { boneKinds } from '../../../engine/tools/pose/bone-kinds.ts';
import { type BoneHandle, boneHandle } from '../../../engine/tools/pose/handles.ts';
import { type BoneValue, readBones } from '../../../engine/tools/pose/pose-values.ts';
import type { Model } from '../../../formats/pmx/model.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { clock, usePlayback } from '../../editor/state/clock.ts';
import { useEditor } from '../../editor/state/editor.ts';
import { shownActor, shownProject } from '../../editor/state/keying.ts';
import { type PosedModel, posedModel } from '../../editor/state/picked.ts';
import { usePreview } from '../../editor/state/shown-alone.ts';
import { type Point, type Screen, screenOf } from '../../editor/view/screen.ts';
import { shownEvaluator, type ViewMode, viewCamera } from '../../editor/view/view.ts';
import type { Size } from '../../ui/canvas.tsx';
import { type GizmoPart, gizmoOf } from './gizmo.ts';
import { usePoseSettings } from './pose-settings.ts';

export interface Marker {
  readonly bone: number;
  readonly at: Point;
  readonly tail: Point | undefined;
}

/** The posed model in screen space, for drawing and hit-testing. */
export interface PoseScene extends PosedModel {
  readonly screen: Screen;
  readonly markers: readonly Marker[];
  /** The gizmo of the bone that was picked last. */
  readonly gizmo: readonly GizmoPart[];
}

/** What the pointer is doing. Only the painter listens, never React. */
export interface Pointing {
  /** The view that the pointer is over. The rest is in its pixels. */
  readonly mode?: ViewMode;
  readonly hover?: Point;
  /** While a prop is dragged: the palms that it can snap to. */
  readonly palms?: readonly Point[];
  readonly box?: readonly [Point, Point];
  readonly drag?: { readonly part: GizmoPart; readonly text: string; readonly sweep?: readonly [number, number] };
}

export const usePointing = create<Pointing>(() => ({}));

export function pointingOn(mode: ViewMode): Pointing {
  return usePointing.getState().mode === mode ? usePointing.getState() : {};
}

/** The bones that get a marker. */
export function markedBones(model: Model): number[] {
  const { simulatedMarkers } = usePoseSettings.getState();
  return boneKinds(model).flatMap((kind, bone) =>
    kind === 'hidden' || (kind === 'simulated' && !simulatedMarkers) ? [] : bone,
  );
}

/** The bones with a change at the playhead that is not keyed. */
export function unkeyedBones({ actor, model }: PosedModel): number[] {
  if (shownProject() === useEditor.getState().project) return [];
  const [shown, keyed] = [
    shownActor(actor.id),
    playedActor(useEditor.getState().timeline, useAssets.getState().models, actor.id),
  ];
  const frame = Math.floor(clock.frame);
  return [...model.bones.keys()].filter((index) => {
    const channel = { kind: 'bone', index } as const;
    return !playsAlready(keyed, channel, frame, shown.sample(channel, frame).values);
  });
}

export function markersOf(model: Model, pose: Pose, bones: Iterable<number>, screen: Screen): Marker[] {
  return [...bones].flatMap((bone) => {
    const [{ tail }, position] = [model.bones[bone], vec3At(pose.positions, bone * 3)];
    const at = screen.project(position);
    const end =
      typeof tail === 'number'
        ? model.bones[tail] && vec3At(pose.positions, tail * 3)
        : add(position, rotate(quatAt(pose.rotations, bone * 4), tail), pose.scale);
    return at ? { bone, at, tail: end && screen.project(end) } : [];
  });
}

export function handlesOf(posed: PosedModel, bones: readonly number[]): BoneHandle[] {
  const values = readBones(shownActor(posed.actor.id), clock.frame, bones);
  const [pose, { poseAxes }] = [shownEvaluator().pose(posed.actor, clock.frame), usePoseSettings.getState()];
  const handleOf = (value: BoneValue, shown: Pose): BoneHandle => {
    const handle = boneHandle(posed.model, shown, value, poseAxes);
    return { ...handle, movable: handle.movable || canDrag(posed.model, value.bone) };
  };
  return pose ? values.map((value) => handleOf(value, pose)) : [];
}

/** While playing, as in MMD, there are no markers or handles. */
export function poseScene(size: Size, mode?: ViewMode): PoseScene | undefined {
  const posed = posedModel();
  if (!posed || size.width === 0 || size.height === 0) return undefined;
  const screen = screenOf(viewCamera(mode), size);
  const moving = usePlayback.getState().playing || usePreview.getState().preview;
  const pose = moving ? undefined : shownEvaluator().pose(posed.actor, clock.frame);
  if (!pose) return { ...posed, screen, markers: [], gizmo: [] };
  const { poseTool, boneMarkers } = usePoseSettings.getState();
  const marked = new Set([...(boneMarkers ? markedBones(posed.model) : []), ...posed.bones]);
  const markers = markersOf(posed.model, pose, marked, screen);
  if (poseTool === 'select' || posed.bones.length === 0) return { ...posed, screen, markers, gizmo: [] };
  const gizmo = handlesOf(posed, posed.bones.slice(-1)).flatMap((handle) => gizmoOf(handle, poseTool, screen));
  return { ...posed, screen, markers, gizmo };
}
