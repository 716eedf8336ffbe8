import type { Actor } from '../../../engine/document/project.ts';
import { add, boundsOf, vec3At, Y } from '../../../engine/math/vectors.ts';
import { halfTangent } from '../../../engine/playback/sampling/scene-keys.ts';
import type { Vec3 } from '../../../formats/base/vectors.ts';
import { clock } from '../../editor/state/clock.ts';
import type { PosedModel } from '../../editor/state/picked.ts';
import { useSplit } from '../../editor/view/split-view.ts';
import { shownEvaluator, useView, viewCamera } from '../../editor/view/view.ts';
import { snapsToHands } from './hands.ts';
import { shownHandle } from './placed-actor.ts';
import { markedBones } from './pose-scene.ts';

/** The smallest radius to frame, about a hand's length, so that a single bone is seen with its surroundings. */
const MIN_RADIUS = 2.5;
const DANCER_HEIGHT = 20;

/** Frames the picked bones, or the whole model, in the free view, keeping the current viewing direction. */
export function lookAtBones({ actor, model, bones }: PosedModel): void {
  const pose = shownEvaluator().pose(actor, clock.frame);
  const places = (bones.length > 0 ? bones : markedBones(model)).flatMap((bone) =>
    pose ? [vec3At(pose.positions, bone * 3)] : [],
  );
  if (places.length > 0) lookAt(places);
}

/** Frames a model or prop's handles, with a dancer's height around them for a stage or a dancer. */
export function lookAtHandles(actor: Actor): void {
  const handle = shownHandle(actor);
  if (!handle) return;
  const reach = snapsToHands(actor, handle) ? 2 * MIN_RADIUS : DANCER_HEIGHT;
  lookAt([-reach / 2, reach].map((rise) => add(handle.position, Y, rise)));
}

function lookAt(places: readonly Vec3[]): void {
  const camera = useSplit.getState().viewSplit ? useView.getState().free : viewCamera();
  const [low, high] = boundsOf(places);
  const size = add(high, low, -1);
  const radius = Math.max(MIN_RADIUS, 0.55 * Math.hypot(...size));
  const distance = camera.orthographic ? -4 * radius : -radius / halfTangent(camera.fov);
  useView.setState({
    mode: 'free',
    free: { ...camera, rotation: [camera.rotation[0], camera.rotation[1], 0], target: add(low, size, 0.5), distance },
  });
}
