import { frameFrom, keyAtOrBefore } from '../../../engine/document/find-keys.ts';
import { EMPTY_PROJECT, type Project } from '../../../engine/document/project.ts';
import { vec3At } from '../../../engine/math/vectors.ts';
import { Evaluator } from '../../../engine/playback/scene/evaluator.ts';
import type { Vec3 } from '../../../formats/base/vectors.ts';
import { BoneFlag } from '../../../formats/pmx/model.ts';
import { useAssets } from '../../editor/state/assets.ts';
import { clock } from '../../editor/state/clock.ts';
import { shownActor } from '../../editor/state/keying.ts';
import { picturedProject } from '../../editor/state/previewed.ts';
import { standIn } from '../../editor/state/shown-alone.ts';
import { addCircle, ink, paintLabel, pathOf } from '../../editor/view/ink.ts';
import { type Point, plus } from '../../editor/view/screen.ts';
import { OVERLAY } from '../../ui/colors.ts';
import { t } from './messages.ts';
import { markedBones, markersOf, type PoseScene } from './pose-scene.ts';

/** Frames on either side of the playhead. */
const PATH_REACH = 30;
/** The time that one repaint may spend on computing the path. Later repaints finish it. */
const BUDGET_MS = 5;
/** Chosen to differ from the colours of the axes and the markers. */
const [BEFORE, AFTER] = ['#ff7ec0', '#e2e04a'];

const evaluator = new Evaluator(EMPTY_PROJECT, new Map());
/** Cached points. A stale one is drawn until it is recomputed, so that the path does not flicker during a drag. */
let path = { owner: '', points: new Map<number, { readonly project: WeakRef<Project>; readonly position: Vec3 }>() };

/** Draws the path of the bone that was picked last. Returns false while some points are still stale. */
export function paintPath(context: CanvasRenderingContext2D, scene: PoseScene): boolean {
  const [bone, project, now] = [scene.bones.at(-1), picturedProject(), Math.floor(clock.frame)];
  if (bone === undefined) return true;
  const owner = `${scene.actor.id} ${bone} ${standIn(project)?.actor}`;
  if (path.owner !== owner) path = { owner, points: new Map() };
  const { points } = path;
  for (const frame of points.keys()) if (Math.abs(frame - now) > PATH_REACH) points.delete(frame);
  const frames = Array.from({ length: 2 * PATH_REACH + 1 }, (_, step) => now - PATH_REACH + step).filter(
    (frame) => frame >= 0,
  );
  const stale = frames.filter((frame) => points.get(frame)?.project.deref() !== project);
  stale.sort((a, b) => Math.abs(b - now) - Math.abs(a - now));
  evaluator.update(project, useAssets.getState().models, standIn(project));
  for (const until = performance.now() + BUDGET_MS; stale.length > 0 && performance.now() < until; ) {
    const frame = stale.pop() ?? now;
    const pose = evaluator.pose(scene.actor, frame);
    if (pose) points.set(frame, { project: new WeakRef(project), position: vec3At(pose.positions, bone * 3) });
  }

  const { track } = shownActor(scene.actor.id).trackFor('bone', bone);
  for (const [color, side] of [
    [BEFORE, -1],
    [AFTER, 1],
  ] as const) {
    const [line, dots] = [[] as Point[], new Path2D()];
    for (const frame of frames.filter((each) => (each - now) * side >= 0)) {
      const known = points.get(frame);
      const at = known && scene.screen.project(known.position);
      if (!at) continue;
      line.push(at);
      addCircle(dots, at, frameFrom(track, frame) === frame ? 2.4 : 0.8);
    }
    ink(context, pathOf([line]), color, 1.5);
    ink(context, dots, color, 1, OVERLAY.text);
  }
  return stale.length === 0;
}

/** Draws the skeleton at the previous and next keys of the picked bones, or of any bone if none are picked. */
export function paintGhosts(context: CanvasRenderingContext2D, scene: PoseScene): void {
  const { actor, model, screen } = scene;
  const [{ trackFor }, marked, now] = [shownActor(scene.actor.id), markedBones(model), Math.floor(clock.frame)];
  let [before, after] = [-Infinity, Infinity];
  for (const bone of scene.bones.length > 0 ? scene.bones : marked) {
    const { track } = trackFor('bone', bone);
    before = Math.max(before, (now > 0 ? keyAtOrBefore(track, now - 1)?.frame : undefined) ?? -Infinity);
    after = Math.min(after, frameFrom(track, now + 1));
  }
  evaluator.update(picturedProject(), useAssets.getState().models, standIn(picturedProject()));
  // Skip IK and movable bones, such as the root and centre, which would only add long lines to the floor.
  const limbs = marked.filter((bone) => !model.bones[bone].ik && !(model.bones[bone].flags & BoneFlag.movable));
  for (const [frame, color, side] of [
    [before, BEFORE, 0],
    [after, AFTER, 1],
  ] as const) {
    const pose = Number.isFinite(frame) && evaluator.pose(actor, frame);
    if (!pose) continue;
    const markers = markersOf(model, pose, new Set([...(limbs.length > 0 ? limbs : marked), ...scene.bones]), screen);
    const joints = new Path2D();
    for (const { at, bone } of markers) addCircle(joints, at, scene.bones.includes(bone) ? 4 : 1.2);
    context.globalAlpha = 0.65;
    ink(context, pathOf(markers.map(({ at, tail = at }) => [at, tail])), color, 2);
    ink(context, joints, color, 1, color);
    context.globalAlpha = 1;
    paintLabel(
      context,
      t(side ? 'viewport.ghostAfter' : 'viewport.ghostBefore', { frame: String(frame) }),
      plus([6, 16], [0, 24], side),
      color,
    );
  }
}
