import { evenOffset, walksOf } from '../../../engine/document/formations.ts';
import { timeOf } from '../../../engine/document/layers.ts';
import { type Actor, scaleOf } from '../../../engine/document/project.ts';
import type { CameraState } from '../../../engine/document/scene-state.ts';
import { invert, rotate, type Transform, transformOfPlacement } from '../../../engine/math/transform.ts';
import { add, scaled } from '../../../engine/math/vectors.ts';
import { stripRoot } from '../../../engine/playback/mixing/strip-root.ts';
import { latestValue } from '../../../formats/base/memoize.ts';
import type { Vec3 } from '../../../formats/base/vectors.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { clock } from '../../editor/state/clock.ts';
import { useEditor } from '../../editor/state/editor.ts';
import type { ChosenStrip } from '../../editor/state/strips.ts';
import { floorAt, type Point } from '../../editor/view/screen.ts';
import type { Size } from '../../ui/canvas.tsx';

/** A longer strip's path is drawn through this many points. */
const MAX_POINTS = 240;
/** The distance from the path's start to the rotation handle, in model units. */
const ARROW = 5;

/** A strip's root path over the floor, in the model's space. */
export interface StripPath {
  readonly points: readonly Vec3[];
  /** The rotation handle's position: in front of the body on the first frame. */
  readonly ahead: Vec3;
}

function trace({ actor, strip, address }: ChosenStrip): StripPath | undefined {
  const [{ project }, { models }] = [useEditor.getState(), useAssets.getState()];
  const rootAt = stripRoot({ project, models, actor }, address);
  if (!rootAt) return undefined;
  const { at, end } = timeOf(strip, project.clips.get(strip.clip));
  const count = Math.max(1, Math.min(MAX_POINTS, Math.ceil(end - at)));
  const points = Array.from({ length: count + 1 }, (_, step): Vec3 => {
    const root = rootAt(at + ((end - at) * step) / count);
    return [root[0], 0, root[2]];
  });
  const yaw = rootAt(at)[3];
  return { points, ahead: add(points[0], [Math.sin(yaw), 0, Math.cos(yaw)], -ARROW) };
}

const lastTraced = latestValue<StripPath | undefined>();

export function pathOfStrip(chosen: ChosenStrip): StripPath | undefined {
  const inputs = [chosen.layer, chosen.strip, useEditor.getState().project.clips, useAssets.getState().models];
  return lastTraced(inputs, () => trace(chosen));
}

export function inWorld({ position, rotation }: Transform, point: Vec3): Vec3 {
  return add(position, rotate(rotation, point));
}

/** The point of the model's floor under a point of the picture. Undefined at or above the horizon. */
export function floorUnder({ actor }: ChosenStrip, camera: CameraState, size: Size, point: Point): Vec3 | undefined {
  const placement = floorOf(actor);
  const world = floorAt(camera, size, point, placement.position[1]);
  return world && scaled(inWorld(invert(placement), world), 1 / scaleOf(actor));
}

/** The actor's placement, where the formations have her at the playhead. */
export function floorOf({ id, placement }: Actor): Transform {
  const offset = evenOffset(walksOf(useEditor.getState().project, id), clock.frame);
  return transformOfPlacement({ ...placement, position: add(placement.position, offset) });
}
